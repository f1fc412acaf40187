import type { Clock } from "../src/contracts/clock.js";
import type { Opponent } from "../src/contracts/opponent.js";
import type { MatchStore, Seating } from "../src/contracts/records.js";
import type { MatchCommand } from "../src/contracts/box.js";
import type { Notice } from "../src/contracts/view.js";
import type { GameId, Match, Move, Outcome } from "../src/kit/game.js";

/** A match as it stands after it began, resumed or changed. */
export interface Standing extends Seating {
  readonly id: string;
  readonly match: Match;
  /** How many of the moves announced before still stand; null when the match has just begun or resumed. */
  readonly kept: number | null;
  readonly outcome: Outcome | null;
  readonly coach: boolean;
  readonly rollOff: readonly number[];
  /** Resolves once all of this is on disk. */
  readonly saved: Promise<void>;
}

/** Told of things as they happen, before the View shows them. */
export interface Witness {
  standing?(standing: Standing): void;
  /** The View has changed with no step of any machine. */
  sensed?(): void;
  menu?(game: GameId): void;
  /** A page's command that is about to be done. */
  command?(command: MatchCommand): void;
  /** The computer has chosen its move, or a hint. */
  reply?(move: Move): void;
  /** Null when that source's trouble is over. */
  notice?(source: Notice["source"], message: string | null): void;
}

/** Everything outside the machines. */
export interface Ports {
  readonly clock: Clock;
  readonly store: MatchStore;
  readonly opponent: Opponent;
  /** 1 to 6; null where the roll will come as an event instead, as in a replay. */
  readonly rollDie: () => number | null;
  readonly witness: Witness;
}
