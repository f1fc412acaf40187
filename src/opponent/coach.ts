import type { Value, Verdict } from "../contracts/opponent.js";
import type { Match, Move, Result, Seat } from "../kit/game.js";
import { matchAt, playMove } from "../kit/match.js";
import { type Choice, type Effort, type Expert, seenBy, valueOfResult } from "./expert.js";
import { now, shareOf } from "./time.js";

/** A search uses all of its time, and marks should be there before a hand reaches for a piece. */
const QUICK_MARKS_MS = 400;
/** For a solver that has not settled every move by then, which happens only early in Quarto. */
const EXACT_MARKS_MS = 3000;
/** For a whole match, however long: about as long as someone will look at a page that is still loading. */
const REVIEW_MS = 3000;
/** A proof that a search has not found in this time is too deep to teach anybody anything. */
const SEARCHED_VERDICT_MS = 60;

const RANK: Readonly<Record<Value, number>> = { loss: 0, draw: 1, win: 2 };

function within(deadline: number, tasks: number, { random, shouldStop }: Effort): Effort {
  return { random, shouldStop: shareOf(deadline, tasks, shouldStop) };
}

function valueAfter(expert: Expert, after: Match, end: Result | null, seat: Seat, effort: Effort): Value | null {
  return end === null ? expert.value(after, seat, effort) : valueOfResult(end, seat);
}

/** The proven value of each legal move. One that ends the match in a draw is a draw, whatever the position holds. */
export function markMoves(expert: Expert, match: Match, effort: Effort): Record<Move, Value> {
  const { game, position } = match;
  const moves = game.isChance(position) ? [] : game.legal(position);
  const start = now();
  const marks: Record<Move, Value> = {};
  const mark = (move: Move, share: Effort): void => {
    const after = playMove(match, move);
    const value = valueAfter(expert, after, after.outcome, game.turn(position), share);
    if (value !== null) marks[move] = value;
  };
  moves.forEach((move, index) => mark(move, within(start + QUICK_MARKS_MS, moves.length - index, effort)));
  // A solver's proof is worth nothing until it is finished, so the rest of the time goes to one move after another.
  const open = expert.exact ? moves.filter((move) => !(move in marks)) : [];
  for (const move of open) mark(move, within(start + EXACT_MARKS_MS, 1, effort));
  return marks;
}

/** What is known of a position, for one seat. */
interface Opinion {
  readonly value: Value | null;
  /** The value where that is proven, and otherwise what the search expects. */
  readonly outlook: Value | null;
}

interface Judgement {
  readonly before: Opinion;
  readonly better: Move | null;
  /** Whether the move played is sure to keep the value that its position had. */
  readonly keeps?: boolean;
}

function opinionOf({ value, outlook = null }: Omit<Choice, "best">): Opinion {
  return { value, outlook: value ?? outlook };
}

/** The mover's opinion of `match` and a better move, given their opinion of the move that they played from it. */
function judge(expert: Expert, match: Match, played: Move, after: Opinion, share: () => Effort): Judgement {
  const { game, position } = match;
  const seat = game.turn(position);
  if (game.isChance(position))
    return { before: opinionOf({ value: expert.value(match, seat, share()) }), better: null };
  // Fullend lists just one of its many moves.
  const forced = game.id !== "fullend" && game.legal(position).length === 1;
  if (forced || after.value === "win") return { before: after, better: null };
  const choice = expert.solve(match, share());
  const before = opinionOf(choice);
  const { best, value } = choice;
  if (best === played) return { before: { value, outlook: value ?? after.outlook }, better: null, keeps: true };
  if (value === "loss") return { before, better: null, keeps: true };
  if (value !== null && after.value !== null) return { before, better: RANK[after.value] < RANK[value] ? best : null };
  if (after.outlook !== "loss" || before.outlook === "loss") return { before, better: null };
  const instead = playMove(match, best);
  return { before, better: valueAfter(expert, instead, instead.outcome, seat, share()) === "loss" ? null : best };
}

/** In a game for two without dice, the opinion of the seat to move in `match` turned into that of `seat`. */
function turnedTo(seat: Seat, match: Match, { value, outlook }: Opinion): Opinion {
  return { value: seenBy(match, seat, value), outlook: seenBy(match, seat, outlook) };
}

/**
 * Adds to `done`, the verdicts on the last moves, until there is one for every move or `effort` says to stop.
 * It works backwards, since what is proven late in a match helps to prove what came before.
 */
export function reviewMatch(expert: Expert, last: Match, done: readonly Verdict[], effort: Effort): Verdict[] {
  const { game } = last;
  const verdicts = [...done];
  let after = matchAt(last, last.ply - done.length);
  const deadline = now() + (REVIEW_MS * after.ply) / last.ply;
  // A solver needs next to nothing for most plies, so any one may take half of all that is left.
  const share = (): Effort =>
    expert.exact
      ? within(deadline, 2, effort)
      : within(Math.min(deadline, now() + after.ply * SEARCHED_VERDICT_MS), after.ply, effort);
  /** The opinion of the seat to move in `after`, once its move has been judged. */
  let next: Opinion | null = null;

  function opinionAfter(seat: Seat): Opinion {
    // An imported match may have played on past one of the match's draws, so only its last position can be one.
    const end = after === last ? last.outcome : null;
    if (end !== null || game.seats > 2 || game.isChance(after.position)) {
      return opinionOf({ value: valueAfter(expert, after, end, seat, share()) });
    }
    return turnedTo(seat, after, next ?? opinionOf(expert.solve(after, share())));
  }

  while (after.previous !== null && after.lastMove !== null) {
    const opinion = opinionAfter(game.turn(after.previous.position));
    const { before, better, keeps } = judge(expert, after.previous, after.lastMove, opinion, share);
    if (effort.shouldStop()) break;
    verdicts.unshift({ before: before.value, after: opinion.value ?? (keeps ? before.value : null), better });
    next = before;
    after = after.previous;
  }
  return verdicts;
}
