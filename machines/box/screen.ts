import { stateIn } from "xstate";
import { messageOf } from "../../src/words/message.js";
import type { MatchInput } from "../match/context.js";
import { NO_ACTIONS } from "../menu/choices.js";
import type { MenuInput } from "../menu/machine.js";
import { type BoxContext, type BoxMachineEvent, boxKit } from "./kit.js";

// Whether the menu or the match has the button and the lights.

export const SCREEN_GUARDS = { hasMatch: ({ context }: { context: BoxContext }): boolean => context.hasMatch };

export const SCREEN_ACTIONS = {
  toMenu: boxKit.enqueueActions(({ event, enqueue }) => enqueue.sendTo("menu", event)),
  toMatch: boxKit.enqueueActions(({ context, event, enqueue }) => {
    if (context.hasMatch) enqueue.sendTo("match", event.type === "command" ? event.command : event);
  }),
  pauseMatch: boxKit.enqueueActions(({ context, enqueue }) => {
    if (context.hasMatch) enqueue.sendTo("match", { type: "pause" });
  }),
  resumeMatch: boxKit.sendTo("match", { type: "resume" }),
  takeMenuAction: boxKit.enqueueActions(({ event, enqueue }) => {
    if (event.type === "menu-action" && event.action !== "continue") enqueue.sendTo("match", { type: event.action });
  }),
  closeMatch: boxKit.enqueueActions(({ context, enqueue }) => {
    if (context.hasMatch) enqueue.stopChild("match");
    enqueue.assign({ hasMatch: false });
  }),
  openMatch: boxKit.enqueueActions(({ context: { now, profile, firstFormat }, event, enqueue }) => {
    if (event.type !== "open") return;
    const input: MatchInput = { ...event.opened, now, profile, firstFormat };
    enqueue.assign({ hasMatch: true, lastChoices: event.lastChoices });
    enqueue.spawnChild("match" as never, { id: "match", input } as never);
  }),
  reportBreak: boxKit.enqueueActions(({ event, enqueue }) => {
    enqueue.emit({ type: "close-match" });
    if ("error" in event) enqueue.raise({ type: "notice", source: "files", notice: messageOf(event.error) });
  }),
};

function menuInput({ context, event }: { context: BoxContext; event: BoxMachineEvent }): MenuInput {
  const { now, profile, lastChoices } = context;
  return { now, profile, lastChoices, actions: event.type === "menu" ? event.actions : NO_ACTIONS };
}

const uncovered = stateIn({ overlay: "none" });
const toMenu = { guard: uncovered, actions: "toMenu" } as const;
const toMatch = { actions: "toMatch" } as const;
const pressToMatch = { guard: uncovered, actions: "toMatch" } as const;
const broken = { target: ".menu", actions: ["closeMatch", "reportBreak"] } as const;

export const screenStates = {
  initial: "starting",
  on: {
    open: { target: ".playing", actions: ["closeMatch", "openMatch", "resumeMatch"] },
    rematch: toMatch,
    broken,
    "xstate.error.actor.match": broken,
  },
  states: {
    starting: { on: { menu: "menu" } },
    menu: {
      entry: "pauseMatch",
      invoke: { id: "menu", src: "menu", input: menuInput },
      on: {
        tap: toMenu,
        hold: toMenu,
        "long-hold": toMenu,
        "menu-action": { guard: "hasMatch", target: "playing", actions: ["resumeMatch", "takeMenuAction"] },
        // Whoever acts on the match from a page has left the menu.
        command: { guard: "hasMatch", target: "playing", actions: ["resumeMatch", "toMatch"] },
      },
    },
    playing: {
      on: {
        tap: pressToMatch,
        hold: pressToMatch,
        "long-hold": pressToMatch,
        change: toMatch,
        command: toMatch,
        reply: toMatch,
        roll: toMatch,
        menu: "menu",
      },
    },
  },
} as const;
