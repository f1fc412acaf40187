import { TRAY_SLOTS } from "../core/board.js";
import type { HandView } from "../core/hand.js";
import { slotsHolding } from "../core/pieces.js";
import { AT_REST } from "./canvas.js";
import { DARK } from "./colours.js";
import { showCorrections } from "./corrections.js";
import { guide, pointAt, showMoveMade } from "./moves.js";
import { drawPiece, hasPicture, showOwner, winksOf } from "./pieces.js";
import { isOffer, showQuestion } from "./questions.js";
import { showResult } from "./results.js";
import { isUntouched, lastMotion, motionAt, type Scene } from "./scene.js";
import { FEW_ROUNDS } from "./signals.js";
import { showLifted, showRethink, showTurn } from "./turn.js";

/** The thinking light circles the middle of the picture. */
const ORBIT = [5, 9, 10, 6];
const ORBIT_STEP_MS = 160;
/** A piece that one person has handed to another is shown this long, as a check. */
const GIFT_MS = 900;

export function showThinking({ canvas, colour, match }: Scene): void {
  const step = canvas.step(match.since, ORBIT_STEP_MS) ?? 0;
  canvas.show(canvas.cells[ORBIT[step % ORBIT.length]], "crest", colour);
}

/** Whose piece stands on each square, and what rests in the tray. */
function showOwners(scene: Scene): void {
  const { canvas, game, occupied, pieces } = scene;
  for (const [square, piece] of pieces) if (occupied.has(square)) showOwner(scene, square, piece);
  game.tray?.forEach((piece, n) => {
    const slot = TRAY_SLOTS[n];
    const winks = winksOf(scene, piece);
    if (!occupied.has(slot)) return;
    if (winks === null) showOwner(scene, slot, piece);
    else canvas.show(slot, "owner", canvas.colourNow(winks, DARK, AT_REST));
  });
}

/** The piece to be placed stays on show for as long as someone has yet to find it. */
function showGiven(scene: Scene): void {
  const { canvas, game, match } = scene;
  const given = lastMotion(scene);
  if (given.kind !== "give" || !hasPicture(scene, given.piece)) return;
  const [slot] = slotsHolding(scene, given.piece);
  const wasHanded = match.justMoved && match.seats[game.turn(match.positionBefore)] === "human";
  const isFound = canvas.area.hasTray ? slot === undefined : wasHanded;
  if (!isFound || canvas.isBefore(match.since + GIFT_MS)) drawPiece(scene, given.piece);
}

/** What the seat to move may do, or is asked to do for the computer. */
function showPlay(scene: Scene, hand: HandView): void {
  const { game, match, missing, extra } = scene;
  const { suggestion, position, turn } = match;
  const lifted = hand.lifted.length > 0 ? hand.lifted : missing;
  const suggested = suggestion === null ? null : motionAt(game, position, suggestion.move);
  const isComputer = turn !== null && match.seats[turn] !== "human";
  if (suggested !== null && suggestion?.kind === "reply") guide(scene, suggested);
  else if (hand.pending !== null && extra.length > 0) guide(scene, motionAt(game, position, hand.pending));
  else if (lifted.length > 0) {
    if (!isComputer) showLifted(scene, lifted);
    if (lifted.length === 1) showRethink(scene, lifted[0]);
  } else if (isComputer) showThinking(scene);
  else if (suggested !== null && suggestion !== null) {
    pointAt(scene, suggested, "hint", scene.colour, { since: suggestion.since, rounds: FEW_ROUNDS });
  } else {
    showTurn(scene);
    if (match.thinking) showThinking(scene);
    if (isUntouched(scene)) showGiven(scene);
  }
}

/** A game that is played with pieces on the sensors. Later layers cover earlier ones. */
export function showBoard(scene: Scene, hand: HandView): void {
  const { canvas, match, missing, extra } = scene;
  const { question, outcome } = match;
  const isInPlay = hand.state === "steady" || hand.state === "moving";
  const offer = question !== null && isOffer(question) ? question : null;
  const asked = offer === null ? question : null;
  const isOffering = offer !== null && isInPlay && missing.length === 0 && match.suggestion === null;
  for (const { sensor } of missing.length === 0 ? hand.faults : []) canvas.show(sensor, "fault");
  showOwners(scene);
  if (outcome !== null && asked === null) return showResult(scene, outcome);

  if (isOffering) showQuestion(scene, offer);
  else if (isInPlay && asked === null) showPlay(scene, hand);
  if (isInPlay && isUntouched(scene)) showMoveMade(scene);
  for (const square of [...missing, ...extra]) canvas.show(square, "touched");
  if (asked === null) showCorrections(scene, hand);
  for (const { sensor, ignored } of hand.faults) if (!ignored) canvas.show(sensor, "fault");
  if (asked !== null) showQuestion(scene, asked);
}
