import type { GameDefinition } from "./definition.js";

export function defineGame<Position>(definition: GameDefinition<Position>): GameDefinition<Position> {
  return definition;
}
