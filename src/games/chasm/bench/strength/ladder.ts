import type { Ladder } from "../../../../../bench/strength/ladders.js";
import type { Game } from "../../../../kit/game.js";

export function ladder({ seats }: Game): Ladder {
  return seats > 2 ? { ms: 5 } : {};
}
