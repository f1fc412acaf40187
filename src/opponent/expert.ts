import type { Value } from "../contracts/opponent.js";
import type { Match, Move, Result, Seat } from "../kit/game.js";
import type { Random } from "../kit/random.js";
import { highest } from "./solved/choosing.js";
import type { ShouldStop } from "./time.js";

export interface Effort {
  readonly random: Random;
  readonly shouldStop: ShouldStop;
}

export interface Choice {
  readonly best: Move;
  /** For the seat to move; null where nothing is proven. */
  readonly value: Value | null;
  /** What a search expects of the position without having proven it. */
  readonly outlook?: Value | null;
}

/**
 * The best that is known about one set-up: a solver, or else the strongest search. It owns its tables, which go when
 * it does. Every method wants a position without a result, and all but `value` one that is not a roll.
 */
export interface Expert<Position = unknown> {
  /** Whether it ends by itself with a proof, where a search would take all the time that it is given. */
  readonly exact: boolean;
  /** The move of the level `perfect`, which minds the match's own draws. It is legal however soon it is stopped. */
  choose(match: Match<Position>, effort: Effort): Move;
  /** A move that keeps the position's value, or where that is not proven the strongest one found. */
  solve(match: Match<Position>, effort: Effort): Choice;
  /** What is proven for any seat, whoever is to move. */
  value(match: Match<Position>, seat: Seat, effort: Effort): Value | null;
}

const OPPOSITES: Readonly<Record<Value, Value>> = { win: "loss", draw: "draw", loss: "win" };

/** In a game for two: the value for the seat to move, as it is for `seat`. */
export function seenBy({ game, position }: Match, seat: Seat, value: Value | null): Value | null {
  return value === null || game.turn(position) === seat ? value : OPPOSITES[value];
}

export function valueOfResult({ winner }: Result, seat: Seat): Value {
  if (winner === null) return "draw";
  return winner === seat ? "win" : "loss";
}

/** The expert of a game for two whose one search both chooses and proves. */
export function searchingExpert<P>(search: Expert<P>["solve"]): Expert<P> {
  return {
    exact: false,
    choose: (match, effort) => search(match, effort).best,
    solve: search,
    value: (match, seat, effort) => seenBy(match, seat, search(match, effort).value),
  };
}

/** The first of the items that score highest. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  return highest(items, scoreOf)[0];
}
