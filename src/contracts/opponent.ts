import type { Move } from "../kit/game.js";

export const LEVELS = ["random", "easy", "medium", "perfect"] as const;
export type Level = (typeof LEVELS)[number];

export const PLAYERS = ["human", ...LEVELS] as const;
/** Who sits in a seat. */
export type Player = (typeof PLAYERS)[number];

/** Under best play, for the seat that moves. */
export type Value = "win" | "draw" | "loss";

/** A position, as the set-up's text and the moves that lead to it. */
export interface Line {
  readonly setup: string;
  readonly moves: readonly Move[];
}

/** The coach on one move. Values are the mover's, and null where nothing is proven. */
export interface Verdict {
  readonly before: Value | null;
  readonly after: Value | null;
  /**
   * A move that keeps `before`, where the one played did not. Where a value is null: one that a search expects
   * to hold, where it expects the one played to lose.
   */
  readonly better: Move | null;
}

/** Each promise rejects once its signal aborts, and the thinking behind it stops. */
export interface Opponent {
  /** Starts the worker and loads what the game needs. */
  prepare(setup: string): void;
  /** Never asked for a roll or after the end. */
  reply(line: Line, level: Level, signal: AbortSignal): Promise<Move>;
  /** The value of each legal move; those that are not proven are left out. */
  marks(line: Line, signal: AbortSignal): Promise<Record<Move, Value>>;
  /** One verdict per move of the line. Gives way to `reply` and `marks`. */
  review(line: Line, signal: AbortSignal): Promise<Verdict[]>;
  close(): Promise<void>;
}
