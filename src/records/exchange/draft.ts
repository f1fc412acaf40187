import type { Draft } from "../../contracts/records.js";

/** Some five times as many as 20 MB of real games, and each takes a file. */
export const MAX_GAMES = 100_000;
export const MAX_PLIES = 100_000;
export const MAX_TAGS = 100;

export function emptyDraft(): Draft {
  return {
    setups: [],
    hint: null,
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
