import { existsSync } from "node:fs";
import type { GameList } from "../../src/kit/game-list.js";
import { setupsOf } from "../../src/opponent/solved/setups.js";
import { packagePath } from "../../src/package-path.js";
import { loadGames } from "../../src/plugins/load.js";

/** How a game's levels are measured. A game that needs its own exports it from `bench/strength/ladder.ts`. */
export interface Ladder {
  /** Processor time for a move of `perfect`, where it searches. It is far below the 0.9 s of real play. */
  readonly ms?: number;
  /** Where luck or a forced win leaves fewer steps to tell apart: how many steps apart two must be. */
  readonly stride?: number;
}

export interface Rungs extends Ladder {
  readonly games: GameList;
  readonly setup: string;
}

const PLUGIN_MS = 50;
const EXAMPLES = ["three.js", "pawns.js"].map((file) => packagePath("docs/examples", file));

/** Every set-up of the built-in games and the example plug-ins; with `SETUPS` set, those that match that pattern. */
export async function ladders(): Promise<Rungs[]> {
  const { games } = await loadGames({ files: EXAMPLES });
  const setups = (await setupsOf(games)).filter((setup) => new RegExp(process.env.SETUPS ?? "").test(setup));
  const each = setups.map(async (setup) => {
    const game = games.openGame(setup);
    const own = new URL(`../../src/games/${game.id}/bench/strength/ladder.js`, import.meta.url);
    const ladder: Ladder = existsSync(own) ? (await import(own.href)).ladder(game) : {};
    return { games, setup, ...(games.get(game.id).source && { ms: PLUGIN_MS }), ...ladder };
  });
  return Promise.all(each);
}
