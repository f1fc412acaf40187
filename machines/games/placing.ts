import { setup } from "xstate";
import { afterMove, everyGame, gameActions, gameGuards, gameTypes, over, whenOver } from "./kit.js";

/** Players take turns to put a piece down, until one ends the game. */
export default setup({ types: gameTypes(), guards: gameGuards, actions: gameActions() }).createMachine({
  ...everyGame,
  id: "placing",
  states: {
    routing: { always: [whenOver, { target: "placing" }] },
    placing: { on: { moved: afterMove([{ target: "placing" }]) } },
    over,
  },
});
