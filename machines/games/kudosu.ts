import { enqueueActions } from "xstate";
import type { Choice } from "../asking.js";
import { type GameContext, answering, everyGame, gameKit, over, personToMove, request, whenOver } from "./kit.js";
import { pieceChoices } from "./piece-choices.js";

function woods({ situation }: GameContext): Choice[] {
  return pieceChoices(situation.match, ({ kind }) => ({ type: "name-next", kind }));
}

const forgetWood = request({ type: "name-next", kind: null });

export const kudosuMachine = gameKit
  .extend({
    guards: {
      namesAWood: ({ context, event }) =>
        event.type === "name" &&
        personToMove(context.situation) &&
        woods(context).some(({ request }) => request.type === "name-next" && request.kind === event.kind),
    },
    actions: {
      nameWood: enqueueActions(({ event, enqueue }) => {
        if (event.type === "name") enqueue.sendParent({ type: "name-next", kind: event.kind });
      }),
    },
  })
  .createMachine({
    ...everyGame,
    id: "kudosu",
    states: {
      routing: { always: [whenOver, { guard: "needsName", target: "naming" }, { target: "placing" }] },
      naming: {
        entry: [forgetWood, { type: "ask", params: ({ context }) => ({ choices: woods(context) }) }],
        on: answering("placing"),
      },
      placing: {
        entry: "stopAsking",
        on: {
          name: { guard: "namesAWood", actions: "nameWood" },
          // The hint may be for another wood, so the piece is asked about once it is placed.
          tap: { actions: [forgetWood, request({ type: "hint" })] },
        },
      },
      over,
    },
  });

export default kudosuMachine;
