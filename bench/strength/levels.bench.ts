import { type Level, NAMED_STEPS, STEPS } from "../../src/contracts/opponent.js";
import type { Figure } from "../figure.js";
import { describe, levelPlayers, percent, playSeries, processorMs, type Tally } from "./arena.js";
import { ladders, type Rungs } from "./ladders.js";

/** A series goes on in rounds that grow, until the lead is this many standard errors or its time is used up. */
const CLEAR_LEAD = 3;
const FIRST_GAMES = 12;
const SERIES_MS = 10_000;
const GAMES_AGAINST_RANDOM = 300;

/** How many more games the player won than each rival seat did. Equals would score 0. */
function lead({ won, lost }: Tally, seats: number): number {
  return won - lost / (seats - 1);
}

async function untilClear(rungs: Rungs, stronger: Level, weaker: Level): Promise<Figure> {
  const game = rungs.games.openGame(rungs.setup);
  const as = await levelPlayers(rungs);
  const tally = { games: 0, won: 0, drawn: 0, lost: 0 };
  const errors = (): number => lead(tally, game.seats) / Math.sqrt((tally.won + tally.lost) / (game.seats - 1) || 1);
  for (const end = processorMs() + SERIES_MS; errors() < CLEAR_LEAD && processorMs() < end;) {
    const games = FIRST_GAMES * Math.ceil((tally.games + 1) / (4 * FIRST_GAMES));
    const round = await playSeries(game, as(stronger), as(weaker), { games, first: tally.games });
    for (const count of ["games", "won", "drawn", "lost"] as const) tally[count] += round[count];
  }
  const name = `${rungs.setup}: ${stronger} against ${weaker} (${describe(tally)}; ${errors().toFixed(1)} standard errors)`;
  return { name, value: percent(lead(tally, game.seats), tally), unit: "% ahead", atLeast: 1 };
}

/** A child should beat `easy`, so in the short games that fill a board even a random mover does now and then. */
async function easyLosses(rungs: Rungs): Promise<Figure[]> {
  const game = rungs.games.openGame(rungs.setup);
  if (game.repeats || game.isChance(game.start)) return [];
  const as = await levelPlayers(rungs);
  const tally = await playSeries(game, as("easy"), as("random"), { games: GAMES_AGAINST_RANDOM });
  const name = `${rungs.setup}: easy (${NAMED_STEPS.easy}) against random`;
  return [{ name, value: percent(tally.lost, tally), unit: "% lost", atLeast: 20 }];
}

export async function* measure(): AsyncGenerator<Figure> {
  for (const rungs of await ladders()) {
    const { stride = 1 } = rungs;
    for (let step = stride; step < STEPS.length; step++) yield untilClear(rungs, STEPS[step], STEPS[step - stride]);
    yield* await easyLosses(rungs);
  }
}
