import { setup } from "xstate";
import { afterMove, everyGame, gameAction, gameActions, gameGuards, gameTypes, over, whenOver } from "./kit.js";

const nextPhase = [{ guard: "pieceToPlace", target: "placing" }, { target: "pushing" }] as const;

export default setup({
  types: gameTypes(),
  guards: gameGuards,
  actions: {
    ...gameActions(),
    tellPush: gameAction(({ event }, { emit }) => {
      if (event.type !== "moved" || event.made.motion.kind !== "push") return;
      const { seat, motion, removed } = event.made;
      const squares = motion.line.slice(1);
      if (squares.length > 0) emit({ type: "push", seat, squares });
      for (const piece of removed) emit({ type: "fall", seat, square: squares[squares.length - 1], piece });
    }),
  },
}).createMachine({
  ...everyGame,
  id: "chasm",
  states: {
    routing: { always: [whenOver, ...nextPhase] },
    placing: { on: { moved: afterMove(nextPhase) } },
    pushing: { on: { moved: afterMove([{ target: "pushing" }], "tellPush") } },
    over,
  },
});
