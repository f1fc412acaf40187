import { message } from "../words/message.js";
import type { Countdown, Game, Match, Move, Outcome, Parsed, Proposal } from "./game.js";
import { accept, refuse } from "./parsed.js";
import { countOneMore } from "./tally.js";
import { illegalMove, PASS, squeeze } from "./typed-move.js";

const OCCURRENCES_THAT_DRAW = 3;
/** Faulty rules that pass for ever must not hang the box. */
const MOST_PASSES = 1000;
const NO_COUNTDOWNS: readonly Countdown[] = [];

type Past<P> = Omit<Match<P>, "position" | "outcome" | "countdowns">;

function countedDown(earlier: readonly Countdown[] | undefined, fresh: Countdown): Countdown {
  const left = earlier?.find(({ stage }) => stage === fresh.stage)?.left ?? null;
  return left === null ? fresh : { stage: fresh.stage, left: left - 1 };
}

/** Until the nearest of its countdowns draws the match. One that a stored match has been played past no longer counts. */
export function pliesLeft({ countdowns }: Pick<Match, "countdowns">): number {
  return countdowns.reduce((least, { left }) => (left !== null && left >= 0 ? Math.min(least, left) : least), Infinity);
}

/** The match once `position` has come up; `past.seen` does not count it yet. */
function reach<P>({ game, ply, lastMove, previous, quietPlies, seen }: Past<P>, position: P): Match<P> {
  const counted = game.repeats ? countOneMore(seen, game.key(position)) : { tally: null, count: 1 };
  const result = game.result(position);
  const countdowns =
    game.countdowns?.(position).map((fresh) => countedDown(previous?.countdowns, fresh)) ?? NO_COUNTDOWNS;
  const isOutOfPlies = quietPlies >= (game.maxQuietPlies ?? Infinity) || pliesLeft({ countdowns }) === 0;
  let outcome: Outcome | null = null;
  if (result !== null) outcome = { ...result, reason: "rules" };
  else if (counted.count >= OCCURRENCES_THAT_DRAW) outcome = { winner: null, reason: "repetition" };
  else if (isOutOfPlies) outcome = { winner: null, reason: "kings" };
  return { game, position, ply, lastMove, previous, outcome, quietPlies, seen: counted.tally, countdowns };
}

export function startMatch<P>(game: Game<P>): Match<P> {
  return reach({ game, ply: 0, lastMove: null, previous: null, quietPlies: 0, seen: null }, game.start);
}

/** One ply. `move` comes from the game's `legal` or `parse`. */
export function playMove<P>(match: Match<P>, move: Move): Match<P> {
  const { game, position } = match;
  const progress = game.isProgress?.(position, move) ?? false;
  const quietPlies = progress ? 0 : match.quietPlies + 1;
  const seen = progress ? null : match.seen;
  const past = { game, ply: match.ply + 1, lastMove: move, previous: match, quietPlies, seen };
  return reach(past, game.play(position, move));
}

function mustPass<P>({ game, position }: Match<P>): boolean {
  if (game.hasPasses !== true) return false;
  const legal = game.legal(position);
  return legal.length === 1 && legal[0] === PASS;
}

function withPasses<P>(match: Match<P>): Match<P> {
  let latest = match;
  while (latest.outcome === null && latest.ply - match.ply < MOST_PASSES && mustPass(latest))
    latest = playMove(latest, PASS);
  return latest;
}

/** One ply, and every forced pass after it. */
export function playWithPasses<P>(match: Match<P>, move: Move): Match<P> {
  return withPasses(playMove(match, move));
}

/** The match as it stood after `ply` moves; a ply outside the match gives its start or its end. */
export function matchAt<P>(match: Match<P>, ply: number): Match<P> {
  let earlier = match;
  while (earlier.ply > ply && earlier.previous !== null) earlier = earlier.previous;
  return earlier;
}

/** The moves made, leaving out the first `fromPly`. */
export function movesOf<P>(match: Match<P>, fromPly = 0): Move[] {
  const moves: Move[] = [];
  for (let link: Match | null = match; link !== null && link.ply > fromPly; link = link.previous) {
    if (link.lastMove !== null) moves.push(link.lastMove);
  }
  return moves.reverse();
}

export interface ReplayOptions {
  /** Lets play go on after one of the match's own draws, as it may in an imported game. */
  readonly pastDraws?: boolean;
}

/** Checks the moves, typed or printed, and adds forced passes where they are left out. */
export function applyProposal<P>(
  match: Match<P>,
  { keep, add }: Proposal,
  { pastDraws = false }: ReplayOptions = {},
): Parsed<Match<P>> {
  if (!Number.isInteger(keep) || keep < 0 || keep > match.ply) {
    return refuse(message("cannot-keep", { keep: String(keep), ply: match.ply }));
  }
  const isOver = ({ outcome }: Match<P>): boolean => outcome !== null && (!pastDraws || outcome.reason === "rules");
  let latest = matchAt(match, keep);
  for (const text of add) {
    if (!isOver(latest) && mustPass(latest) && squeeze(text) !== PASS) latest = playWithPasses(latest, PASS);
    const move = isOver(latest) ? illegalMove(text, []) : match.game.parse(latest.position, text);
    if (!move.ok) return refuse(message("at-move", { number: latest.ply + 1, why: move.cause }));
    latest = playMove(latest, move.value);
  }
  return accept(withPasses(latest));
}

export function replayMatch<P>(game: Game<P>, texts: readonly string[], options?: ReplayOptions): Parsed<Match<P>> {
  return applyProposal(startMatch(game), { keep: 0, add: texts }, options);
}

/** Whether the game's players can agree to a draw. */
export function mayBeDrawn({ seats, hasNoDraws }: Game): boolean {
  return seats === 2 && !hasNoDraws;
}

/** Whether the match has ended with neither a winner nor a draw. */
export function hasNoResult({ winner, reason }: Outcome, seats: number): boolean {
  return winner === null && (reason === "abandoned" || (seats !== 2 && (reason === "gave-up" || reason === "clock")));
}
