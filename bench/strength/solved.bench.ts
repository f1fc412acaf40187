import { openGame, type Seat, startMatch } from "../../src/index.js";
import { expertFor } from "../../src/opponent/experts.js";
import { TABLED_SETUPS } from "../../src/opponent/solved/models/index.js";
import { neverStop } from "../../src/opponent/time.js";
import type { Figure } from "../figure.js";
import { describe, levelPlayer, playSeries } from "./arena.js";

const GAMES = 1000;

/** The seats for which the start is not lost. */
function fairSeats(setup: string): Seat[] {
  const game = openGame(setup);
  const expert = expertFor(game);
  const effort = { random: () => 0, shouldStop: neverStop };
  return [0, 1].filter((seat) => expert.value(startMatch(game), seat, effort) !== "loss");
}

/** How many games `perfect` loses in each of the set-ups, against each of two levels. */
export async function lossesIn(setups: readonly string[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const setup of setups) {
    const perfect = levelPlayer(setup, "perfect");
    const seats = fairSeats(setup);
    for (const level of ["random", "medium"] as const) {
      const tally = await playSeries(setup, perfect, levelPlayer(setup, level), { games: GAMES, seats });
      const name = `${setup}: perfect in seat ${seats.join(" and ")} against ${level} (${describe(tally)})`;
      figures.push({ name, value: tally.lost, unit: "lost", atMost: 0 });
    }
  }
  return figures;
}

export function measure(): Promise<Figure[]> {
  return lossesIn(TABLED_SETUPS);
}
