import { isTraySlot, type Square } from "../contracts/board.js";
import { PASS } from "../kit/typed-move.js";
import { sourceOf } from "../kit/pieces.js";
import { type Board, isRead, stateOf } from "./board.js";
import { COST } from "./costs.js";
import { remainderAfter, sizeOf } from "./difference.js";
import { paceWith } from "./pace.js";
import type { Account, Rival } from "./rival.js";
import { sceneOf } from "./scene.js";
import {
  APART_MS,
  OVERLAP_MS,
  REACH_MS,
  RETHINK_MS,
  SECOND_GUESS_MS,
  SHOVE_MS,
  TOGETHER_MS,
  TURN_MS,
} from "./timing.js";
import { footprintOf, isLanding, squaresOf, type Handling } from "./handling.js";

/** One lift or landing that a handling accounts for. */
interface Act {
  readonly at: number;
  readonly lands: boolean;
}

/** What the squares of a handling showed. */
interface Evidence {
  /** In order of time. */
  readonly acts: readonly Act[];
  /** Refilled squares that did not flicker. */
  readonly silent: number;
  /** The longest that a piece in the line stood still after the one that should have shoved it. */
  readonly lag: number;
}

/** A knock unseats up to three pieces. */
const MOST_MISSING_BESIDE = 3;

/** How long the pieces that a handling put down were in the air. */
export function flightsOf({ fills, refills }: Handling, board: Board): number[] {
  return [...fills, ...refills].flatMap((square) => stateOf(board, square).flight ?? []);
}

function gather(handling: Handling, rival: Rival, board: Board, pace: number): Evidence {
  const acts: Act[] = [];
  for (const square of handling.empties) {
    if (isRead(board, square)) acts.push({ at: stateOf(board, square).leftAt, lands: false });
  }
  const pushes = handling.kind === "move" && handling.motion.kind === "push";
  // A square of a pushed line, or a victim's, is refilled by the piece behind, so only after that one has left.
  let behindLeftAt = pushes || isLanding(handling) ? (acts.at(0)?.at ?? null) : null;
  // What passed for a revision may have been the first part of this take-back, flickers and all.
  const since =
    handling.kind === "take-back" && rival.handling?.kind === "revision"
      ? rival.doneAt - SECOND_GUESS_MS
      : rival.doneAt;
  let [silent, lag] = [0, 0];
  for (const square of handling.refills) {
    if (!isRead(board, square)) continue;
    const { leftAt, landedAt } = stateOf(board, square);
    if (landedAt <= since || landedAt + OVERLAP_MS * pace < (behindLeftAt ?? -Infinity)) {
      silent++;
      continue;
    }
    acts.push({ at: leftAt, lands: false }, { at: landedAt, lands: true });
    if (!pushes) continue;
    lag = Math.max(lag, (leftAt - (behindLeftAt ?? Infinity)) / pace);
    behindLeftAt = leftAt;
  }
  for (const square of handling.fills) {
    if (isRead(board, square)) acts.push({ at: stateOf(board, square).landedAt, lands: true });
  }
  return { acts: acts.sort((one, other) => one.at - other.at), silent, lag };
}

/** What the rhythm within the handling costs, and whether a piece was long in landing. */
function rhythmOf(handling: Handling, acts: readonly Act[], pace: number): { readonly cost: number; readonly lingered: boolean } {
  let [cost, slow, lingered] = [0, false, false];
  for (let index = 1; index < acts.length; index++) {
    const [before, act] = [acts[index - 1], acts[index]];
    const gap = (act.at - before.at) / pace;
    const betweenPieces = before.lands && !act.lands;
    if (betweenPieces && index === 1 && handling.kind !== "take-back" && gap > OVERLAP_MS) cost += COST.backwards;
    else if (betweenPieces && handling.motion.kind === "push" && gap > TURN_MS)
      cost += gap > APART_MS ? COST.brokenPush : COST.haltingPush;
    else if (gap > REACH_MS) slow = true;
    lingered ||= act.lands && gap > REACH_MS;
  }
  return { cost: cost + (slow ? COST.slow : 0), lingered };
}

function leftWithAnother(square: Square, board: Board): boolean {
  const { leftAt } = stateOf(board, square);
  return board.states.some(
    (other) => Math.abs(other.leftAt - leftAt) <= OVERLAP_MS * board.tempo.slowest && other.sensor !== square && !isTraySlot(other.sensor),
  );
}

/** A mover and its victim that were lifted one after the other were not knocked off. */
function mayBeKnock(handling: Handling, board: Board): boolean {
  return !isLanding(handling) || leftWithAnother(handling.refills[0], board);
}

/** What it costs that the handling begins when it does, given the handling before. */
function entryCost(
  handling: Handling,
  { handling: last, doneAt, missing, shown, hesitant }: Rival,
  board: Board,
  acts: readonly Act[],
  pace: number,
): number {
  if (handling.kind !== "move") {
    const knocked =
      handling.motion.kind !== "push" &&
      handling.motion.kind !== "carry" &&
      handling.empties.some((square) => leftWithAnother(square, board));
    return knocked ? COST.knocked : 0;
  }
  if (last === null) return 0;
  const gap = (acts[0].at - doneAt) / pace;
  if (handling.motion.kind === "place") {
    const placed = lastPlaced(last);
    if (placed === null) return 0;
    return (gap < TOGETHER_MS ? COST.hasty : 0) + (missing.includes(placed) ? COST.twinPiece : 0);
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
  const followsOn = handling.motion.kind === "push" && !shown && handling.fills.some(wasJustLeft);
  if (followsOn && gap >= 0 && gap < TURN_MS) return COST.hasty;
  // What left the board along with a move that may be a knock is more of that knock.
  if (hesitant && gap < 0) return COST.knocked;
  return gap < -APART_MS ? COST.backwards : 0;
}

/** The square on which the handling has just put a new piece. */
export function lastPlaced(handling: Handling | null): Square | null {
  return handling !== null && handling.kind !== "take-back" && handling.motion.kind === "place"
    ? handling.motion.to
    : null;
}

function lagCost(lag: number): number {
  if (lag <= OVERLAP_MS) return 0;
  return lag <= APART_MS ? COST.slow : COST.backwards;
}

function priceOf(
  { kind, undone, motion, refills, base }: Handling,
  { match, handling: before }: Rival,
  silent: number,
): number {
  if (kind === "take-back") {
    const goesOn = motion.kind === "place" && undone === 1 && before?.kind === "take-back" && before.undone > 0;
    return goesOn ? COST.furtherRemoval : COST.takeBack * undone;
  }
  if (kind === "move") return COST.move - (refills.length - silent) * COST.flicker;
  const last = sceneOf(match).lastSquares();
  const isAnother =
    motion.kind !== "place" &&
    !squaresOf(footprintOf(motion, sceneOf(base).layout)).some((square) => last.includes(square));
  return isAnother ? COST.replacement : COST.revision;
}

/** The account in which a complete handling has been taken, or null where what was seen rules that out. */
export function weigh(handling: Handling, rival: Rival, board: Board, surcharge: number): Account | null {
  const beside = remainderAfter(handling, rival);
  if (beside.missing.length > MOST_MISSING_BESIDE || beside.extra.length > (handling.kind === "move" ? 1 : 0))
    return null;
  const unread = board.unread.length === 0 ? 0 : squaresOf(handling).filter((square) => !isRead(board, square)).length;
  if (unread > 0 && sizeOf(beside) > 0) return null;

  const { game, position } = handling.base;
  const pace = paceWith(board.tempo, game.turn(position), flightsOf(handling, board));
  const { acts, silent, lag } = gather(handling, rival, board, pace);
  // Flickers alone are pieces knocked and put back.
  if (acts.length === 0 || handling.empties.length + handling.fills.length === 0) return null;
  const doneAt = acts[acts.length - 1].at;
  const landing = acts.findLast(({ lands }) => lands);
  if (handling.kind === "move" && doneAt < rival.landedAt) return null;
  if (handling.kind === "revision" && landing === undefined && unread === 0) return null;
  if (silent > 0 && (handling.kind === "revision" || handling.undone > 1)) return null;
  const doubtful = (silent > 0 && silent === handling.refills.length) || (unread > 0 && landing === undefined);
  // Only a move that was seen clearly, and made in a turn of its own, can confirm a doubtful one before it.
  const confirms =
    !doubtful && handling.kind === "move" && rival.handling?.kind === "move" && acts[0].at - rival.doneAt >= TURN_MS * pace;
  if (rival.doubtful && !confirms) return null;

  const rhythm = rhythmOf(handling, acts, pace);
  const sight = doubtful ? COST.doubt - COST.move : (silent + Math.min(unread, 1)) * COST.unseen;
  const company = beside.missing.length * COST.besideMissing + beside.extra.length * COST.besideExtra;
  const timing = rhythm.cost + entryCost(handling, rival, board, acts, pace) + lagCost(lag);
  const manner = timing + sight + company + surcharge;
  return {
    match: handling.target(),
    cost: rival.cost + priceOf(handling, rival, silent) + manner,
    handling,
    missing: beside.missing,
    extra: beside.extra,
    landedAt: landing?.at ?? rival.landedAt,
    doneAt,
    displaced: null,
    doubtful,
    shown: false,
    hesitant:
      handling.fills.length === 0 && ((rhythm.lingered && mayBeKnock(handling, board)) || lag > SHOVE_MS || silent > 0),
  };
}
