import type { Player } from "../../contracts/opponent.js";
import type { Tag } from "../../contracts/records.js";
import type { Outcome } from "../../kit/game.js";

/** Some five times as many as 20 MB of real games, and each takes a file. */
export const MAX_GAMES = 100_000;
export const MAX_PLIES = 100_000;
export const MAX_TAGS = 100;

/** One game as a file gives it, before the rules have seen it. */
export interface Draft {
  /** The set-ups that it may have, the likeliest first. */
  setups: string[];
  rulesGuessed: boolean;
  /** As written. A reader stops collecting them after one more than `MAX_PLIES`. */
  moves: string[];
  seats: Player[] | null;
  /** By seat, or in PDN by colour: which seat that is depends on the rules. */
  names: Map<number | "white" | "black", string>;
  coach: boolean;
  startedAt: string | null;
  rollOff: number[];
  clockUsedMs: number;
  outcome: Outcome | null;
  tags: Tag[];
  /** The first thing in it that could not be understood. */
  error: string | null;
}

/** A reader's drafts, with a null now and then where its caller may take a rest. */
export type Drafts = Iterable<Draft | null>;

export function emptyDraft(): Draft {
  return {
    setups: [],
    rulesGuessed: false,
    moves: [],
    seats: null,
    names: new Map(),
    coach: false,
    startedAt: null,
    rollOff: [],
    clockUsedMs: 0,
    outcome: null,
    tags: [],
    error: null,
  };
}

/** False, with nothing added, once the game is known to be too long. */
export function addMove(moves: string[], move: string): boolean {
  return moves.length <= MAX_PLIES && moves.push(move) > 0;
}
