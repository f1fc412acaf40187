import type { Tag } from "../../../contracts/records.js";
import { quoted } from "../../../kit/parsed.js";
import { addMove, MAX_TAGS } from "../../../records/exchange/draft.js";
import type { Message } from "../../../words/message.js";
import { pdnMessage } from "./messages.js";
import { PdnTokens, type Token } from "./tokens.js";

const TOKENS_BETWEEN_RESTS = 2_000;
/** Where one of these cannot be read, the game would be played from the wrong start or by the wrong rules. */
const VITAL_TAG = /^\[\s*(fen|gametype|casillaoptions)/i;

/** One game of a PDN file, without its comments and variations. */
export class PdnGame {
  /** By name in lower case. */
  readonly tags = new Map<string, Tag>();
  /** The main line, with any word in it that is no move, for the rules to refuse at its ply. */
  readonly moves: string[] = [];
  /** The token that ended it. */
  result: string | null = null;
  error: Message | null = null;
  private hasMoves = false;
  private depth = 0;
  private afterBlankLine = false;

  get isEmpty(): boolean {
    return !this.hasMoves && this.tags.size === 0;
  }

  tag(name: string): string | undefined {
    return this.tags.get(name.toLowerCase())?.[1];
  }

  /** Many files leave out the result, so a tag after the moves, or a second set of tags, begins another game. */
  endsBefore(token: Token): boolean {
    if (this.result !== null) return true;
    if (token.kind !== "tag" || (token.name === "" && !VITAL_TAG.test(token.value))) return false;
    return this.moves.length > 0 || this.depth > 0 || (this.afterBlankLine && this.tag(token.name) !== undefined);
  }

  add(token: Token): void {
    this.afterBlankLine = token.kind === "blank-line";
    if (token.kind === "(") this.depth++;
    else if (token.kind === ")" && this.depth > 0) this.depth--;
    else if (token.kind === "open-comment") this.error ??= pdnMessage("pdn-open-comment");
    else if (this.depth === 0) this.addToMainLine(token);
  }

  finish(): this {
    if (this.depth > 0) this.error ??= pdnMessage("pdn-open-variation");
    // A score such as 4-6 looks like a move.
    if (this.result === null && this.moves.length > 0 && this.moves.at(-1) === this.tag("Result")) this.moves.pop();
    return this;
  }

  private addToMainLine(token: Token): void {
    switch (token.kind) {
      case "tag":
        if (token.name !== "") this.setTag(token.name, token.value);
        else if (VITAL_TAG.test(token.value)) this.error ??= pdnMessage("pdn-bad-tag", { tag: quoted(token.value) });
        break;
      case "setup":
        if (this.hasMoves) this.error ??= pdnMessage("pdn-late-setup");
        else this.setTag("FEN", token.text);
        break;
      case "move":
        this.hasMoves = true;
        addMove(this.moves, token.text);
        break;
      case "junk":
        // Words outside any game are a title or a note.
        if (!this.isEmpty) addMove(this.moves, token.text);
        break;
      case "result":
        this.result = token.text;
    }
  }

  private setTag(name: string, value: string): void {
    if (this.tags.size < MAX_TAGS) this.tags.set(name.toLowerCase(), [name, value]);
    else this.error ??= pdnMessage("pdn-too-many-tags", { limit: MAX_TAGS });
  }
}

/** The games of a file, with a null now and then where the caller may take a rest. */
export function* pdnGames(text: string): Iterable<PdnGame | null> {
  const tokens = new PdnTokens(text);
  let game = new PdnGame();
  for (let token = tokens.next(), count = 1; token !== null; token = tokens.next(), count++) {
    if (game.endsBefore(token)) {
      if (!game.isEmpty) yield game.finish();
      game = new PdnGame();
    }
    game.add(token);
    if (count % TOKENS_BETWEEN_RESTS === 0) yield null;
  }
  if (!game.isEmpty) yield game.finish();
}
