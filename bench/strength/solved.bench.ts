import { BUILT_IN_GAMES } from "../../src/games/list.js";
import type { Seat } from "../../src/kit/game.js";
import { type SolvedSetup, solvedSetups } from "../../src/opponent/solved/setups.js";
import type { Figure } from "../figure.js";
import { describe, levelPlayers, playSeries } from "./arena.js";

const GAMES = 1000;

/** The seats for which the start is not lost. */
function fairSeats({ game, newSolver }: SolvedSetup): Seat[] {
  const value = newSolver().value(game.start);
  return [0, 1].filter((seat) => value !== (seat === game.turn(game.start) ? "loss" : "win"));
}

/** How many games `perfect` loses in each of the set-ups, against each of two levels. */
export async function lossesIn(setups: readonly SolvedSetup[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const solved of setups) {
    const setup = solved.game.setup.text;
    const as = await levelPlayers({ setup });
    const seats = fairSeats(solved);
    for (const level of ["random", "medium"] as const) {
      const tally = await playSeries(solved.game, as("perfect"), as(level), { games: GAMES, seats });
      const name = `${setup}: perfect in seat ${seats.join(" and ")} against ${level} (${describe(tally)})`;
      figures.push({ name, value: tally.lost, unit: "lost", atMost: 0 });
    }
  }
  return figures;
}

export async function measure(): Promise<Figure[]> {
  return lossesIn((await solvedSetups(BUILT_IN_GAMES)).filter(({ model }) => model !== null));
}
