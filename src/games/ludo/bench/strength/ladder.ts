import type { Ladder } from "../../../../../bench/strength/ladders.js";

/** The die hides the difference between neighbouring steps. */
export function ladder(): Ladder {
  return { ms: 0.2, stride: 2 };
}
