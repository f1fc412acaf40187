import type { GameId, Setup } from "../../../kit/game.js";
import type { Model } from "../model.js";
import { chasmModel } from "./chasm.js";
import { daoModel } from "./dao.js";
import { kudosuModel } from "./kudosu.js";
import { miniDamasModel } from "./mini-damas.js";
import { mix3Model, quadrangleModel } from "./rectangles.js";
import { trixModel } from "./trix.js";

const MODELS: Record<GameId, (options: Setup["options"]) => Model | null> = {
  kudosu: kudosuModel,
  quadrangle: ({ tilted }) => quadrangleModel(tilted === "true"),
  mix3: ({ tilted }) => mix3Model(tilted === "true"),
  chasm: ({ players }) => (players === "2" ? chasmModel() : null),
  trix: ({ start }) => trixModel(start === "rows" ? "rows" : "corners"),
  fullend: () => null,
  quarto: () => null,
  dao: ({ rules }) => daoModel(rules === "commercial"),
  ludo: () => null,
  damas: ({ rules }) => (rules === "mini" ? miniDamasModel() : null),
};

/** One set-up for each table. */
export const TABLED_SETUPS: readonly string[] = [
  "kudosu",
  "quadrangle",
  "quadrangle tilted=false",
  "mix3",
  "mix3 tilted=false",
  "chasm players=2",
  "trix",
  "trix start=rows",
  "dao",
  "dao rules=commercial",
  "damas rules=mini",
];

/** Null where the set-up has no table. */
export function modelFor({ id, options }: Setup): Model | null {
  return MODELS[id](options);
}
