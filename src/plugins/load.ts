import { readdir, realpath } from "node:fs/promises";
import { join, resolve } from "node:path";
import { BUILT_IN_GAMES } from "../games/list.js";
import { defineGame, type GameDraft } from "../kit/define-game.js";
import type { GameDefinition } from "../kit/definition.js";
import { GameList } from "../kit/game-list.js";
import { causeOf, isMissing } from "../records/disk.js";
import { type Message, message, messageOf } from "../words/message.js";
import { draftProblem } from "./draft.js";
import { guarded } from "./guard.js";
import { importModule } from "./module.js";
import { PluginError, thrownText } from "./plugin-error.js";

/** A module that awaits something for longer than this must not keep the box from starting. */
const LOAD_LIMIT_MS = 10_000;

function notLoaded(file: string, why: Message | string, cause?: unknown): PluginError {
  return new PluginError(file, message("plugin-not-loaded", { file, why }), { cause });
}

function whyNot(thrown: unknown): string {
  return thrown instanceof Error && "syscall" in thrown ? causeOf(thrown) : thrownText(thrown);
}

async function defaultExportOf(file: string): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise<never>((_, reject) => {
    const why = message("plugin-slow", { seconds: LOAD_LIMIT_MS / 1000 });
    timer = setTimeout(() => reject(notLoaded(file, why)), LOAD_LIMIT_MS);
  });
  const imported = importModule(file).catch((thrown) => Promise.reject(notLoaded(file, whyNot(thrown), thrown)));
  return (await Promise.race([imported, tooLate]).finally(() => clearTimeout(timer))).default;
}

/** The game in a file, with its defaults, and none of its rules run yet. Throws a `PluginError`. */
export async function loadPlugin(file: string): Promise<GameDefinition> {
  const source = resolve(file);
  const draft = await defaultExportOf(source);
  const problem = draftProblem(draft);
  if (problem !== null) throw notLoaded(source, problem);
  return defineGame({ ...guarded(draft as GameDraft, source), source });
}

/** A game that fails on its first position is better left out of the menu. */
function tryStart(definition: GameDefinition): void {
  const game = new GameList([definition]).openGame(definition.id);
  game.turn(game.start);
  game.result(game.start);
  game.legal(game.start);
  game.pieces(game.start);
}

async function filesIn(directory: string, problems: Message[]): Promise<string[]> {
  try {
    const names = (await readdir(directory)).filter((name) => /^[^.].*\.m?js$/i.test(name));
    return names.sort().map((name) => join(directory, name));
  } catch (error) {
    if (!isMissing(error)) problems.push(message("plugins-unreadable", { directory, why: causeOf(error) }));
    return [];
  }
}

export interface GameSources {
  readonly files?: readonly string[];
  /** The plug-ins in its `games/` are loaded after `files`. */
  readonly dataDirectory?: string;
}

export interface LoadedGames {
  /** The built-in games, then the plug-ins. */
  readonly games: GameList;
  /** One sentence for each plug-in that was left out. */
  readonly problems: Message[];
}

export function idClash({ id, source = id }: GameDefinition, others: readonly GameDefinition[]): Message | null {
  const owner = others.find((other) => other.id === id);
  if (owner === undefined) return null;
  return notLoaded(source, message("plugin-id-taken", { id, owner: owner.source ?? owner.name })).reason;
}

/** Never fails for a plug-in's sake. */
export async function loadGames({ files = [], dataDirectory }: GameSources = {}): Promise<LoadedGames> {
  const problems: Message[] = [];
  const kept = dataDirectory === undefined ? [] : await filesIn(join(dataDirectory, "games"), problems);
  const definitions = [...BUILT_IN_GAMES.definitions];
  const seen = new Set<string>();
  for (const file of [...files, ...kept]) {
    const real = await realpath(file).catch(() => resolve(file));
    if (seen.has(real)) continue;
    seen.add(real);
    try {
      const definition = await loadPlugin(file);
      const clash = idClash(definition, definitions);
      if (clash !== null) problems.push(clash);
      else {
        tryStart(definition);
        definitions.push(definition);
      }
    } catch (error) {
      problems.push(error instanceof PluginError ? error.reason : notLoaded(file, messageOf(error)).reason);
    }
  }
  return {
    games: definitions.length > BUILT_IN_GAMES.ids.length ? new GameList(definitions) : BUILT_IN_GAMES,
    problems,
  };
}
