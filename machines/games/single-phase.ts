import type { GameId } from "../../src/kit/game.js";
import { everyGame, gameKit, over, whenOver } from "./kit.js";
import type { GameMachine } from "./game-machine.js";

/** For games in which every turn is alike: the rules and the reader do the rest. */
export function singlePhaseMachine(id: GameId, phase: "placing" | "moving"): GameMachine {
  return gameKit.createMachine({
    ...everyGame,
    id,
    states: {
      routing: { always: [whenOver, { target: phase }] },
      [phase]: {},
      over,
    },
  });
}
