import type { GameList } from "../../kit/game-list.js";
import type { Game } from "../../kit/game.js";
import type { Model } from "./model.js";
import type { SolvedOpponent } from "./opponents.js";
import type { Solver } from "./solver.js";

export interface SolvedSetup {
  readonly game: Game;
  /** Null where the solver searches. */
  readonly model: Model | null;
  readonly tables: ReturnType<SolvedOpponent["tables"]>;
  /** Each has its own table, not yet loaded. */
  newSolver(): Solver;
}

/** Null where the set-up has no solver. */
export async function solvedSetup(games: GameList, setup: string): Promise<SolvedSetup | null> {
  const game = games.openGame(setup);
  const opponent = (await games.get(game.id).opponent?.())?.default as Partial<SolvedOpponent> | undefined;
  if (!opponent?.solverOf?.(game)) return null;
  const solved = opponent as SolvedOpponent;
  return {
    game,
    model: solved.modelOf?.(game.setup) ?? null,
    tables: solved.tables(game.setup),
    newSolver: () => solved.solverOf(game) as Solver,
  };
}

/** The set-ups of all the games that play differently. */
export async function setupsOf(games: GameList): Promise<string[]> {
  const each = games.definitions.map(async ({ id, opponent }) => (await opponent?.())?.default.setups ?? [id]);
  return (await Promise.all(each)).flat();
}

export async function solvedSetups(games: GameList): Promise<SolvedSetup[]> {
  const all = await Promise.all((await setupsOf(games)).map((setup) => solvedSetup(games, setup)));
  return all.filter((solved) => solved !== null);
}
