import type { Drafts, MatchRecord } from "../../contracts/records.js";
import type { Game, Move, Seat } from "../game.js";

/** A file format that holds the matches of one game. */
export interface RecordFormat {
  /** What `export --format` takes, in lower case. */
  readonly name: string;
  /** Its name in a sentence. */
  readonly title: string;
  /** What `import --rules` takes, for a game whose file does not say which rules it follows. */
  readonly ruleNames: readonly string[];
  /** `rules` is one of `ruleNames`. A file of another kind gives no drafts. */
  read(text: string, rules: string | null): Drafts;
  write(record: MatchRecord, game: Game): string;
  /** What the format calls a seat, where a draft's names go by that and not by number. */
  sideOf?(game: Game, seat: Seat): string;
  /** What a recorded move may have meant, where the rules refuse it as written. */
  respell?(text: string): Move;
}

export interface GameRecordsModule {
  readonly default: RecordFormat;
}
