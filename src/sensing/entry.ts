import type { Square } from "../contracts/board.js";
import { offsetBetween } from "../kit/grid.js";
import { destinationOf, sourceOf } from "../kit/pieces.js";
import { PASS } from "../kit/typed-move.js";
import { areNeighbours, type Board, lastChangeOf, leftWithAnother, paceIn, stateOf } from "./board.js";
import { COST } from "./costs.js";
import { type Handling, involves } from "./handling.js";
import type { Pace } from "./pace.js";
import type { Rival } from "./rival.js";
import { sceneOf } from "./scene.js";
import {
  APART_MS,
  FLIGHT_MS,
  OVERLAP_MS,
  RETHINK_MS,
  SECOND_GUESS_MS,
  SWEEP_MS,
  TOGETHER_MS,
  TURN_MS,
} from "./timing.js";

/** Whether another piece in play was swept off along with this one. */
function wasKnockedOff(square: Square, { match, handling }: Rival, board: Board): boolean {
  const state = stateOf(board, square);
  if (leftWithAnother(state, board)) return true;
  const { leftAt } = state;
  const inPlay = [...sceneOf(match).layout.keys(), ...(handling?.kind === "take-back" ? handling.empties : [])];
  const within = SWEEP_MS * board.tempo.slowest;
  return inPlay.some((other) => other !== square && Math.abs(stateOf(board, other).leftAt - leftAt) <= within);
}

/** A piece that leaves, alone, just after the last one has landed is that one, dragged over two sensors. */
function wasDraggedOn(square: Square, { handling, landedAt, doneAt }: Rival, board: Board, pace: number): boolean {
  const state = stateOf(board, square);
  const since = state.leftAt - landedAt;
  if (handling === null || since < 0 || since > OVERLAP_MS * pace || handling.fills.includes(square)) return false;
  // Of two that leave, the first is the next player's, lifted early.
  return !leftWithAnother(state, board, state.leftAt > doneAt ? handling.empties : []);
}

/**
 * Whether a reply that was dragged on to a square is rather the last piece, dragged there from `square`, which emptied
 * next. The reply's own piece was then only lifted early.
 */
export function isRatherLastPiece(handling: Handling, square: Square, leftAt: number, board: Board): boolean {
  const { kind, empties, fills, base } = handling;
  if (kind !== "move" || empties.length !== 1 || fills.length !== 1) return false;
  const [{ landedAt }, own] = [stateOf(board, fills[0]), stateOf(board, empties[0])];
  const isInTurn =
    landedAt < own.leftAt && own.leftAt <= leftAt && leftAt - landedAt <= OVERLAP_MS * board.tempo.slowest;
  if (!isInTurn || involves(handling, square) || !areNeighbours(square, fills[0])) return false;
  return sceneOf(base).lastSquares().includes(square);
}

function directionOf({ motion }: Handling): string | null {
  const [from, to] = [sourceOf(motion), destinationOf(motion)];
  return motion.kind === "push" && from !== null && to !== null ? offsetBetween(from, to).join() : null;
}

/** The parts of one push all go the same way. */
function mayGoOn(last: Handling, next: Handling): boolean {
  const direction = last.kind === "move" ? directionOf(last) : null;
  return direction === null || direction === directionOf(next);
}

/** What it costs that the handling begins when it does, given the handling before. */
export function entryCost(handling: Handling, rival: Rival, board: Board, beganAt: number, hand: Pace): number {
  const pace = hand.likeliest;
  const { handling: last, doneAt, missing, shown, hesitant } = rival;
  if (handling.kind !== "move") {
    const knocked =
      handling.motion.kind !== "push" &&
      handling.motion.kind !== "carry" &&
      handling.empties.some((square) => wasKnockedOff(square, rival, board));
    return knocked ? COST.knocked : 0;
  }
  if (last === null) return 0;
  const gap = (beganAt - doneAt) / pace;
  if (handling.motion.kind === "place") {
    // A piece that returns to its square before the box has let it go was held, and the give after it stands.
    if (last.kind === "take-back" && !shown && last.move === handling.move && last.base.game.tray !== null)
      return COST.twinPiece;
    const placed = lastPlaced(last);
    if (placed === null) return 0;
    return (gap * Math.max(1, pace) < TOGETHER_MS ? COST.hasty : 0) + (missing.includes(placed) ? COST.twinPiece : 0);
  }
  const source = sourceOf(handling.motion);
  if (last.kind !== "take-back" && source !== null && source === last.fills.at(0) && handling.base.lastMove === PASS) {
    const goesBack = handling.fills.some((square) => last.empties.includes(square));
    return goesBack || gap <= RETHINK_MS ? COST.again : 0;
  }
  // Stepping into the square just left is also how a line is pushed piece by piece.
  const wasJustLeft = (square: Square): boolean =>
    last.motion.kind === "place"
      ? stateOf(board, square).leftAt > doneAt - SECOND_GUESS_MS
      : last.empties.includes(square);
  const followsOn =
    handling.motion.kind === "push" && !shown && handling.fills.some(wasJustLeft) && mayGoOn(last, handling);
  // The rest may be the last player's, unless this piece flew too fast for that hand.
  const paceBefore = paceIn(last.base, board);
  const mayBeSameHand = lastChangeOf(board, handling.fills) - beganAt >= FLIGHT_MS[0] * paceBefore;
  const turn = TURN_MS * (mayBeSameHand ? Math.max(1, paceBefore / pace) : 1);
  if (followsOn && gap >= 0 && gap < turn) return COST.hasty;
  // What left the board along with a move that may be a knock is more of that knock.
  if (hesitant && gap < 0) return COST.knocked;
  if (source !== null && wasDraggedOn(source, rival, board, hand.quickest)) return COST.dragged;
  if (last.fills.some((square) => isRatherLastPiece(handling, square, stateOf(board, square).leftAt, board)))
    return COST.dragged;
  if (gap < -APART_MS) return COST.backwards;
  return gap < -TOGETHER_MS ? COST.eager : 0;
}

/** The square on which the handling has just put a new piece. */
export function lastPlaced(handling: Handling | null): Square | null {
  return handling !== null && handling.kind !== "take-back" && handling.motion.kind === "place"
    ? handling.motion.to
    : null;
}
