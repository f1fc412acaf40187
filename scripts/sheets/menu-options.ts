import { firstPlan, choicesOf } from "../../machines/menu/plans.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { GAME_IDS, GAME_NAMES } from "../../src/built-in.js";
import { words, type Language, type Words } from "./words.js";

const TERMS: Readonly<Record<string, Words | undefined>> = {
  tilted: words("tilted rectangles", "rectángulos inclinados"),
  players: words("players", "jugadores"),
  start: words("start", "salida"),
  rules: words("rules", "reglas"),
  clock: words("clock", "reloj"),
  touch: words("touch and move", "pieza tocada"),
  box: words("box", "caja"),
  piece: words("piece", "pieza"),
  true: words("yes", "sí"),
  false: words("no", "no"),
  off: words("no", "no"),
  corners: words("corners", "esquinas"),
  rows: words("rows", "filas"),
  leaflet: words("leaflet", "folleto"),
  commercial: words("commercial", "comercial"),
  international: words("international", "internacional"),
  english: words("English", "inglesas"),
};

/** Each game's options and their values, in the order in which the menu counts them. The coach always follows. */
export function menuOptions(language: Language): readonly (readonly [game: string, options: string])[] {
  const say = (term: string): string => TERMS[term]?.[language] ?? term;
  return GAME_IDS.flatMap((id) => {
    const options = choicesOf(BUILT_IN_GAMES, firstPlan(BUILT_IN_GAMES, id, null, "basic"))
      .filter(({ name }) => name !== "coach")
      .map(({ name, values }, n) => `(${n + 1}) ${say(name)}: ${values.map(({ value }) => say(value)).join(", ")}`);
    return options.length === 0 ? [] : [[GAME_NAMES[id], options.join("; ")] as const];
  });
}
