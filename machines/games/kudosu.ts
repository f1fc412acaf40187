import { setup } from "xstate";
import { afterMove, everyGame, gameAction, gameActions, gameGuards, gameTypes, kindIn, over, whenOver } from "./kit.js";

const nextPhase = [{ guard: "needsName", target: "naming" }, { target: "placing" }] as const;

export default setup({
  types: gameTypes(),
  guards: gameGuards,
  actions: {
    ...gameActions(),
    nameWood: gameAction(({ event }, { request }) => request({ type: "name-next", kind: kindIn(event) })),
    forgetWood: gameAction((_, { request }) => request({ type: "name-next", kind: null })),
  },
}).createMachine({
  ...everyGame,
  id: "kudosu",
  states: {
    routing: { always: [whenOver, ...nextPhase] },
    naming: {
      entry: ["forgetWood", "askWhichPiece"],
      exit: "stopAsking",
      on: { chosen: { target: "placing", actions: "nameWood" }, moved: afterMove(nextPhase) },
    },
    placing: {
      on: {
        name: { guard: "namesAFreePiece", actions: "nameWood" },
        // The hint may be for another wood, so the piece is asked about once it is placed.
        tap: { actions: ["forgetWood", "askForHint"] },
        moved: afterMove(nextPhase),
      },
    },
    over,
  },
});
