import { readPacked, saveTable } from "../../../opponent/solved/score-table.js";
import type { DamasRules } from "../rules.js";

/**
 * A word for each feature: first all of them for a board with no king, then all for one with a king. The high half of
 * a word is the worth on a full board and the low half that on an empty one, so one sum adds up both.
 */
export type Weights = Int32Array;

/** Weights count in this many parts of a hundredth of a man. */
export const PARTS = 2;

export function packWeight(early: number, late: number): number {
  return (Math.round(early) << 16) + Math.round(late);
}

/** Rules that move and capture alike share their weights. */
export function weightsName({ size, kingsFly, menCaptureBackwards }: DamasRules): string {
  return `damas-weights-${size}-${kingsFly ? "flying" : "short"}-${menCaptureBackwards ? "backward" : "forward"}`;
}

/** The file holds the lowest byte of every word, then the next, and so on, which packs better. */
export function saveWeights(name: string, weights: Weights): void {
  const bytes = new Uint8Array(4 * weights.length);
  weights.forEach((word, index) => {
    for (let byte = 0; byte < 4; byte++) bytes[byte * weights.length + index] = (word + 0x80808080) >> (8 * byte);
  });
  saveTable(name, bytes);
}

export function loadWeights(name: string): Weights {
  const bytes = readPacked(name);
  const count = bytes.length / 4;
  const weights = new Int32Array(count);
  for (let index = 0; index < count; index++) {
    const low = bytes[index] | (bytes[count + index] << 8);
    weights[index] = (low | (bytes[2 * count + index] << 16) | (bytes[3 * count + index] << 24)) - 0x80808080;
  }
  return weights;
}
