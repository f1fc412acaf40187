import { randomInt } from "node:crypto";
import { seededRandom } from "../kit/random.js";

/** A fair die; with a seed, the same throws every time. */
export function createDie(seed?: number): () => number {
  if (seed === undefined) return () => randomInt(1, 7);
  const random = seededRandom(seed);
  return () => 1 + Math.floor(random() * 6);
}
