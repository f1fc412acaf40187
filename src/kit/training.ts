import type { GameDefinition } from "./definition.js";
import type { Game } from "./game.js";

/** Whether a win can be proven by trying every move: they can be listed, and no die is thrown. */
export function hasPuzzles(game: Game): boolean {
  return game.seats > 1 && !game.tooManyMoves && !game.isChance(game.start);
}

export function lessonSetup({ id, lesson }: GameDefinition): string {
  return lesson?.options ? `${id} ${lesson.options}` : id;
}
