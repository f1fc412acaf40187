import { type Step, STEPS, type Value } from "../../src/contracts/opponent.js";
import { evenStep } from "../../src/opponent/even.js";
import type { Figure } from "../figure.js";
import { levelPlayers, playSeries, processorMs } from "./arena.js";
import { ladders, type Rungs } from "./ladders.js";

/** A series has at least the fewest games, and goes on to the most while it has time. */
const GAMES = { fewest: 30, most: 200 };
const SERIES_MS = 3000;
const POINTS: Readonly<Record<Value, number>> = { win: 1, draw: 0.5, loss: 0 };

/** A newcomer who always plays at `step`, against `even`, with the seats alternating. Every game counts. */
async function against(rungs: Rungs, step: Step): Promise<Figure> {
  const game = rungs.games.openGame(rungs.setup);
  const as = await levelPlayers(rungs);
  const results: Value[] = [];
  const end = processorMs() + SERIES_MS;
  const goesOn = ({ length }: Value[]): boolean =>
    length < GAMES.fewest || length % 2 === 1 || (length < GAMES.most && processorMs() < end);
  while (goesOn(results)) {
    const { won, lost } = await playSeries(game, as(step), as(evenStep(results)), { games: 1, first: results.length });
    results.push(won > 0 ? "win" : lost > 0 ? "loss" : "draw");
  }
  return {
    name: `${rungs.setup}: ${step} in ${results.length} games against even, which ends at ${evenStep(results)}`,
    value: (100 * results.reduce((points, result) => points + POINTS[result], 0)) / results.length,
    unit: "% of the points",
    atLeast: 35,
    atMost: 65,
  };
}

/** The first set-up of each game, which is for two. */
export async function* measure(): AsyncGenerator<Figure> {
  const all = await ladders();
  const idOf = ({ games, setup }: Rungs): string => games.openGame(setup).id;
  for (const rungs of all.filter((one) => all.find((other) => idOf(other) === idOf(one)) === one)) {
    for (const step of STEPS) yield against(rungs, step);
  }
}
