import { WORD_BITS } from "./cells.js";

const BITS = WORD_BITS;
const WORDS_PER_MOVE = 3;
const CROWNS = 1 << 20;
const FIRST_CAPACITY = 1024;

/** The moves of every ply of a search in one array, each known by its index. Squares are cells. */
export class MoveStack {
  /** The index after the last move. */
  end = 0;
  private words = new Int32Array(FIRST_CAPACITY * WORDS_PER_MOVE);

  push(from: number, to: number, victimCount: number, victimsLow: number, victimsHigh: number): void {
    const at = this.end++ * WORDS_PER_MOVE;
    if (at === this.words.length) this.words = doubled(this.words);
    const { words } = this;
    words[at] = from | (to << 6) | (victimCount << 12);
    words[at + 1] = victimsLow;
    words[at + 2] = victimsHigh;
  }

  /** Says that the last move pushed crowns its man on the way. */
  crownLast(): void {
    this.words[(this.end - 1) * WORDS_PER_MOVE] |= CROWNS;
  }

  /** A plain step from each cell of a set. */
  pushSteps(low: number, high: number, step: number): void {
    let { end } = this;
    if ((end + 2 * BITS) * WORDS_PER_MOVE > this.words.length) this.words = doubled(this.words);
    const { words } = this;
    for (let bits = low, last = 31; last <= 31 + BITS; bits = high, last += BITS) {
      for (; bits !== 0; bits &= bits - 1) {
        const from = last - Math.clz32(bits & -bits);
        const at = Math.imul(end++, WORDS_PER_MOVE);
        words[at] = from | ((from + step) << 6);
        words[at + 1] = 0;
        words[at + 2] = 0;
      }
    }
    this.end = end;
  }

  from(move: number): number {
    return this.words[move * WORDS_PER_MOVE] & 63;
  }

  to(move: number): number {
    return (this.words[move * WORDS_PER_MOVE] >> 6) & 63;
  }

  victimCount(move: number): number {
    return (this.words[move * WORDS_PER_MOVE] >> 12) & 63;
  }

  /** Whether its man is crowned on the way, wherever it ends. */
  crowns(move: number): boolean {
    return (this.words[move * WORDS_PER_MOVE] & CROWNS) !== 0;
  }

  victimsLow(move: number): number {
    return this.words[move * WORDS_PER_MOVE + 1];
  }

  victimsHigh(move: number): number {
    return this.words[move * WORDS_PER_MOVE + 2];
  }
}

export function doubled(words: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(words.length * 2);
  larger.set(words);
  return larger;
}
