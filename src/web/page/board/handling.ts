import { isTraySlot, type Square } from "../../../contracts/board.js";
import type { MatchView, View } from "../../../contracts/view.js";
import type { Piece } from "../../../kit/game.js";
import { samePiece, sourceOf } from "../../../kit/pieces.js";
import { openGame } from "../games/known-games.js";
import { boxNow, boxView } from "../link/connection.js";
import { command, showToast } from "../link/requests.js";
import { currentText } from "../text/index.js";
import { handle } from "./emulated-box.js";
import { BETWEEN_PUSHES_MS, fetchSteps, land, landingSteps, lift, targetOf } from "./gestures.js";
import { gameOf, givenPiece, type OpenMove, openMoves, picksFromTray, usesTray } from "./open-moves.js";
import {
  anticipate,
  expectedMatch,
  heldPiece,
  type HeldPiece,
  isSensor,
  isSquare,
  moveChoices,
  type Spot,
  unreported,
} from "./play-state.js";

/** What taking and putting pieces does: work the emulated switches, or send moves. */
export interface Handling {
  /** Takes up the piece, if it may be taken. */
  take(held: HeldPiece): void;
  /** Puts the piece on a free spot, or with null away from the box. */
  put(held: HeldPiece, spot: Spot | null): void;
  /** A free spot is chosen with nothing in hand. */
  fill(spot: Spot): void;
  play(option: OpenMove): void;
}

/** The moves that putting the held piece, or a new one, on `spot` would be. */
function movesOnto(match: MatchView | null, held: HeldPiece | null, spot: Spot): OpenMove[] {
  return openMoves(match).filter(({ motion }) => {
    if (motion.kind === "place") {
      return motion.to === spot && (held === null || (!isSquare(held.from) && samePiece(held.piece, motion.piece)));
    }
    if (held === null) return false;
    // A shove may be dragged on along its line.
    if (motion.kind === "push")
      return motion.line[0] === held.from && [...motion.line.slice(1), motion.to].includes(spot as Square);
    if (motion.kind !== "carry" || targetOf(motion) !== spot) return false;
    // A chain of jumps may be taken up again from one of its landings.
    const isMidway = motion.routes.flat().includes(held.from as Square) && match?.hand?.lifted.includes(motion.from);
    return motion.from === held.from || isMidway === true;
  });
}

/** Lets go of the held piece over `spot`. It goes back if another is in the way, unless it pushes that one. */
export function release(handling: Handling, spot: Spot | null, isFree: boolean): void {
  const held = heldPiece.value;
  if (held === null) return;
  const options = spot === null ? [] : movesOnto(expectedMatch(), held, spot);
  if (options.length > 1) return moveChoices.set(options);
  if (options.length === 1) return choose(handling, options[0]);
  heldPiece.set(null);
  handling.put(held, spot === null || isFree ? spot : held.from);
}

export function choose(handling: Handling, option: OpenMove): void {
  heldPiece.set(null);
  handling.play(option);
  moveChoices.set([]);
}

/** A tap, a click or Enter on a spot that shows `piece`. */
export function tap(handling: Handling, spot: Spot, piece: Piece | null, isLifted: boolean): void {
  const held = heldPiece.value;
  if (held !== null) {
    const swaps = piece !== null && spot !== held.from && movesOnto(expectedMatch(), held, spot).length === 0;
    release(handling, spot, piece === null || isLifted);
    if (swaps && !isLifted) handling.take({ from: spot, piece });
  } else if (piece === null || (isLifted && isSquare(spot))) handling.fill(spot);
  else handling.take({ from: spot, piece });
}

function placeNewPiece(view: View, match: MatchView, spot: Square): void {
  const options = movesOnto(match, null, spot);
  const held = match.hand?.held ?? null;
  const meant = options.filter(({ motion }) => motion.kind === "place" && (!held || samePiece(motion.piece, held)));
  const lacksPiece = usesTray(view) && held === null && match.hand?.state === "steady" && match.outcome === null;
  if (lacksPiece && picksFromTray(match)) return showToast(currentText().board.pickFirst);
  if (meant.length > 1 && !picksFromTray(match)) return moveChoices.set(meant);
  if (meant.length === 1 && meant[0].motion.kind === "place") {
    // A piece that was given by name is still in the tray.
    const isInTray = usesTray(view) && givenPiece(match) !== null;
    const fetching = isInTray ? fetchSteps(openGame(match.setup), meant[0].motion.piece, view.occupied) : [];
    return void handle([...fetching, land(spot)], meant[0].move);
  }
  void handle([land(spot)]);
}

/** A piece comes up at once, unless it would push too soon after the move before. */
function restBeforeLifting(match: MatchView | null): number {
  if (match === null || !openMoves(match).some(({ motion }) => motion.kind === "push")) return 0;
  const isUnread = match !== boxView.value?.match;
  return isUnread || boxNow() - match.since < BETWEEN_PUSHES_MS ? BETWEEN_PUSHES_MS : 0;
}

/** The emulated box: anything may be done to the pieces, and the box makes of it what it will. */
export const BY_SWITCHES: Handling = {
  take(held) {
    const match = expectedMatch();
    if (isSensor(held.from)) void handle([lift(held.from, restBeforeLifting(match))]);
    else if (match !== null && held.piece.kind !== null) {
      const isNameable = openMoves(match).some(
        ({ motion }) => "piece" in motion && samePiece(motion.piece, held.piece),
      );
      const isGiven = givenPiece(match) !== null;
      if (isNameable && !isGiven && match.suggestion?.kind !== "reply") {
        void command({ type: "name", kind: held.piece.kind, square: null });
      }
    }
    heldPiece.set(held);
  },
  put(held, spot) {
    // A piece from the tray has one slot of its own, whichever it is dropped on.
    const target = spot !== null && isSensor(held.from) && isTraySlot(held.from) && !isSquare(spot) ? held.from : spot;
    if (target !== null && isSensor(target)) void handle([land(target)]);
  },
  fill(spot) {
    const [view, match] = [boxView.value, expectedMatch()];
    if (!isSensor(spot)) return;
    if (view === null || !match?.hand || !isSquare(spot)) return void handle([land(spot)]);
    // Another page, or one that has closed, may have left a piece in the air.
    const from = match.hand.lifted.find((square) => square !== spot && !view.occupied.includes(square));
    const piece = from && openGame(match.setup).pieces(match.position).get(from);
    const [option] = from && piece ? movesOnto(match, { from, piece }, spot) : [];
    if (option) this.play(option);
    else placeNewPiece(view, match, spot);
  },
  play({ move, motion }) {
    const isPicked = moveChoices.value.length > 0 && motion.kind === "place" && motion.piece.kind !== null;
    if (isPicked) void command({ type: "name", kind: motion.piece.kind, square: null });
    void handle(landingSteps(motion), move);
  },
};

/** A board that exists on the page alone: only legal moves can be made. */
export const BY_COMMANDS: Handling = {
  take(held) {
    if (heldPiece.value !== null) return;
    const own = openMoves(expectedMatch()).filter(({ motion }) =>
      "piece" in motion ? !isSquare(held.from) && samePiece(motion.piece, held.piece) : sourceOf(motion) === held.from,
    );
    if (own[0]?.motion.kind === "give") this.play(own[0]);
    else if (own.length > 0) heldPiece.set(held);
  },
  put(held) {
    // Under touch and move a piece stays in the hand, since the box never hears that it was lifted.
    if (gameOf(expectedMatch())?.setup.options.touch !== "true") return;
    heldPiece.set(held);
    showToast(currentText().guidance.touched);
  },
  fill(spot) {
    const match = expectedMatch();
    const options = movesOnto(match, null, spot);
    if (match === null || options.length === 0) return;
    if (picksFromTray(match)) showToast(currentText().board.pickFirst);
    else if (options.length === 1) this.play(options[0]);
    else moveChoices.set(options);
  },
  play({ move }) {
    const ply = expectedMatch()?.moves.length ?? 0;
    anticipate([], move);
    void command({ type: "move", move, ply }).then((done) => done || unreported.set(null));
  },
};

/** Whether a move that has just been accepted, perhaps from another page, has put the held piece down. */
function hasBeenPlayed(
  { from, piece }: HeldPiece,
  { hand, setup, moves, positionBefore, justMoved }: MatchView,
): boolean {
  if (hand === null || !justMoved) return true;
  if (isSquare(from)) return !hand.lifted.includes(from) && unreported.value === null;
  const motion = openGame(setup).motion(positionBefore, moves[moves.length - 1]);
  return piece.kind !== null && motion.kind === "place" && samePiece(motion.piece, piece);
}

let seen: View | null = null;
// What this page holds or foresees lapses when the box says otherwise.
boxView.listen(() => {
  const [before, view, held, foreseen] = [seen, boxView.value, heldPiece.value, unreported.value];
  seen = view;
  if (view === null) return;
  const { match, occupied } = view;
  const isNewMatch = before?.match?.id !== match?.id;
  const hasMoved = match !== null && before?.match?.since !== match.since;
  if (isNewMatch || (hasMoved && match.hand === null)) unreported.set(null);
  if (held === null) return;
  const isBack = isSensor(held.from) && occupied.includes(held.from) && !before?.occupied.includes(held.from);
  if (isNewMatch || (isBack && foreseen === null) || (hasMoved && hasBeenPlayed(held, match))) heldPiece.set(null);
});
heldPiece.listen(() => moveChoices.set([]));
