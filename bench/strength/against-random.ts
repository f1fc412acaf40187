import { openGame } from "../../src/built-in.js";
import type { Figure } from "../figure.js";
import { describe, levelPlayers, percent, playSeries } from "./arena.js";

export interface Rout {
  readonly setup: string;
  readonly games: number;
  /** For a move. It is far below the second that a reply may take, to keep the series short. */
  readonly ms: number;
  readonly atLeast?: number;
}

/** How often `perfect` wins where all the other seats move at random. */
export async function againstRandom(series: readonly Rout[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { setup, games, ms, atLeast } of series) {
    const as = await levelPlayers({ setup, ms });
    const tally = await playSeries(openGame(setup), as("perfect"), as("random"), { games });
    const name = `${setup}: perfect at ${ms} ms a move against random (${describe(tally)})`;
    figures.push({ name, value: percent(tally.won, tally), unit: "% won", atLeast });
  }
  return figures;
}
