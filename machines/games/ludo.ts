import { assign, enqueueActions } from "xstate";
import type { Square } from "../../src/contracts/board.js";
import type { Move, Seat } from "../../src/kit/game.js";
import type { Choice } from "../asking.js";
import { playRequest } from "../requests.js";
import { rollOffAfter } from "../roll-off.js";
import { hasPeople, isPerson } from "../seating.js";
import { type GameContext, type Situation, answering, everyGame, gameKit, over, whenOver } from "./kit.js";

/** Long enough to read the die before. */
const AFTER_DIE_MS = 1500;
/** Long enough to read the last pawn's square off the lights and find it on the printed sheet. */
const AFTER_PAWN_MS = 3000;
/** Nobody has a turn to prepare for when computers alone play. */
const UNATTENDED_ROLL_MS = 250;
/** The last die of the roll-off stays beside the others this long, so that all see who won. */
const ROLL_OFF_SHOWN_MS = 2500;
/** A weak magnet drops out for about 50 ms; a lift lasts at least 100. */
const LIFT_MS = 75;

function nextInRollOff({ match, rollOff }: Situation): Seat | null {
  return match.ply === 0 ? rollOffAfter(match.game.seats, rollOff).next : null;
}

function personRolls(situation: Situation): boolean {
  const { game, position } = situation.match;
  return isPerson(situation.seating, nextInRollOff(situation) ?? game.turn(position));
}

function computerRollMs({ seating, match: { game, previous } }: Situation): number {
  if (!hasPeople(seating)) return UNATTENDED_ROLL_MS;
  return previous && !game.isChance(previous.position) ? AFTER_PAWN_MS : AFTER_DIE_MS;
}

function pawns({ situation: { match } }: GameContext): Choice[] {
  return match.game
    .legal(match.position)
    .map((move) => ({ shown: { about: "move", keep: match.ply, move }, request: playRequest(match, move) }));
}

function pawnOn({ situation }: GameContext, square: Square | null): Move | undefined {
  const { game, position } = situation.match;
  return game.legal(position).find((move) => {
    const motion = game.motion(position, move);
    return motion.kind === "choose" && motion.square === square;
  });
}

const throwing = {
  initial: "routing",
  states: {
    routing: {
      always: [
        { guard: "personRolls", target: "person" },
        { guard: "isReady", target: "computer" },
        { target: "held" },
      ],
    },
    person: { on: { tap: { actions: "throwDie" }, act: { actions: "throwDie" } } },
    computer: { after: { computerRoll: { actions: "throwDie" } } },
    held: {},
  },
} as const;

export const ludoMachine = gameKit
  .extend({
    delays: {
      computerRoll: ({ context }) => computerRollMs(context.situation),
      rollOffShown: ROLL_OFF_SHOWN_MS,
      lift: LIFT_MS,
    },
    guards: {
      isReady: ({ context }) => context.situation.ready,
      inRollOff: ({ context }) => nextInRollOff(context.situation) !== null,
      dieIsNext: ({ context: { situation } }) => situation.match.game.isChance(situation.match.position),
      personRolls: ({ context }) => personRolls(context.situation),
      decidesRollOff: ({ context: { situation }, event }) =>
        event.type === "roll" && nextInRollOff({ ...situation, rollOff: [...situation.rollOff, event.roll] }) === null,
      liftsAPawnThatCanMove: ({ context, event }) =>
        event.type === "lift" && pawnOn(context, event.square) !== undefined,
      landsAgain: ({ context, event }) => event.type === "land" && event.square === context.lifted,
    },
    actions: {
      throwDie: ({ context, self }) => {
        const roll = context.ports.rollDie();
        if (roll !== null) self.send({ type: "roll", roll });
      },
      showDie: assign(({ context, event }) =>
        event.type === "roll" ? { die: { roll: event.roll, since: context.ports.clock.now() } } : {},
      ),
      countInRollOff: enqueueActions(({ context: { die }, enqueue }) => {
        if (die) enqueue.sendParent({ type: "roll-off", roll: die.roll });
      }),
      playDie: enqueueActions(({ context: { die, situation }, enqueue }) => {
        if (die) enqueue.sendParent(playRequest(situation.match, `r${die.roll}`));
      }),
      noteLift: assign(({ event }) => (event.type === "lift" ? { lifted: event.square } : {})),
      playLifted: enqueueActions(({ context, enqueue }) => {
        const move = pawnOn(context, context.lifted);
        if (move) enqueue.sendParent(playRequest(context.situation.match, move));
      }),
    },
  })
  .createMachine({
    ...everyGame,
    id: "ludo",
    states: {
      routing: {
        always: [
          whenOver,
          { guard: "inRollOff", target: "roll-off" },
          { guard: "dieIsNext", target: "rolling" },
          { guard: "personMayAct", target: "choosing.person" },
          { target: "choosing" },
        ],
      },
      "roll-off": {
        initial: "throwing",
        states: {
          throwing: {
            ...throwing,
            on: {
              roll: [
                { guard: "decidesRollOff", target: "decided", actions: "showDie" },
                { actions: ["showDie", "countInRollOff"] },
              ],
            },
          },
          decided: {
            // The die counts on leaving, since that moves the winner to seat 0.
            exit: "countInRollOff",
            after: { rollOffShown: "#ludo.rolling.held" },
            on: {
              tap: "#ludo.rolling.held",
              act: "#ludo.rolling.held",
              // Only a trace can roll before the seats have moved.
              roll: { target: "#ludo.rolling.held", actions: ["showDie", "playDie"] },
            },
          },
        },
      },
      rolling: { ...throwing, on: { roll: { actions: ["showDie", "playDie"] } } },
      choosing: {
        initial: "computer",
        states: {
          computer: {},
          person: {
            entry: { type: "ask", params: ({ context }) => ({ choices: pawns(context) }) },
            on: { ...answering(), lift: { guard: "liftsAPawnThatCanMove", target: ".lifting", actions: "noteLift" } },
            initial: "waiting",
            states: {
              waiting: {},
              lifting: {
                after: { lift: { actions: "playLifted" } },
                on: { land: { guard: "landsAgain", target: "waiting" } },
              },
            },
          },
        },
      },
      over,
    },
  });

export default ludoMachine;
