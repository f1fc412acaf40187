import type { GameId } from "../kit/game.js";
import type { ImportReport, MatchRecord } from "./records.js";

/** A match in a list. Its names are the players' present ones. */
export interface MatchSummary extends Omit<MatchRecord, "moves" | "tags" | "notes"> {
  readonly plies: number;
  /** The same for all matches of one import. */
  readonly importId?: string;
}

/** A part that is left out narrows nothing. */
export interface HistoryQuery {
  /** A person's name in any case, or a part that only one name has. Empty is a person who gave no name. */
  readonly player?: string;
  readonly game?: GameId;
  readonly origin?: "played" | "imported";
  /** Matches begun at or after `from` and before `until`, in ms since 1970. They are then ordered by date. */
  readonly from?: number;
  readonly until?: number;
  readonly offset?: number;
  readonly limit: number;
}

export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface HistoryPage {
  readonly total: number;
  /** Newest first. A match with no moves is never listed. */
  readonly matches: readonly MatchSummary[];
  /** How the player who was searched for did in all the matches found. */
  readonly score?: Score & { readonly name: string };
  /** Where the name that was searched for is a part of several. */
  readonly similarNames?: readonly string[];
}

export interface Learning {
  readonly lessons: number;
  readonly puzzles: number;
  /** The highest grade of a solved puzzle; 0 for none. */
  readonly grade: number;
}

/** A finished lesson or a solved puzzle. An empty `player` is a person who gave no name. */
export interface Learned {
  readonly player: string;
  readonly game: GameId;
  readonly kind: "lesson" | "puzzle";
  readonly grade?: number;
}

export interface PlayerRecord {
  readonly name: string;
  readonly games: readonly (Score & Learning & { readonly game: GameId })[];
}

/** A match and the rematches that led to it, by the seats of that match. */
export interface Series {
  readonly matches: number;
  readonly names: readonly string[];
  readonly wins: readonly number[];
  readonly draws: number;
}

export type Deletion = { readonly match: string } | { readonly importId: string };

/** Some games of an import that are on the disk, and how many the file holds. */
export interface ImportProgress {
  readonly total: number;
  readonly reports: readonly Omit<ImportReport, "moves">[];
}

/** The stored matches and their players. Whatever is refused rejects with a `MessageError`. */
export interface History {
  search(query: HistoryQuery): Promise<HistoryPage>;
  read(id: string): Promise<MatchRecord | null>;
  /** Null for a match that is not stored. */
  series(id: string): Promise<Series | null>;
  /** `undo` is what `restore` takes. The match `spared`, which a box has open, is not deleted. */
  delete(what: Deletion, spared: string | null): Promise<{ readonly count: number; readonly undo: string }>;
  restore(undo: string): Promise<void>;

  /** Those who have played on this box first, each group by its number of matches. */
  players(): Promise<readonly PlayerRecord[]>;
  /** Where `to` is a player already, the two are merged. No journal changes. */
  rename(from: string, to: string): Promise<void>;
  /** The names were typed for this new match, so from it on none stands for a player who has been renamed. */
  meet(names: readonly string[], matchId: string): Promise<void>;
  learning(player: string, game: GameId): Promise<Learning>;
  noteLearning(learned: Learned): Promise<void>;

  /** Any format. Leaves the current match alone. The bytes may be taken away from the caller. */
  importing(file: Uint8Array, rules?: string): AsyncIterable<ImportProgress>;
  /** The file in parts. No ids means every match that the format, `text` or a game's own, can hold. */
  exporting(ids: readonly string[], format: string): AsyncIterable<string>;

  /** Hears of changes by any process, once something has been searched. Returns the way to stop. */
  onChange(listener: () => void): () => void;
  close(): Promise<void>;
}
