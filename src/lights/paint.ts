import type { Frame } from "../contracts/board.js";
import type { MatchView, View } from "../contracts/view.js";
import type { GameId } from "../kit/game.js";
import { showBoard } from "./board.js";
import { showLedTest, showPress, showsTrouble } from "./box.js";
import { Canvas } from "./canvas.js";
import { GREEN, VIOLET, shade } from "./colours.js";
import { showLudo } from "./ludo.js";
import { showMenu } from "./menu.js";
import { showPageGame, showTally } from "./off-board.js";
import { ICONS, drawPicture } from "./pictures.js";
import { showResult } from "./results.js";
import { sceneOf, type Scene } from "./scene.js";
import { answerTouch } from "./touch.js";

/** How bright an idle box looks beside one in use. */
const DIMMED_LEVEL = 0.35;

/** What each game shows when no pieces are being read on the squares. */
const WITHOUT_READER: Readonly<Record<GameId, (scene: Scene) => void>> = {
  kudosu: showPageGame,
  quadrangle: showPageGame,
  mix3: showPageGame,
  chasm: showPageGame,
  trix: showPageGame,
  fullend: showTally,
  quarto: showPageGame,
  dao: showPageGame,
  ludo: showLudo,
  damas: showPageGame,
};

function showMatch(canvas: Canvas, view: View, match: MatchView): void {
  const scene = sceneOf(canvas, view, match);
  if (match.hand !== null) showBoard(scene, match.hand);
  else if (match.outcome !== null) showResult(scene, match.outcome);
  else WITHOUT_READER[match.game](scene);
  if (view.touch !== null) answerTouch(scene, view.touch);
}

function showFront(canvas: Canvas, view: View): void {
  const { pairing, ledTest, link, menu, match } = view;
  if (pairing !== null) drawPicture(canvas, ICONS.pairing, canvas.colourNow("question", GREEN, pairing));
  else if (ledTest !== null) showLedTest(canvas, ledTest.since);
  else if (link !== null) drawPicture(canvas, ICONS.unplugged, VIOLET);
  else if (showsTrouble(canvas, view)) return;
  else if (menu !== null) showMenu(canvas, menu);
  else if (match !== null) showMatch(canvas, view, match);
}

function render(view: View, now: number): { readonly frame: Frame; readonly changesAt: number | null } {
  const isResting = view.dimmed && view.pressedSince === null && view.pairing === null && view.ledTest === null;
  const canvas = new Canvas(view.profile, now, isResting);
  showFront(canvas, view);
  if (view.pressedSince !== null) showPress(canvas, view.pressedSince);
  const frame = isResting ? canvas.colours.map((colour) => shade(colour, DIMMED_LEVEL)) : canvas.colours;
  return { frame, changesAt: canvas.changesAt };
}

/** The colours as they are meant to be seen; `toLevels` turns them into what the LEDs get. */
export function paint(view: View, now: number): Frame {
  return render(view, now).frame;
}

/** When this view's picture next changes by itself: always later than `now`, and null while it is still. */
export function nextPaintAt(view: View, now: number): number | null {
  return render(view, now).changesAt;
}
