import type { Ladder } from "../../../../../bench/strength/ladders.js";
import type { Game } from "../../../../kit/game.js";

export function ladder({ size }: Game): Ladder {
  return size > 4 ? { ms: 20 } : {};
}
