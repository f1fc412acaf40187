import type { DamasBoard } from "../board.js";

// Two unrelated hashes: one finds a position's entry, the other confirms it. The words are mixed side by side, since
// a chain of multiplications would keep the processor waiting.

function mixed(word: number, first: number, second: number): number {
  const product = Math.imul(word, first);
  return Math.imul(product ^ (product >>> 15), second);
}

export function indexHash({ turn, ownLow, ownHigh, foeLow, foeHigh, kingsLow, kingsHigh }: DamasBoard): number {
  const own = mixed(ownLow + turn, 0x9e3779b1, 0x2c1b3c6d) + mixed(ownHigh, 0x85ebca6b, 0x297a2d39);
  const foe = mixed(foeLow, 0xc2b2ae35, 0x7feb352d) + mixed(foeHigh, 0x27d4eb2f, 0x846ca68b);
  const sum = (own + foe + mixed(kingsLow, 0x165667b1, 0x21f0aaad) + mixed(kingsHigh, 0xd35a2d97, 0x735a2d97)) | 0;
  return sum ^ (sum >>> 16);
}

export function checkHash({ turn, ownLow, ownHigh, foeLow, foeHigh, kingsLow, kingsHigh }: DamasBoard): number {
  const own = mixed(ownLow + turn, 0xed5ad4bb, 0xac4c1b51) + mixed(ownHigh, 0x31848bab, 0xa812d533);
  const foe = mixed(foeLow, 0xb278e4ad, 0x68e31da5) + mixed(foeHigh, 0x1b56c4e9, 0xb5297a4d);
  return (own + foe + mixed(kingsLow, 0xcc9e2d51, 0x1b873593) + mixed(kingsHigh, 0xe6546b65, 0x5bd1e995)) | 0;
}
