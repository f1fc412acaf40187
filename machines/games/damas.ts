import { assign, enqueueActions } from "xstate";
import type { Square } from "../../src/contracts/board.js";
import type { Match, Move } from "../../src/kit/game.js";
import { type GameContext, everyGame, gameKit, over, personToMove, request, whenOver } from "./kit.js";

/** How much thinking time a pulled plug can give back. Only a running clock writes to the disk. */
const CLOCK_SAVE_MS = 10_000;

export function clockLimitMs({ game }: Match): number | null {
  const seconds = Number(game.setup.options.clock);
  return seconds > 0 ? seconds * 1000 : null;
}

function usedMs({ clockZero, ports }: GameContext): number {
  return clockZero === null ? 0 : Math.round(ports.clock.now() - clockZero);
}

function leftMs(context: GameContext): number {
  return (clockLimitMs(context.situation.match) ?? Infinity) - usedMs(context);
}

function movesFrom({ game, position }: Match, square: Square): Move[] {
  return game.legal(position).filter((move) => {
    const motion = game.motion(position, move);
    return motion.kind === "carry" && motion.from === square;
  });
}

const turn = {
  type: "parallel",
  states: {
    piece: {
      initial: "free",
      states: {
        free: {
          always: { guard: "alreadyTouched", target: "touched" },
          on: { lift: { guard: "bindsToPiece", target: "touched", actions: "allowOnlyThatPiece" } },
        },
        touched: {},
      },
    },
    clock: {
      initial: "routing",
      states: {
        routing: { always: [{ guard: "clockRuns", target: "running" }, { target: "stopped" }] },
        stopped: {},
        running: {
          entry: "startClock",
          exit: ["saveClock", "stopClock"],
          initial: "ticking",
          states: {
            ticking: {
              after: {
                clockStep: [
                  { guard: "timeIsUp", actions: request({ type: "time-out" }) },
                  { target: "ticking", reenter: true, actions: "saveClock" },
                ],
              },
            },
          },
        },
      },
    },
  },
} as const;

export const damasMachine = gameKit
  .extend({
    delays: { clockStep: ({ context }) => Math.max(0, Math.min(CLOCK_SAVE_MS, leftMs(context))) },
    guards: {
      mustCapture: ({ context }) => {
        const { game, position } = context.situation.match;
        const motion = game.motion(position, game.legal(position)[0]);
        return motion.kind === "carry" && motion.victims.length > 0;
      },
      alreadyTouched: ({ context }) => context.situation.allowed !== null,
      bindsToPiece: ({ context: { situation }, event }) =>
        event.type === "lift" &&
        situation.match.game.setup.options.touch === "true" &&
        situation.ready &&
        personToMove(situation) &&
        movesFrom(situation.match, event.square).length > 0,
      // The computer is not timed: it would lose for the slowness of the hand that moves for it.
      clockRuns: ({ context: { situation } }) =>
        clockLimitMs(situation.match) !== null && situation.ready && personToMove(situation),
      timeIsUp: ({ context }) => leftMs(context) <= 0,
    },
    actions: {
      allowOnlyThatPiece: enqueueActions(({ context, event, enqueue }) => {
        if (event.type !== "lift") return;
        enqueue.sendParent({ type: "allow", moves: movesFrom(context.situation.match, event.square) });
      }),
      startClock: assign(({ context }) => ({ clockZero: context.ports.clock.now() - context.situation.clockUsedMs })),
      saveClock: enqueueActions(({ context, enqueue }) => {
        enqueue.sendParent({ type: "clock", usedMs: usedMs(context), match: context.situation.match });
      }),
      stopClock: assign({ clockZero: null }),
    },
  })
  .createMachine({
    ...everyGame,
    id: "damas",
    states: {
      routing: { always: [whenOver, { guard: "mustCapture", target: "capturing" }, { target: "moving" }] },
      moving: turn,
      capturing: turn,
      over,
    },
  });

export default damasMachine;
