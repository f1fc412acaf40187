import { setup } from "xstate";
import {
  afterMove,
  everyGame,
  gameAction,
  gameActions,
  gameGuards,
  gameTypes,
  kindIn,
  over,
  situationIn,
  whenOver,
} from "./kit.js";

/** Long enough to follow what came before the computer's throw. */
const COMPUTER_ROLL_MS = 1500;

const nextPhase = [
  { guard: "dieIsNext", target: "rolling" },
  { guard: "pieceToPlace", target: "placing" },
  { target: "moving" },
] as const;

/** For a game that names no machine: each turn's phase follows from its legal moves. */
export default setup({
  types: gameTypes(),
  delays: { computerRoll: COMPUTER_ROLL_MS },
  guards: {
    ...gameGuards,
    dieIsNext: (step) => situationIn(step).isChance,
    computerMayAct: (step) =>
      situationIn(step).ready && !["human", "guest"].includes(situationIn(step).seating.seats[situationIn(step).turn]),
  },
  actions: {
    ...gameActions(),
    namePiece: gameAction(({ event }, { request }) => request({ type: "name-next", kind: kindIn(event) })),
    throwDie: gameAction(({ context }, { emit }) =>
      emit({ type: "throw-die", sides: context.situation.legal.length, again: null }),
    ),
    playDie: gameAction(({ context: { situation }, event }, { request, emit }) => {
      const fallen = event.type === "roll" && situation.legal[event.roll - 1];
      if (!fallen) return;
      emit({ type: "roll", seat: situation.turn, roll: event.roll });
      request({ type: "play", move: fallen.move });
    }),
  },
}).createMachine({
  ...everyGame,
  id: "general",
  on: { ...everyGame.on, name: { guard: "namesAFreePiece", actions: "namePiece" } },
  states: {
    routing: { always: [whenOver, ...nextPhase] },
    placing: { on: { moved: afterMove(nextPhase) } },
    moving: { on: { moved: afterMove(nextPhase) } },
    rolling: {
      after: { computerRoll: { guard: "computerMayAct", actions: "throwDie" } },
      on: {
        tap: { guard: "personMayAct", actions: "throwDie" },
        act: { guard: "personMayAct", actions: "throwDie" },
        "guest-rolls": { actions: "throwDie" },
        roll: { actions: "playDie" },
        moved: afterMove(nextPhase),
      },
    },
    over,
  },
});
