import { assign, enqueueActions, sendParent, setup } from "xstate";
import type { Square } from "../../src/contracts/board.js";
import type { Seating } from "../../src/contracts/records.js";
import type { Match, Move, Outcome } from "../../src/kit/game.js";
import { type Asking, type Choice, ask, isOfKind, nextChoice } from "../asking.js";
import type { Gesture } from "../gesture.js";
import type { Ports } from "../ports.js";
import type { Request } from "../requests.js";
import { isPerson } from "../seating.js";

/** What the match tells a game's machine whenever any of it changes. */
export interface Situation {
  readonly match: Match;
  readonly seating: Seating;
  readonly outcome: Outcome | null;
  /** False while the menu is open, the pieces are being set up or the board cannot be seen. */
  readonly ready: boolean;
  readonly hasTray: boolean;
  readonly rollOff: readonly number[];
  readonly clockUsedMs: number;
  readonly allowed: readonly Move[] | null;
}

export interface GameInput {
  readonly ports: Pick<Ports, "clock" | "rollDie">;
  readonly situation: Situation;
}

export interface GameContext extends GameInput {
  readonly asking: Asking | null;
  /** The latest die that this machine saw thrown. */
  readonly die: { readonly roll: number; readonly since: number } | null;
  readonly lifted: Square | null;
  /** When the move clock began, as if it had never stood still; null while it does. */
  readonly clockZero: number | null;
}

export type GameEvent =
  | Gesture
  | { readonly type: "situation"; readonly situation: Situation }
  | { readonly type: "lift"; readonly square: Square }
  | { readonly type: "land"; readonly square: Square }
  | { readonly type: "name"; readonly kind: string }
  | { readonly type: "roll"; readonly roll: number }
  | { readonly type: "act" }
  | { readonly type: "next" }
  | { readonly type: "yes" };

export function personToMove({ match, seating }: Situation): boolean {
  return isPerson(seating, match.game.turn(match.position));
}

/** The actions and guards that every game's machine is made of. Its top-level states are the View's phases. */
export const gameKit = setup({
  types: { context: {} as GameContext, events: {} as GameEvent, input: {} as GameInput },
  actions: {
    request: sendParent((_, request: Request) => request),
    takeSituation: assign(({ event }) =>
      event.type === "situation" ? { situation: event.situation, asking: null } : {},
    ),
    ask: assign(({ context }, { choices }: { choices: readonly Choice[] }) => ({
      asking: ask(choices, context.ports.clock.now()),
    })),
    stopAsking: assign({ asking: null }),
    showNext: assign(({ context }) => ({ asking: nextChoice(context.asking, context.ports.clock.now()) })),
    /** Says yes to the choice that the page named, or else to the one on show. */
    accept: enqueueActions(({ context: { asking }, event, enqueue }) => {
      const choice = event.type === "name" ? asking?.choices.find(isOfKind(event.kind)) : asking?.choices[asking.index];
      if (choice) enqueue.sendParent(choice.request);
    }),
  },
  guards: {
    isOver: ({ context }) => context.situation.outcome !== null,
    personMayAct: ({ context: { situation } }) => situation.ready && personToMove(situation),
    needsName: ({ context: { situation } }) => situation.ready && !situation.hasTray && personToMove(situation),
    pieceToPlace: ({ context }) => {
      const { game, position } = context.situation.match;
      return game.motion(position, game.legal(position)[0]).kind === "place";
    },
    namesAChoice: ({ context, event }) =>
      event.type === "name" && (context.asking?.choices.some(isOfKind(event.kind)) ?? false),
  },
});

export const request = (params: Request): { type: "request"; params: Request } => ({ type: "request", params });

/** Every machine enters through `routing`, so that take-back and resume need no transitions backwards. */
export const everyGame = {
  context: ({ input }: { input: GameInput }): GameContext => ({
    ...input,
    asking: null,
    die: null,
    lifted: null,
    clockZero: null,
  }),
  initial: "routing",
  on: {
    situation: { target: ".routing", actions: "takeSituation" },
    tap: { actions: request({ type: "hint" }) },
    hold: { actions: request({ type: "menu" }) },
    "long-hold": { actions: request({ type: "menu" }) },
  },
} as const;

export const whenOver = { guard: "isOver", target: "over" } as const;

export const over = { on: { tap: { actions: request({ type: "rematch" }) } } } as const;

/** The button and the page while a phase asks something; a yes leads to `target`, if there is one. */
export function answering(target?: string): Answering {
  const yes = { target, actions: "accept" } as const;
  const next = { actions: "showNext" } as const;
  return { tap: next, next, hold: yes, yes, name: { ...yes, guard: "namesAChoice" } };
}

type Yes = { readonly target: string | undefined; readonly actions: "accept" };
type Answering = Record<"tap" | "next", { readonly actions: "showNext" }> &
  Record<"hold" | "yes", Yes> & { readonly name: Yes & { readonly guard: "namesAChoice" } };
