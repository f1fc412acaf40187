import type { Game } from "../../kit/game.js";
import { modelFor } from "./models/index.js";
import { QuartoSolver } from "./quarto/solver.js";
import type { Quarto } from "./quarto/turns.js";
import type { Solver } from "./solver.js";
import { TableSolver } from "./table-solver.js";

export type { Effort, MoveValue, Solution, Solver } from "./solver.js";

/** Null where the set-up is not solved. The solver owns its table, which goes when the solver does. */
export function solverFor(game: Game): Solver | null {
  if (game.id === "quarto") return new QuartoSolver(game as Quarto);
  const model = modelFor(game.setup);
  return model && new TableSolver(game, model);
}
