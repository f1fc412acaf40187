import { type AnyStateMachine, assign, emit, enqueueActions, setup } from "xstate";
import type { ProfileName } from "../../src/contracts/board.js";
import type { MenuAction, MenuView } from "../../src/contracts/view.js";
import type { GameList } from "../../src/kit/game-list.js";
import type { GameId } from "../../src/kit/game.js";
import type { Gesture } from "../gesture.js";
import type { Emitted } from "../orders.js";
import { tellParent } from "../parent.js";
import type { Timed } from "../timed.js";
import {
  type LastChoices,
  MENU_PLAYERS,
  type MenuActions,
  type Plan,
  chosenIn,
  firstPlan,
  gamesOn,
  headerOf,
  seatings,
  settingsOf,
} from "./choices.js";

export interface MenuInput extends Timed {
  readonly profile: ProfileName;
  readonly lastChoices: LastChoices;
  readonly actions: MenuActions;
}

type Entry =
  { readonly step: "action"; readonly action: MenuAction } | { readonly step: "game"; readonly game: GameId };

interface MenuContext extends MenuInput {
  readonly entries: readonly Entry[];
  readonly entry: number;
  /** The first is the plan that the steps behind *more* work on. */
  readonly plans: readonly Plan[];
  /** Which seating, setting or seat is on show. */
  readonly index: number;
  readonly since: number;
}

const shown = { entry: "stamp" } as const;
const again = { reenter: true } as const;

/** A tap shows the next choice, a hold says yes, a long hold goes back. */
export function menuMachine(games: GameList): AnyStateMachine {
  const withPlan = (plan: Plan): Pick<MenuContext, "plans"> => ({ plans: seatings(games, plan) });
  return setup({
    types: { context: {} as MenuContext, events: {} as Gesture, input: {} as MenuInput, emitted: {} as Emitted },
    guards: {
      showsGame: ({ context }) => context.entries[context.entry].step === "game",
      isFirst: ({ context }) => context.index === 0,
      moreSeatings: ({ context }) => context.index + 1 < context.plans.length,
      moreSettings: ({ context }) => context.index + 1 < settingsOf(games, context.plans[0]).length,
      moreSeats: ({ context }) => context.index + 1 < context.plans[0].seats.length,
    },
    actions: {
      stamp: assign(({ context }) => ({ since: context.now })),
      announceGame: enqueueActions(({ context, enqueue }) => {
        const entry = context.entries[context.entry];
        if (entry.step === "game") enqueue.emit({ type: "menu", game: entry.game });
      }),
      nextEntry: assign(({ context }) => ({ entry: (context.entry + 1) % context.entries.length })),
      recallChoice: assign(({ context: { entries, entry, lastChoices, profile } }) => {
        const chosen = entries[entry];
        return chosen.step === "game"
          ? withPlan(firstPlan(games, chosen.game, lastChoices[chosen.game] ?? null, profile))
          : {};
      }),
      toFirst: assign({ index: 0 }),
      toNext: assign(({ context }) => ({ index: context.index + 1 })),
      toPrevious: assign(({ context }) => ({ index: context.index - 1 })),
      nextValue: assign(({ context: { plans, index } }) => {
        const setting = settingsOf(games, plans[0])[index];
        return withPlan(setting.values[(chosenIn(setting, plans[0]) + 1) % setting.values.length].plan);
      }),
      nextPlayer: assign(({ context: { plans, index } }) => {
        const { seats } = plans[0];
        const player = MENU_PLAYERS[(MENU_PLAYERS.indexOf(seats[index]) + 1) % MENU_PLAYERS.length];
        return withPlan({ ...plans[0], names: [], seats: seats.with(index, player) });
      }),
      takeAction: enqueueActions((step) => {
        const { context } = step;
        const entry = context.entries[context.entry];
        tellParent(step, { type: "menu-action", action: entry.step === "action" ? entry.action : "continue" });
      }),
      leave: enqueueActions((step) => tellParent(step, { type: "menu-action", action: "continue" })),
      start: emit(({ context }) => ({ type: "begin", header: headerOf(context.plans[context.index]) })),
    },
  }).createMachine({
    id: "menu",
    context: ({ input }) => {
      const actions = (list: readonly MenuAction[]): Entry[] => list.map((action) => ({ step: "action", action }));
      const emblems = gamesOn(games, input.profile).map((game): Entry => ({ step: "game", game }));
      const entries = [...actions(input.actions.first), ...emblems, ...actions(input.actions.last)];
      return { ...input, entries, entry: 0, plans: [], index: 0, since: 0 };
    },
    initial: "entries",
    states: {
      entries: {
        entry: ["stamp", "announceGame"],
        on: {
          tap: { ...again, target: "entries", actions: "nextEntry" },
          hold: [
            { guard: "showsGame", target: "seats", actions: ["recallChoice", "toFirst"] },
            { actions: "takeAction" },
          ],
          "long-hold": { actions: "leave" },
        },
      },
      seats: {
        ...shown,
        on: {
          tap: [{ ...again, guard: "moreSeatings", target: "seats", actions: "toNext" }, { target: "more" }],
          hold: { actions: "start" },
          "long-hold": "entries",
        },
      },
      more: {
        ...shown,
        on: {
          tap: { target: "seats", actions: "toFirst" },
          hold: { target: "option", actions: "toFirst" },
          "long-hold": "entries",
        },
      },
      option: {
        ...shown,
        on: {
          tap: { ...again, target: "option", actions: "nextValue" },
          hold: [
            { ...again, guard: "moreSettings", target: "option", actions: "toNext" },
            { target: "seat", actions: "toFirst" },
          ],
          "long-hold": [
            { guard: "isFirst", target: "seats" },
            { ...again, target: "option", actions: "toPrevious" },
          ],
        },
      },
      seat: {
        ...shown,
        on: {
          tap: { ...again, target: "seat", actions: "nextPlayer" },
          hold: [
            { ...again, guard: "moreSeats", target: "seat", actions: "toNext" },
            { target: "seats", actions: "toFirst" },
          ],
          "long-hold": [
            { guard: "isFirst", target: "seats" },
            { ...again, target: "seat", actions: "toPrevious" },
          ],
        },
      },
    },
  });
}

interface MenuSnapshot {
  readonly value: "entries" | "seats" | "more" | "option" | "seat";
  readonly context: MenuContext;
}

export function menuView(games: GameList, { value: step, context }: MenuSnapshot): MenuView {
  const { entries, entry, plans, index, since } = context;
  if (step === "entries") return { ...entries[entry], since };
  const [plan] = plans;
  const game = plan.setup.id;
  if (step === "more") return { step, game, since };
  if (step === "seats") return { step, game, seats: plans[index].seats, since };
  if (step === "seat") return { step, game, seats: plan.seats, seat: index, since };
  const setting = settingsOf(games, plan)[index];
  const valueIndex = chosenIn(setting, plan);
  const { name, values } = setting;
  return {
    step,
    game,
    name,
    value: values[valueIndex].value,
    optionIndex: index,
    valueIndex,
    valueCount: values.length,
    since,
  };
}
