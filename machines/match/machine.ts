import { assign } from "xstate";
import type { Move } from "../../src/kit/game.js";
import { GAME_MACHINES } from "../games/index.js";
import { matchKit } from "./actions.js";
import { type MatchContext, initialContext, situationOf } from "./context.js";

const wholeContext = ({ context }: { context: MatchContext }): MatchContext => context;
const apply = { actions: "apply" } as const;
const toGame = { actions: "toGame" } as const;
/** An answer arrives as the same event from the worker and from a trace. */
const takeReply = {
  actions: { type: "takeReply", params: ({ event }: { event: { output: Move } }) => ({ move: event.output }) },
} as const;
const reportFailure = { type: "reportFailure", params: ({ event }: { event: { error: unknown } }) => event } as const;
/** The button and the page while the match asks something. */
const answering = {
  tap: { actions: "showNext" },
  next: { actions: "showNext" },
  hold: { actions: "accept" },
  yes: { actions: "accept" },
  name: { guard: "namesAChoice", actions: "accept" },
} as const;

/** The one owner of the move list. */
export const matchMachine = matchKit.createMachine({
  id: "match",
  context: ({ input, spawn }) => {
    const context = initialContext(input);
    const gameInput = { ports: input.ports, situation: situationOf(context) };
    return { ...context, gameActor: spawn(GAME_MACHINES[input.match.game.id], { input: gameInput }) };
  },
  entry: "begin",
  invoke: {
    src: "watchHands",
    input:
      ({ self }) =>
      (): MatchContext =>
        self.getSnapshot().context as MatchContext,
  },
  type: "parallel",
  on: {
    read: { actions: ["apply", "raiseLifts"] },
    change: { actions: "switchToGame" },
    found: apply,
    lost: apply,
    pause: apply,
    resume: apply,
    propose: apply,
    move: apply,
    "take-back": apply,
    "give-up": apply,
    "time-out": apply,
    "roll-off": apply,
    "name-next": apply,
    allow: apply,
    answer: apply,
    ignore: { actions: ["apply", "toBox"] },
    menu: { actions: "toBox" },
    rematch: { actions: "toBox" },
    coach: { actions: "setCoach" },
    clock: { actions: "saveClock" },
    act: toGame,
    roll: toGame,
  },
  states: {
    turn: {
      initial: "routing",
      on: { reroute: ".routing" },
      states: {
        routing: {
          always: [
            { guard: "isOver", target: "over" },
            { guard: "nobodyHasChoice", target: "waiting" },
            { guard: "personHasChoice", target: "person" },
            { target: "computer" },
          ],
        },
        waiting: {},
        person: {
          type: "parallel",
          states: {
            hint: {
              initial: "idle",
              states: {
                idle: { on: { hint: { guard: "mayHint", target: "thinking" } } },
                thinking: {
                  tags: "thinking",
                  invoke: {
                    src: "findMove",
                    input: wholeContext,
                    onDone: takeReply,
                    onError: { target: "idle", actions: reportFailure },
                  },
                  on: { reply: { guard: "isLegalReply", target: "idle", actions: ["suggest", "announceReply"] } },
                },
              },
            },
            coach: {
              initial: "idle",
              states: {
                idle: { always: { guard: "wantsMarks", target: "marking" } },
                marking: {
                  invoke: {
                    src: "findMarks",
                    input: wholeContext,
                    onDone: { target: "idle", actions: assign({ marks: ({ event }) => event.output }) },
                    onError: {
                      target: "idle",
                      actions: [assign({ marks: {} }), reportFailure],
                    },
                  },
                },
              },
            },
          },
        },
        computer: {
          initial: "routing",
          on: { reply: { guard: "isLegalReply", target: ".routing", actions: ["suggest", "announceReply"] } },
          states: {
            routing: {
              always: [
                { guard: "replyNeedsHand", target: "awaitingHand" },
                { guard: "hasReply", target: "showing" },
                { target: "thinking" },
              ],
            },
            thinking: {
              tags: "thinking",
              invoke: {
                src: "findMove",
                input: wholeContext,
                onDone: takeReply,
                onError: { target: "failed", actions: reportFailure },
              },
            },
            failed: { after: { retry: "thinking" } },
            awaitingHand: { entry: "awaitHand" },
            showing: { after: { replyShown: { actions: "playReply" } } },
          },
        },
        over: {
          initial: "routing",
          states: {
            routing: { always: [{ guard: "wantsLesson", target: "reviewing" }, { target: "done" }] },
            reviewing: {
              invoke: {
                src: "findLesson",
                input: wholeContext,
                onDone: { target: "done", actions: assign({ lesson: ({ event }) => event.output }) },
                onError: { target: "done", actions: reportFailure },
              },
            },
            done: {},
          },
        },
      },
    },
    question: {
      initial: "none",
      on: { "long-hold": toGame, lift: toGame },
      states: {
        none: {
          always: { guard: "readerAsks", target: "reader" },
          on: {
            tap: [{ guard: "meansANamedPiece", target: "renaming" }, toGame],
            rename: { guard: "meansANamedPiece", target: "renaming" },
            name: [{ guard: "meansANamedPiece", actions: "rename" }, toGame],
            hold: toGame,
            next: toGame,
            yes: toGame,
          },
        },
        reader: {
          entry: "askForReader",
          exit: "stopAsking",
          always: { guard: "readerMovedOn", target: "none" },
          on: answering,
        },
        renaming: {
          entry: "askAboutName",
          exit: "stopAsking",
          on: {
            ...answering,
            lift: { guard: "meansANamedPiece", actions: "askAboutName" },
            "long-hold": "none",
            reroute: "none",
          },
        },
      },
    },
  },
});
