import type { Game, GameId } from "../kit/game.js";
import { chasmExpert } from "./chasm/search.js";
import { damasExpert } from "./damas/expert.js";
import type { Expert } from "./expert.js";
import { fullendExpert } from "./fullend/search.js";
import { ludoExpert } from "./ludo/search.js";
import { solvedExpert } from "./solved-expert.js";
import { solverFor } from "./solved/index.js";

/** The search for the set-ups that have no solver; null for a game that is solved under every option. */
const SEARCHES: Readonly<Record<GameId, ((game: Game) => Expert) | null>> = {
  kudosu: null,
  quadrangle: null,
  mix3: null,
  chasm: chasmExpert,
  trix: null,
  fullend: fullendExpert,
  quarto: null,
  dao: null,
  ludo: ludoExpert,
  damas: damasExpert,
};

/** Loads what the game needs. Nothing is cached here: the tables last as long as the caller keeps the expert. */
export function expertFor(game: Game, { patient = false } = {}): Expert {
  const solver = solverFor(game);
  if (solver !== null) return solvedExpert(solver, patient);
  const search = SEARCHES[game.id];
  if (search === null) throw new Error(`There is neither a solver nor a search for ${game.setup.text}.`);
  return search(game);
}
