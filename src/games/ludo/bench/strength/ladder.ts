import type { Ladder } from "../../../../../bench/strength/ladders.js";

export function ladder(): Ladder {
  return { ms: 0.2 };
}
