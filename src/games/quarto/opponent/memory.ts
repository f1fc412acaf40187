import { countBits } from "../../../opponent/solved/bitboard.js";

/** 2^18 entries of 16 bytes: 4 MB. A larger table saves nodes and loses as much to cache misses. */
const INDEX_BITS = 18;
const WORDS = 4;

export const UNKNOWN = -1;

/**
 * The transposition table. Entries hold the whole key, four words, so a hit is never a false one.
 * The stock is the low half of `pieces`, and the answer is kept in the lowest bit beside `question`.
 */
export class Memory {
  private readonly entries = new Int32Array(WORDS << INDEX_BITS);

  /** The first of the two entries in which the key may be. */
  slotOf(rows: number, columns: number, pieces: number, question: number): number {
    let hash = Math.imul(rows, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ columns, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ pieces, 0xc2b2ae35);
    hash = Math.imul(hash ^ (hash >>> 16) ^ question, 0x27d4eb2f);
    return (hash >>> (32 - INDEX_BITS)) * WORDS;
  }

  /** 1, 0 or `UNKNOWN`. */
  recall(slot: number, rows: number, columns: number, pieces: number, question: number): number {
    const { entries } = this;
    for (let way = 0; way <= WORDS; way += WORDS) {
      const at = slot ^ way;
      const same = entries[at] === rows && entries[at + 1] === columns && entries[at + 2] === pieces;
      if (same && entries[at + 3] >> 1 === question) return entries[at + 3] & 1;
    }
    return UNKNOWN;
  }

  /** Replaces the entry with the smaller stock, which was the cheaper to work out. */
  keep(slot: number, rows: number, columns: number, pieces: number, question: number, answer: boolean): void {
    const { entries } = this;
    const other = slot ^ WORDS;
    const at = countBits(entries[slot + 2] & 0xffff) > countBits(entries[other + 2] & 0xffff) ? other : slot;
    entries[at] = rows;
    entries[at + 1] = columns;
    entries[at + 2] = pieces;
    entries[at + 3] = (question << 1) | (answer ? 1 : 0);
  }
}
