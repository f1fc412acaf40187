import type { Ladder } from "../../../../../bench/strength/ladders.js";
import type { Game } from "../../../../kit/game.js";

/** From the rows the game is a short race, in which the seat that starts matters more than one step. */
export function ladder({ setup }: Game): Ladder {
  return setup.options.start === "rows" ? { stride: 2 } : {};
}
