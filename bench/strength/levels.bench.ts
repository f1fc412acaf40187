import { type Level, LEVELS } from "../../src/contracts/opponent.js";
import { openGame } from "../../src/index.js";
import type { Figure } from "../figure.js";
import { describe, levelPlayer, percent, playSeries, type Tally } from "./arena.js";

interface Ladder {
  readonly setup: string;
  /** For easy, medium and perfect, each against the level below. The closer two are, the more it takes. */
  readonly games: readonly [number, number, number];
  /** For a move of `perfect`, where it searches. */
  readonly ms?: number;
}

const LADDERS: readonly Ladder[] = [
  { setup: "quarto", games: [1000, 200, 20] },
  { setup: "chasm players=3", games: [300, 120, 60], ms: 10 },
  { setup: "chasm players=4", games: [300, 120, 60], ms: 10 },
  { setup: "fullend", games: [300, 100, 30], ms: 200 },
  { setup: "ludo players=2", games: [1000, 200, 200], ms: 0.2 },
  { setup: "ludo players=3", games: [600, 150, 150], ms: 0.2 },
  { setup: "ludo players=4", games: [600, 160, 160], ms: 0.2 },
  { setup: "damas", games: [40, 10, 10], ms: 10 },
  { setup: "damas rules=international", games: [40, 10, 10], ms: 10 },
  { setup: "damas rules=english", games: [40, 10, 10], ms: 10 },
];

const PLACING_GAMES = ["kudosu", "quadrangle", "mix3", "quarto", "fullend"];

/** In per cent of the games: how many more the player won than each rival seat did. Equals would score 0. */
function margin(tally: Tally, seats: number): number {
  return percent(tally.won - tally.lost / (seats - 1), tally);
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { setup, games, ms } of LADDERS) {
    const { id, seats } = openGame(setup);
    const budgetOf = (level: Level): number | undefined => (level === "perfect" ? ms : undefined);
    for (const [rung, level] of LEVELS.slice(1).entries()) {
      const [player, rival] = [level, LEVELS[rung]].map((each) => levelPlayer(setup, each, budgetOf(each)));
      const tally = await playSeries(setup, player, rival, { games: games[rung] });
      const budget = budgetOf(level) === undefined ? "" : ` at ${ms} ms a move`;
      const name = `${setup}: ${level}${budget} against ${LEVELS[rung]}`;
      figures.push({ name: `${name} (${describe(tally)})`, value: margin(tally, seats), unit: "% ahead", atLeast: 1 });
      if (level === "easy" && PLACING_GAMES.includes(id)) {
        figures.push({ name, value: percent(tally.lost, tally), unit: "% lost", atLeast: 20 });
      }
    }
  }
  return figures;
}
