import { InvalidArgumentError } from "commander";
import type { Beginning } from "../../box/box.js";
import { gameFor } from "../../box/opening.js";
import { refusalOfTraining } from "../../box/practice.js";
import type { ProfileName } from "../../contracts/board.js";
import { PLAYERS, type Player } from "../../contracts/opponent.js";
import type { Settings } from "../../contracts/settings.js";
import { quoted } from "../../kit/parsed.js";
import type { GameList } from "../../kit/game-list.js";
import { DEFAULT_SETTINGS } from "../../records/settings.js";
import { LANGUAGES, type Language, MessageError } from "../../words/message.js";
import type { PluginOptions } from "../plugin-option.js";

export interface PlayOptions extends PluginOptions {
  readonly port?: string;
  readonly simulate?: boolean;
  readonly profile?: ProfileName;
  readonly seats?: readonly Player[];
  readonly coach?: boolean;
  readonly lesson?: boolean;
  readonly puzzle?: boolean;
  readonly language?: Language;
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

export function readLanguage(text: string): Language {
  const language = LANGUAGES.find((known) => known === text.trim().toLowerCase());
  if (!language) throw new InvalidArgumentError(`It must be one of ${LANGUAGES.join(", ")}.`);
  return language;
}

/** What the command line asks the box to start, if anything. */
export function beginningFrom(games: GameList, words: readonly string[], options: PlayOptions): Beginning | null {
  const { seats, coach = false, lesson, puzzle } = options;
  if (words.length === 0) {
    const flag = (["seats", "coach", "lesson", "puzzle"] as const).find((name) => options[name]);
    if (flag)
      throw new Error(`--${flag} needs a game, as in: casilla play GAME --${flag}${seats ? " human,easy" : ""}`);
    return null;
  }
  const game = games.openGame(words.join(" "));
  if (lesson || puzzle) {
    const training = { kind: lesson ? "lesson" : "puzzle", game: game.id, name: "" } as const;
    if (lesson && words.some((word) => word.includes("="))) throw new Error("A lesson takes no options.");
    const setup = words.length > 1 && puzzle ? game.setup.text : undefined;
    const refusal = refusalOfTraining(games, training);
    if (refusal) throw new MessageError(refusal);
    return { ...training, setup };
  }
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
    voice: { ...stored.voice, language: options.language ?? stored.voice.language },
    page: { ...stored.page, port: options.http ?? stored.page.port },
  };
}
