import type { ProfileName } from "../../src/contracts/board.js";
import { PLAYERS, type Player } from "../../src/contracts/opponent.js";
import type { MatchHeader } from "../../src/contracts/records.js";
import type { GameId, Setup } from "../../src/kit/game.js";
import { GAME_IDS, createGame, openGame, optionsOf, parseSetup, withOption } from "../../src/built-in.js";
import { isReadable } from "../../src/sensing/reader.js";

/** The match that the menu would start. */
export interface Plan {
  readonly setup: Setup;
  readonly seats: readonly Player[];
  readonly names: readonly string[];
  readonly coach: boolean;
}

/** One question behind *more*: each value, as the plan that it leads to. */
export interface Setting {
  readonly name: string;
  readonly values: readonly { readonly value: string; readonly plan: Plan }[];
}

const OFF = "off";
/** `random` is for tests and the page: `easy` is the level for a child. */
export const MENU_PLAYERS: readonly Player[] = PLAYERS.filter((player) => player !== "random");

/** The set-up itself and each that differs from it in one option. */
function neighbours(setup: Setup): Setup[] {
  const changed = optionsOf(setup.id).flatMap(({ name, choices }) =>
    choices.map((value) => withOption(setup, name, value)),
  );
  return [setup, ...changed.flatMap((parsed) => (parsed.ok ? [parsed.value] : []))];
}

/** The first of the game's set-ups that can be played on the profile's squares. */
function onTheBoard(candidates: readonly Setup[], profile: ProfileName): Setup | undefined {
  return candidates.find((setup) => isReadable(createGame(setup), profile));
}

/** The dark squares of a big board serve only the games that fit them. */
export function gamesOn(profile: ProfileName): readonly GameId[] {
  return profile === "draughts" ? GAME_IDS.filter((id) => isReadable(openGame(id), profile)) : GAME_IDS;
}

function seated(plan: Plan, setup: Setup): Plan {
  const seats = Array.from({ length: createGame(setup).seats }, (_, seat) => plan.seats[seat] ?? "human");
  return { ...plan, setup, seats };
}

/** The game's last choice, but never one that needs a screen where the squares would do. */
export function firstPlan(id: GameId, last: MatchHeader | null, profile: ProfileName): Plan {
  const standard = openGame(id).setup;
  const parsed = parseSetup(last?.setup ?? id);
  // A position that was typed in for one match is not where the next one starts.
  const usual = parsed.ok && !("fen" in parsed.value.options) ? parsed.value : standard;
  const setup = onTheBoard([usual, ...neighbours(standard)], profile) ?? usual;
  return seated({ setup, seats: last?.seats ?? [], names: last?.names ?? [], coach: last?.coach ?? false }, setup);
}

/** The plan's own seating, then for each number of seats: people alone, and with the computer last at each level. */
export function seatings(plan: Plan): Plan[] {
  const bySeats = new Map(
    neighbours(plan.setup)
      .reverse()
      .map((setup) => [createGame(setup).seats, setup]),
  );
  const usual = [...bySeats]
    .sort(([a], [b]) => a - b)
    .flatMap(([count, setup]) =>
      MENU_PLAYERS.map((last) => ({
        ...plan,
        setup,
        names: [],
        seats: [...new Array<Player>(count - 1).fill("human"), last],
      })),
    );
  return [plan, ...usual.filter(({ seats }) => seats.join() !== plan.seats.join())];
}

/** Every option that offers a choice, and the coach last. */
export function settingsOf(plan: Plan): Setting[] {
  const options = optionsOf(plan.setup.id).map(({ name, choices, default: standard }) => {
    const own = plan.setup.options[name] ?? OFF;
    const offered = new Set([...(standard === null ? [OFF] : []), ...choices, own]);
    const values = [...offered].flatMap((value) => {
      const setup = withOption(plan.setup, name, value === OFF ? null : value);
      return setup.ok ? [{ value, plan: seated(plan, setup.value) }] : [];
    });
    return { name, values };
  });
  const coach = [false, true].map((on) => ({ value: on ? "on" : OFF, plan: { ...plan, coach: on } }));
  return [...options.filter(({ values }) => values.length > 1), { name: "coach", values: coach }];
}

export function chosenIn({ values }: Setting, plan: Plan): number {
  return values.findIndex((other) => other.plan.setup.text === plan.setup.text && other.plan.coach === plan.coach);
}

export function headerOf({ setup, seats, names, coach }: Plan): MatchHeader {
  return { setup: setup.text, seats, names, coach };
}
