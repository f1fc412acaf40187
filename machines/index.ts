import type { AnyStateMachine } from "xstate";
import type { Clock } from "../src/contracts/clock.js";
import type { Opponent } from "../src/contracts/opponent.js";
import type { GameList } from "../src/kit/game-list.js";
import type { GameId } from "../src/kit/game.js";
import type { GameMachineModule } from "../src/kit/parts/machine.js";
import { boxMachine } from "./box/machine.js";
import * as general from "./games/general.js";
import { matchMachine } from "./match/machine.js";
import { menuMachine } from "./menu/machine.js";
import { timed } from "./timed.js";

/** A list of games, with the machine that each runs on. */
export interface PlayableGames {
  readonly games: GameList;
  readonly machineOf: (game: GameId) => GameMachineModule;
}

export async function loadMachines(games: GameList): Promise<PlayableGames> {
  const loading = games.definitions.map(async ({ id, machine }) => [id, await machine?.()] as const);
  const modules = new Map(await Promise.all(loading));
  return { games, machineOf: (game) => modules.get(game) ?? general };
}

export interface Machines {
  /** The one to run. The others run under it. */
  readonly box: AnyStateMachine;
  readonly all: readonly AnyStateMachine[];
}

export function createMachines(playable: PlayableGames, opponent: Opponent, clock: Clock): Machines {
  const { games } = playable;
  const machineOf = (game: GameId): AnyStateMachine => timed(playable.machineOf(game).default, clock);
  const menu = menuMachine(games);
  const match = matchMachine({ games, opponent, machineOf });
  const box = boxMachine({ menu: timed(menu, clock), match: timed(match, clock) });
  const ofGames = new Set([...games.ids.map((game) => playable.machineOf(game).default), general.default]);
  return { box: timed(box, clock), all: [box, menu, match, ...ofGames] };
}
