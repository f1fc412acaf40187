/** What a stored score says of the true one. Zero marks an empty entry. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

/** 6 MB, which a second of search on a fast machine does not quite fill with entries that matter. */
const ENTRIES = 1 << 19;
const WORDS_PER_ENTRY = 3;
const AGES = 256;

/**
 * What the search has learnt about positions, by their hash. Each position has two neighbouring entries to choose
 * from, and takes the one that holds the older or shallower search.
 */
export class TranspositionTable {
  /** Per entry: the check word; score, depth and age; move and bound. */
  private readonly words = new Int32Array(ENTRIES * WORDS_PER_ENTRY);
  private age = 0;

  /** Makes the entries of earlier searches the first to be replaced. */
  beginSearch(): void {
    this.age = (this.age + 1) % AGES;
  }

  /** The position's entry, or -1. */
  find(hash: number, check: number): number {
    const { words } = this;
    const first = firstEntry(hash);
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
      entry = firstEntry(hash);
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
}

function firstEntry(hash: number): number {
  return (hash & (ENTRIES - 2)) * WORDS_PER_ENTRY;
}
