import { existsSync, writeFileSync } from "node:fs";
import { BUILT_IN_GAMES } from "../src/games/list.js";
import { packagePath } from "../src/package-path.js";
import { drawFilm } from "./animation/draw.js";
import { type Script, film } from "./animation/film.js";

// The README shows the first game that has a script for it.
const scripts = BUILT_IN_GAMES.ids.map((id) => new URL(`../src/games/${id}/print/film.js`, import.meta.url));
const { default: script } = (await import(String(scripts.find(existsSync)))) as { default: Script };
writeFileSync(packagePath("docs", "images", "play.svg"), drawFilm(await film(script)));
