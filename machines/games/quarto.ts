import { enqueueActions } from "xstate";
import { type Choice, isOfKind } from "../asking.js";
import { playRequest } from "../requests.js";
import { type GameContext, answering, everyGame, gameKit, over, personToMove, whenOver } from "./kit.js";
import { pieceChoices } from "./piece-choices.js";

function freePieces({ situation: { match } }: GameContext): Choice[] {
  return pieceChoices(match, (_, move) => playRequest(match, move));
}

export const quartoMachine = gameKit
  .extend({
    guards: {
      namesAFreePiece: ({ context, event }) =>
        event.type === "name" && personToMove(context.situation) && freePieces(context).some(isOfKind(event.kind)),
    },
    actions: {
      giveNamed: enqueueActions(({ context, event, enqueue }) => {
        const choice = event.type === "name" && freePieces(context).find(isOfKind(event.kind));
        if (choice) enqueue.sendParent(choice.request);
      }),
    },
  })
  .createMachine({
    ...everyGame,
    id: "quarto",
    states: {
      routing: {
        always: [
          whenOver,
          { guard: "pieceToPlace", target: "placing" },
          { guard: "needsName", target: "giving.byButton" },
          { target: "giving" },
        ],
      },
      giving: {
        initial: "byHand",
        states: {
          byHand: { on: { name: { guard: "namesAFreePiece", actions: "giveNamed" } } },
          byButton: {
            entry: { type: "ask", params: ({ context }) => ({ choices: freePieces(context) }) },
            on: answering(),
          },
        },
      },
      placing: {},
      over,
    },
  });

export default quartoMachine;
