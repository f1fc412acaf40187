import type { DamasBoard } from "../index.js";

/** Two unrelated odd multipliers give two unrelated hashes: one finds a position's entry, the other confirms it. */
export const INDEX_MULTIPLIER = 0x9e3779b1 | 0;
export const CHECK_MULTIPLIER = 0x85ebca6b | 0;

function stir(hash: number, word: number, multiplier: number): number {
  const product = Math.imul(hash ^ word, multiplier);
  return product ^ (product >>> 15);
}

export function hashOf(board: DamasBoard, multiplier: number): number {
  let hash = stir(board.turn === 0 ? multiplier : ~multiplier, board.ownLow, multiplier);
  hash = stir(stir(hash, 0, multiplier), board.ownHigh, multiplier);
  hash = stir(stir(hash, 0, multiplier), board.foeLow, multiplier);
  hash = stir(stir(hash, 0, multiplier), board.foeHigh, multiplier);
  hash = stir(stir(hash, 0, multiplier), board.kingsLow, multiplier);
  hash = stir(stir(hash, 0, multiplier), board.kingsHigh, multiplier);
  return stir(hash, 0, multiplier);
}
