import { setup } from "xstate";
import { afterMove, everyGame, gameActions, gameGuards, gameTypes, over, whenOver } from "./kit.js";

/** Players take turns to carry a piece to another square, until one ends the game. */
export default setup({ types: gameTypes(), guards: gameGuards, actions: gameActions() }).createMachine({
  ...everyGame,
  id: "moving",
  states: {
    routing: { always: [whenOver, { target: "moving" }] },
    moving: { on: { moved: afterMove([{ target: "moving" }]) } },
    over,
  },
});
