/** What a stored score says of the true one. Zero marks an empty entry. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

const WORDS_PER_ENTRY = 3;
const AGES = 256;

/**
 * What the search has learnt about positions, by their hash. Each position has two neighbouring entries to choose
 * from, and takes the one that holds the older or shallower search.
 */
export class TranspositionTable {
  /** Per entry: the check word; score, depth and age; move and bound. */
  private readonly words: Int32Array;
  private age = 0;

  /** `entries` is a power of two. Each takes 12 bytes. */
  constructor(private readonly entries: number) {
    this.words = new Int32Array(entries * WORDS_PER_ENTRY);
  }

  /** Makes the entries of earlier searches the first to be replaced. */
  beginSearch(): void {
    this.age = (this.age + 1) % AGES;
  }

  /** The position's entry, or -1. */
  find(hash: number, check: number): number {
    const { words } = this;
    const first = this.firstEntry(hash);
    if (words[first] === check) return first;
    return words[first + WORDS_PER_ENTRY] === check ? first + WORDS_PER_ENTRY : -1;
  }

  score(entry: number): number {
    return this.words[entry + 1] >> 16;
  }

  depth(entry: number): number {
    return (this.words[entry + 1] >> 8) & 255;
  }

  move(entry: number): number {
    return this.words[entry + 2] >> 2;
  }

  bound(entry: number): number {
    return this.words[entry + 2] & EXACT;
  }

  store(hash: number, check: number, depth: number, score: number, bound: number, move: number): void {
    const { words } = this;
    let entry = this.find(hash, check);
    if (entry < 0) {
      entry = this.firstEntry(hash);
      if (this.worth(entry) > this.worth(entry + WORDS_PER_ENTRY)) entry += WORDS_PER_ENTRY;
    } else if (this.worth(entry) > depth + 2 && bound !== EXACT) {
      return;
    }
    words[entry] = check;
    words[entry + 1] = (score << 16) | (depth << 8) | this.age;
    words[entry + 2] = (move << 2) | bound;
  }

  private worth(entry: number): number {
    return (this.words[entry + 1] & (AGES - 1)) === this.age ? this.depth(entry) : -1;
  }

  private firstEntry(hash: number): number {
    return (hash & (this.entries - 2)) * WORDS_PER_ENTRY;
  }
}
