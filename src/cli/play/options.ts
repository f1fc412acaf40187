import { InvalidArgumentError } from "commander";
import { gameFor } from "../../box/opening.js";
import type { ProfileName } from "../../contracts/board.js";
import { PLAYERS, type Player } from "../../contracts/opponent.js";
import type { MatchHeader } from "../../contracts/records.js";
import type { Settings } from "../../contracts/settings.js";
import { quoted } from "../../kit/parsed.js";
import type { GameList } from "../../kit/game-list.js";
import { DEFAULT_SETTINGS } from "../../records/settings.js";
import type { PluginOptions } from "../plugin-option.js";

export interface PlayOptions extends PluginOptions {
  readonly port?: string;
  readonly simulate?: boolean;
  readonly profile?: ProfileName;
  readonly seats?: readonly Player[];
  readonly coach?: boolean;
  readonly http?: number;
  readonly record?: string;
  readonly seed?: number;
  readonly json?: boolean;
}

export function readSeats(text: string): Player[] {
  return text.split(",").map((name) => {
    const player = PLAYERS.find((known) => known === name.trim().toLowerCase());
    if (!player) throw new InvalidArgumentError(`${quoted(name)} is not one of ${PLAYERS.join(", ")}.`);
    return player;
  });
}

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

/** The match that the command line asks for, if any. */
export function headerFrom(
  games: GameList,
  words: readonly string[],
  { seats, coach = false }: PlayOptions,
): MatchHeader | null {
  if (words.length === 0) {
    if (seats || coach)
      throw new Error(`${seats ? "--seats" : "--coach"} needs a game, as in: casilla play dao --seats human,easy`);
    return null;
  }
  const game = games.openGame(words.join(" "));
  const header = {
    setup: game.setup.text,
    seats: seats ?? new Array<Player>(game.seats).fill("human"),
    names: [],
    coach,
  };
  const fitting = gameFor(games, header);
  if (!fitting.ok) throw new Error(fitting.error);
  return header;
}

/** The stored settings with the flags over them. */
export function settingsFrom(stored: Settings, options: PlayOptions): Settings {
  const standard = DEFAULT_SETTINGS;
  const usual = options.simulate && stored.board.profile === standard.board.profile ? "tray" : stored.board.profile;
  const profile = options.profile ?? usual;
  // The stored wiring and drivers are those of a real box.
  const built = options.simulate ? standard : stored;
  return {
    board: { ...built.board, profile, port: options.port ?? built.board.port },
    button: built.button,
    leds: { ...stored.leds, driver: built.leds.driver, order: built.leds.order },
    page: { ...stored.page, port: options.http ?? stored.page.port },
  };
}
