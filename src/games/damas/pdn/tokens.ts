import { unescape } from "../../../records/exchange/fields.js";

export type Token =
  | { readonly kind: "tag"; readonly name: string; readonly value: string }
  /** `junk` is any other word. */
  | { readonly kind: "move" | "result" | "setup" | "junk"; readonly text: string }
  /** `skipped` stands for a comment, a move number or a mark. */
  | { readonly kind: "(" | ")" | "blank-line" | "skipped" | "open-comment" };

/** A longer run is taken in parts: millions at once would overflow the stack of the pattern. */
const LONGEST_SPACE = 1_000;

// Every pattern is sticky and bounded or plainly linear, so that no file can make it backtrack for long.
const SPACE = new RegExp(`[\\s\\p{Cc}]{1,${LONGEST_SPACE}}`, "uy");
const SQUARE = "(?:[a-j](?:10|[1-9])|\\d{1,2})";
const MOVE = new RegExp(`${SQUARE}(?:[ \\t]{0,8}[-x:×–]\\s{0,8}${SQUARE}){1,40}(?![\\d/])`, "iy");
const JOINED_MOVE = /(?:([a-j]\d{1,2})([a-j]\d{1,2})|(\d\d)(\d\d))(?![\w.])/iy;
const RESULT =
  /(?:(?:1\/2|½|0[.,]5) ?[-–] ?(?:1\/2|½|0[.,]5)|[012] ?[-–] ?0|0 ?[-–] ?[12]|1 ?[-–] ?1|1\/2|½)(?![\dx/])|\*/y;
const MOVE_NUMBER = /\d{1,6}(?: ?[.…]+|(?=\s{1,8}[a-j]?\d{1,2} ?[-x:]))/iy;
const MARK = /\([!?]{1,8}\)|[.…!?+=#±,}-]+|\$\d+|[%;].*/y;
const TAG = /\[[ \t]*(\w{1,80})[ \t]*"((?:[^"\\\n]|\\.){0,10000})"[ \t]*\]/y;
/** As programs write it that do not escape quotes, or leave them out. */
const CARELESS_TAG = /\[[ \t]*([a-z]\w{0,79})(?:[ \t]*["“](.{0,1000}?)["”][ \t]*|[ \t]([^"\]\n]{0,1000}))\]/iy;
const BRACKETED = /\[[^\]\n]*\]?/y;
const SETUP = /\/[ \t]*(?:FEN[ \t]*)?"?([WB?]:[^/"\n]{0,1000})"?[ \t]*\//iy;
const WORD = /[^\s(){[]+/y;
const COMMENT_END = /\}|\n[ \t]*\[\w{1,80}[ \t]*"/g;
const BRACE = /[{}]/g;
/** A star that touches a move marks it as forced; one that stands alone ends the game. */
const FORCED = /[!?]{0,8}\*/y;

const SKIPPED: Token = { kind: "skipped" };

/** Cuts PDN into tokens, in one pass over the text. */
export class PdnTokens {
  private at = 0;
  private nextBrace = -1;

  constructor(private readonly text: string) {}

  /** Null at the end. */
  next(): Token | null {
    const space = this.take(SPACE)?.[0];
    if (space !== undefined && space.indexOf("\n") < space.lastIndexOf("\n")) return { kind: "blank-line" };
    if (this.at >= this.text.length) return null;
    if (space?.length === LONGEST_SPACE) return SKIPPED;
    const first = this.text[this.at];
    if (first === "{") return this.comment();
    if (first === "[") return this.tag();
    const result = this.take(RESULT);
    if (result !== null) return { kind: "result", text: result[0] };
    const move = this.take(MOVE)?.[0] ?? this.take(JOINED_MOVE)?.slice(1).filter(Boolean).join("-");
    if (move !== undefined) {
      this.take(FORCED);
      return { kind: "move", text: move.replaceAll("–", "-") };
    }
    if (this.take(MOVE_NUMBER) !== null || this.take(MARK) !== null) return SKIPPED;
    if (first === "(" || first === ")") {
      this.at++;
      return { kind: first };
    }
    const setup = this.take(SETUP);
    return setup === null ? { kind: "junk", text: this.take(WORD)?.[0] ?? "" } : { kind: "setup", text: setup[1] };
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match !== null) this.at = pattern.lastIndex;
    return match;
  }

  private tag(): Token {
    const tag = this.take(TAG) ?? this.take(CARELESS_TAG);
    if (tag !== null) return { kind: "tag", name: tag[1], value: unescape(tag[2] ?? tag[3]) };
    const [text] = this.take(BRACKETED) ?? [""];
    return { kind: "tag", name: "", value: text };
  }

  /** Moves past the next brace if that is a closing one. */
  private closeBrace(): boolean {
    if (this.nextBrace < this.at) {
      BRACE.lastIndex = this.at;
      this.nextBrace = BRACE.exec(this.text)?.index ?? this.text.length;
    }
    if (this.text[this.nextBrace] !== "}") return false;
    this.at = this.nextBrace + 1;
    return true;
  }

  /** A comment that is never closed ends at the next game's tags, so that it costs only its own game. */
  private comment(): Token {
    const start = this.at + 1;
    const end = this.take(COMMENT_END);
    if (end?.[0] === "}") {
      // PDN has no comments within comments, but people write them.
      let inner = this.text.slice(start, this.at).split("{", 100).length - 1;
      while (inner > 0 && this.closeBrace()) inner--;
      return SKIPPED;
    }
    this.at = end?.index ?? this.text.length;
    return this.closeBrace() ? SKIPPED : { kind: "open-comment" };
  }
}
