import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Learned, Learning } from "../../contracts/history.js";
import type { GameId } from "../../kit/game.js";
import { type Message, message, MessageError } from "../../words/message.js";
import { asidePath, diskCause, isMissing, replaceFile } from "../disk.js";
import { sealLine, unsealLine } from "../journal/lines.js";

// What the journals cannot tell of the players: their changes of name, and their lessons and puzzles.

const PLAYERS_FORMAT = 1;

const count = z.int().check(z.nonnegative());
const storedPlayers = z.object({
  format: z.literal(PLAYERS_FORMAT),
  /** In order. `until` is the number of the last match in which `from` means this player; null while it still does. */
  renames: z.array(z.object({ from: z.string(), to: z.string(), until: z.nullable(count) })),
  learning: z.array(z.object({ player: z.string(), game: z.string(), lessons: count, puzzles: count, grade: count })),
});

export type Players = z.infer<typeof storedPlayers>;

const NOBODY: Players = { format: PLAYERS_FORMAT, renames: [], learning: [] };

function tidyName(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ");
}

/** Equal for names that differ only in case or spacing. */
export function keyOfName(name: string): string {
  return tidyName(name).toLowerCase();
}

/** What the person who gave this name in the match of this number is called now. */
export function presentName({ renames }: Players, name: string, number = Infinity): string {
  return renames.reduce(
    (known, { from, to, until }) => (number <= (until ?? Infinity) && keyOfName(known) === from ? to : known),
    name,
  );
}

/** After the match of this number, these names stand for new people. */
export function withNamesFreed(players: Players, names: readonly string[], number: number): Players {
  const keys = names.map(keyOfName);
  const frees = ({ from, to, until }: Players["renames"][number]): boolean =>
    until === null && keys.includes(from) && keyOfName(to) !== from;
  if (!players.renames.some(frees)) return players;
  return { ...players, renames: players.renames.map((own) => (frees(own) ? { ...own, until: number } : own)) };
}

export function learningOf({ learning }: Players, player: string, game: GameId): Learning {
  const own = learning.find((other) => other.game === game && keyOfName(other.player) === keyOfName(player));
  return { lessons: own?.lessons ?? 0, puzzles: own?.puzzles ?? 0, grade: own?.grade ?? 0 };
}

function withMore(players: Players, more: Players["learning"][number]): Players {
  const { player, game } = more;
  const { lessons, puzzles, grade } = learningOf(players, player, game);
  const others = players.learning.filter((own) => own.game !== game || keyOfName(own.player) !== keyOfName(player));
  const sum = { lessons: lessons + more.lessons, puzzles: puzzles + more.puzzles, grade: Math.max(grade, more.grade) };
  return { ...players, learning: [...others, { player, game, ...sum }] };
}

export function withLearned(players: Players, { player, game, kind, grade = 0 }: Learned): Players {
  const [lessons, puzzles] = kind === "lesson" ? [1, 0] : [0, 1];
  return withMore(players, { player: presentName(players, tidyName(player)), game, lessons, puzzles, grade });
}

/** `lastNumber` is that of the newest match. */
export function withRename(players: Players, oldName: string, newName: string, lastNumber: number): Players {
  const [from, to] = [keyOfName(oldName), tidyName(newName)];
  if (from === "" || to === "") throw new MessageError(message("player-needs-name"));
  const { renames, learning } = withNamesFreed(players, [to], lastNumber);
  const renamed = { ...players, renames: [...renames, { from, to, until: null }], learning: [] };
  return learning
    .map((own) => (keyOfName(own.player) === from ? { ...own, player: to } : own))
    .reduce(withMore, renamed);
}

const playersPath = (dataDir: string): string => join(dataDir, "players");

/** A damaged file is kept aside. One that cannot be read now, or is of a later format, is refused and so never replaced. */
export async function loadPlayers(dataDir: string, onNotice: (notice: Message) => void): Promise<Players> {
  const path = playersPath(dataDir);
  const unread = (cause: Message): MessageError => new MessageError(message("data-unread", { path, cause }));
  const content = await readFile(path).catch((error: unknown) =>
    isMissing(error) ? null : Promise.reject(unread(diskCause(error))),
  );
  if (content === null) return NOBODY;
  const line = unsealLine(content.toString());
  const format = z.object({ format: z.number() }).safeParse(line).data?.format ?? 0;
  if (format > PLAYERS_FORMAT) throw unread(message("journal-newer", { format, known: PLAYERS_FORMAT }));
  const players = storedPlayers.safeParse(line).data;
  if (players !== undefined) return players;

  const aside = asidePath(dataDir, path, content);
  await save(aside, content);
  await savePlayers(dataDir, NOBODY);
  onNotice(message("state-rebuilt", { path, aside }));
  return NOBODY;
}

function save(path: string, content: string | Uint8Array): Promise<void> {
  return replaceFile(path, content).catch((error: unknown) => {
    throw new MessageError(message("data-unsaved", { path, cause: diskCause(error) }), { cause: error });
  });
}

export function savePlayers(dataDir: string, players: Players): Promise<void> {
  return save(playersPath(dataDir), sealLine(players));
}
