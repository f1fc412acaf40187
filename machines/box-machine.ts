import { type ActorRefFrom, assign, enqueueActions, setup, stateIn } from "xstate";
import type { ProfileName, Sensor } from "../src/contracts/board.js";
import type { HardwareEvent } from "../src/contracts/hardware.js";
import type { MatchCommand } from "../src/contracts/box.js";
import type { MenuAction, Notice, View } from "../src/contracts/view.js";
import type { Move } from "../src/kit/game.js";
import { Board } from "./board.js";
import { type Gesture, gestureOf } from "./gesture.js";
import { type MatchEvent, type OpenedMatch, outcomeOf } from "./match/context.js";
import { matchMachine } from "./match/machine.js";
import { beginMatch } from "./match/opening.js";
import { latestNaming } from "./match/renaming.js";
import { beforeLastDecision } from "./match/retreat.js";
import { type MenuChoice, type MenuInput, menuMachine } from "./menu/machine.js";
import type { Ports } from "./ports.js";
import { seatedFrom } from "./seating.js";

/** Time enough to walk to the box, and short enough not to leave a door open. */
const PAIRING_MS = 30_000;
/** So that a test left on by a page that has gone does not hide the game for good. */
const LED_TEST_MS = 120_000;
/** Nothing reports the end of line noise, so this much quiet counts as its end. */
const NOISE_OVER_MS = 60_000;

export interface BoxInput {
  readonly ports: Ports;
  readonly profile: ProfileName;
  readonly dimAfterMs: number;
  readonly ignored: readonly Sensor[];
}

export interface BoxContext extends BoxInput, Pick<View, "link" | "pressedSince" | "notices"> {
  readonly board: Board;
  readonly match: ActorRefFrom<typeof matchMachine> | null;
  readonly touchedAt: number;
  readonly overlaySince: number;
  readonly answerPairing: ((paired: boolean) => void) | null;
}

export type BoxEvent =
  | HardwareEvent
  | Gesture
  | MenuChoice
  | { readonly type: "open"; readonly opened: OpenedMatch }
  | { readonly type: "command"; readonly command: MatchCommand }
  | { readonly type: "menu" | "rematch" | "cancel-pairing" }
  | { readonly type: "ignore"; readonly sensor: Sensor }
  | { readonly type: "led-test"; readonly on: boolean }
  | { readonly type: "pair"; readonly answer: (paired: boolean) => void }
  | { readonly type: "notice"; readonly source: Notice["source"]; readonly message: string | null }
  | { readonly type: "reply"; readonly move: Move }
  | { readonly type: "roll"; readonly roll: number };

function menuInput({ ports, profile, match: actor }: BoxContext): MenuInput {
  if (!actor) return { ports, profile, first: [], last: [] };
  const { context } = actor.getSnapshot();
  const rename: MenuAction[] = latestNaming(context.match, context.seating) ? ["rename"] : [];
  if (!outcomeOf(context)) return { ports, profile, first: ["continue", "take-back", "give-up"], last: rename };
  const takeBack: MenuAction[] =
    context.ending || beforeLastDecision(context.match, context.seating) ? ["take-back"] : [];
  return { ports, profile, first: [], last: [...takeBack, ...rename] };
}

function msUntilDim({ touchedAt, board, dimAfterMs, ports }: BoxContext): number {
  return Math.ceil(Math.max(touchedAt, board.touch?.since ?? 0) + dimAfterMs - ports.clock.now());
}

const boxKit = setup({
  types: { context: {} as BoxContext, events: {} as BoxEvent, input: {} as BoxInput },
  actors: { match: matchMachine, menu: menuMachine },
  delays: { dim: ({ context }) => Math.max(0, msUntilDim(context)), pairing: PAIRING_MS, ledTest: LED_TEST_MS },
  guards: {
    hasMatch: ({ context }) => context.match !== null,
    isIdle: ({ context }) => msUntilDim(context) <= 0,
    turnsOn: ({ event }) => event.type === "led-test" && event.on,
  },
  actions: {
    noteTouch: assign(({ context }) => ({ touchedAt: context.ports.clock.now() })),
    trackLink: assign(({ event }) =>
      event.type === "lost"
        ? { link: { problem: event.problem, message: event.message }, pressedSince: null }
        : { link: null },
    ),
    trackButton: enqueueActions(({ context: { pressedSince }, event, enqueue }) => {
      enqueue.assign({ pressedSince: event.type === "press" ? event.at : null });
      if (event.type === "release" && pressedSince !== null) enqueue.raise(gestureOf(event.at - pressedSince));
    }),
    trackNotice: enqueueActions(({ context: { notices, ports }, event, enqueue }) => {
      if (event.type !== "notice" && event.type !== "warning") return;
      const { source, message } = event;
      if (message !== null && source === "link") {
        enqueue.cancel("noise");
        enqueue.raise({ type: "notice", source, message: null }, { id: "noise", delay: NOISE_OVER_MS });
      }
      if ((notices.find((notice) => notice.source === source)?.message ?? null) === message) return;
      const others = notices.filter((notice) => notice.source !== source);
      enqueue.assign({
        notices: message === null ? others : [...others, { source, message, since: ports.clock.now() }],
      });
      enqueue(() => ports.witness.notice?.(source, message));
    }),
    ignoreSensor: assign(({ context, event }) =>
      event.type === "ignore" ? { ignored: [...context.ignored, event.sensor] } : {},
    ),
    toMatch: enqueueActions(({ context, event, enqueue }) => {
      if (context.match)
        enqueue.sendTo(context.match, (event.type === "command" ? event.command : event) as MatchEvent);
    }),
    toMenu: enqueueActions(({ event, enqueue }) => enqueue.sendTo("menu", event)),
    /** From the menu's choice, or for the same people moved on one seat. */
    beginMatch: enqueueActions(({ context, event, enqueue }) => {
      const old = context.match?.getSnapshot().context;
      const rematch = old && { setup: old.match.game.setup.text, coach: old.coach, ...seatedFrom(old.seating, 1) };
      const header = event.type === "start" ? event : rematch;
      const opened = header && beginMatch(context.ports.store, header);
      if (opened?.ok) enqueue.raise({ type: "open", opened: opened.value });
    }),
    replaceMatch: enqueueActions(({ context: { match, ports, profile, ignored }, event, enqueue }) => {
      if (event.type !== "open") return;
      if (match) enqueue.stopChild(match);
      enqueue.assign({ match: ({ spawn }) => spawn("match", { input: { ...event.opened, ports, profile, ignored } }) });
    }),
    pauseMatch: enqueueActions(({ context, enqueue }) => {
      if (context.match) enqueue.sendTo(context.match, { type: "pause" });
    }),
    showBoardToMatch: enqueueActions(({ context: { match, link, board, ports }, enqueue }) => {
      if (!match) return;
      if (!link) enqueue.sendTo(match, { type: "found", occupied: board.occupied, at: ports.clock.now() });
      enqueue.sendTo(match, { type: "resume" });
    }),
    takeMenuAction: enqueueActions(({ context, event, enqueue }) => {
      if (context.match && event.type === "menu-action" && event.action !== "continue") {
        enqueue.sendTo(context.match, { type: event.action });
      }
    }),
    openOverlay: assign(({ context, event }) => ({
      overlaySince: context.ports.clock.now(),
      answerPairing: event.type === "pair" ? event.answer : null,
      // A press that began before the question is no answer to it.
      pressedSince: null,
    })),
    answerPairing: ({ context, event }) => context.answerPairing?.(event.type === "hold"),
  },
});

function onTouch<T>(transition: T): Record<"change" | "press" | "open" | "command" | "pair" | "led-test", T> {
  return {
    change: transition,
    press: transition,
    open: transition,
    command: transition,
    pair: transition,
    "led-test": transition,
  };
}

const uncovered = stateIn({ overlay: "none" });
const toMatch = { actions: "toMatch" } as const;

export const boxMachine = boxKit.createMachine({
  id: "box",
  context: ({ input }) => ({
    ...input,
    link: { problem: "searching", message: "Looking for the bridge." },
    board: new Board(),
    pressedSince: null,
    notices: [],
    match: null,
    touchedAt: input.ports.clock.now(),
    overlaySince: 0,
    answerPairing: null,
  }),
  type: "parallel",
  states: {
    hardware: {
      on: {
        found: { actions: "trackLink" },
        lost: { actions: "trackLink" },
        press: { actions: "trackButton" },
        release: { actions: "trackButton" },
        warning: { actions: "trackNotice" },
        notice: { actions: "trackNotice" },
        ignore: { actions: "ignoreSensor" },
      },
    },
    attention: {
      initial: "awake",
      states: {
        awake: {
          // One timer that looks back when it runs out is cheaper than a new one for every touch.
          on: onTouch({ actions: "noteTouch" } as const),
          after: {
            dim: [
              { guard: "isIdle", target: "dimmed" },
              { target: "awake", reenter: true },
            ],
          },
        },
        dimmed: { on: onTouch({ target: "awake", actions: "noteTouch" } as const) },
      },
    },
    screen: {
      initial: "starting",
      on: {
        start: { actions: "beginMatch" },
        rematch: { actions: "beginMatch" },
        open: { target: ".playing", actions: ["replaceMatch", "showBoardToMatch"] },
      },
      states: {
        starting: { on: { menu: "menu" } },
        menu: {
          entry: "pauseMatch",
          invoke: { id: "menu", src: "menu", input: ({ context }) => menuInput(context) },
          on: {
            tap: { guard: uncovered, actions: "toMenu" },
            hold: { guard: uncovered, actions: "toMenu" },
            "long-hold": { guard: uncovered, actions: "toMenu" },
            "menu-action": { guard: "hasMatch", target: "playing", actions: ["showBoardToMatch", "takeMenuAction"] },
          },
        },
        playing: {
          on: {
            tap: { guard: uncovered, ...toMatch },
            hold: { guard: uncovered, ...toMatch },
            "long-hold": { guard: uncovered, ...toMatch },
            found: toMatch,
            lost: toMatch,
            command: toMatch,
            reply: toMatch,
            roll: toMatch,
            menu: "menu",
          },
        },
      },
    },
    overlay: {
      initial: "none",
      states: {
        none: { on: { pair: "pairing", "led-test": { guard: "turnsOn", target: "ledTest" } } },
        pairing: {
          entry: "openOverlay",
          exit: "answerPairing",
          after: { pairing: "none" },
          on: { hold: "none", tap: "none", "long-hold": "none", "cancel-pairing": "none" },
        },
        ledTest: {
          entry: "openOverlay",
          after: { ledTest: "none" },
          on: {
            pair: "pairing",
            "led-test": [{ guard: "turnsOn" }, { target: "none" }],
            tap: "none",
            hold: "none",
            "long-hold": "none",
          },
        },
      },
    },
  },
});
