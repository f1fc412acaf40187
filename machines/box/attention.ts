import { type BoxContext, boxKit } from "./kit.js";

// Whether anybody is at the box.

function msUntilDim({ touchedAt, dimAfterMs, now }: BoxContext): number {
  return Math.ceil(touchedAt + dimAfterMs - now);
}

export const ATTENTION_DELAYS = {
  dim: ({ context }: { context: BoxContext }): number => Math.max(0, msUntilDim(context)),
};

export const ATTENTION_GUARDS = { isIdle: ({ context }: { context: BoxContext }): boolean => msUntilDim(context) <= 0 };

export const ATTENTION_ACTIONS = {
  // Whoever sets the brightness wants to see it undimmed.
  takeSettings: boxKit.assign(({ context, event }) =>
    event.type === "settings" ? { dimAfterMs: event.dimAfterMs, voice: event.voice, touchedAt: context.now } : {},
  ),
  noteTouch: boxKit.enqueueActions(({ context, event, enqueue }) => {
    enqueue.assign({ touchedAt: context.now });
    if (!context.hasMatch || !context.isUnattended || event.type === "open") return;
    enqueue.assign({ isUnattended: false });
    enqueue.sendTo("match", { type: "attend" });
  }),
};

function onTouch<T>(transition: T): Record<"change" | "press" | "open" | "train" | "command" | "pair" | "led-test", T> {
  return {
    change: transition,
    press: transition,
    open: transition,
    train: transition,
    command: transition,
    pair: transition,
    "led-test": transition,
  };
}

export const attentionStates = {
  initial: "awake",
  on: { settings: { target: ".awake", actions: "takeSettings" } },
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
} as const;
