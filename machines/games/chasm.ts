import { everyGame, gameKit, over, whenOver } from "./kit.js";

export const chasmMachine = gameKit.createMachine({
  ...everyGame,
  id: "chasm",
  states: {
    routing: { always: [whenOver, { guard: "pieceToPlace", target: "placing" }, { target: "pushing" }] },
    placing: {},
    pushing: {},
    over,
  },
});

export default chasmMachine;
