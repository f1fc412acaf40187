import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { message, MessageError } from "../../words/message.js";
import { diskCause, isMissing, replaceFile } from "../disk.js";

/*
 * An id is a running number, which orders the matches, then `p` for played or `i` for imported, and a random tail.
 * The tail lets the box and an import name matches without asking each other.
 */
const ID = /^[1-9]\d{0,11}-[pi][0-9a-f]{6}$/;
const EXTENSION = ".journal";
const NAMES_PER_READ = 256;
/** Above every random tail. */
const PLAYED_TAIL = 0x1000000;

export function newId(number: number, origin: "played" | "imported"): string {
  return idOf(number, randomInt(PLAYED_TAIL) + (origin === "played" ? PLAYED_TAIL : 0));
}

export function isId(text: string): boolean {
  return ID.test(text);
}

export function wasPlayed(id: string): boolean {
  return id.includes("-p");
}

export function wasImported(id: string): boolean {
  return id.includes("-i");
}

/** 0 for no id. */
export function numberOfId(id: string | undefined): number {
  return id === undefined ? 0 : Number.parseInt(id, 10);
}

/** All of an id but its running number, in the same order as the text. */
export function tailOfId(id: string): number {
  return Number.parseInt(id.slice(-6), 16) + (wasPlayed(id) ? PLAYED_TAIL : 0);
}

export function idOf(number: number, tail: number): string {
  return `${number}-${tail < PLAYED_TAIL ? "i" : "p"}${(tail % PLAYED_TAIL).toString(16).padStart(6, "0")}`;
}

export function matchesDirectory(dataDir: string): string {
  return join(dataDir, "matches");
}

/** `id` has passed `isId`. */
export function journalPath(dataDir: string, id: string): string {
  return join(matchesDirectory(dataDir), id + EXTENSION);
}

export function idOfFile(name: string): string | null {
  const id = name.slice(0, -EXTENSION.length);
  return name.endsWith(EXTENSION) && isId(id) ? id : null;
}

/** All but the number has a fixed length, so the longer id is the newer. */
export function newestFirst(ids: readonly string[]): string[] {
  return ids.toSorted((a, b) => b.length - a.length || (a < b ? 1 : -1));
}

/** The ids among a directory's file names, newest first. */
export function idsAmong(fileNames: readonly string[]): string[] {
  return newestFirst(fileNames.flatMap((name) => idOfFile(name) ?? []));
}

/** The id of every journal, in no order. A large directory is never in memory at once. */
export async function* eachId(dataDir: string): AsyncIterable<string> {
  const path = matchesDirectory(dataDir);
  try {
    for await (const { name } of await opendir(path, { bufferSize: NAMES_PER_READ })) {
      const id = idOfFile(name);
      if (id !== null) yield id;
    }
  } catch (error) {
    if (isMissing(error)) return;
    throw new MessageError(message("data-unread", { path, cause: diskCause(error) }), { cause: error });
  }
}

export async function listIds(dataDir: string): Promise<string[]> {
  const ids: string[] = [];
  for await (const id of eachId(dataDir)) ids.push(id);
  return ids;
}

const lastImportPath = (dataDir: string): string => join(dataDir, "last-import");

/** The highest number that an import has taken, so that the box need not list the history. It only keeps the order. */
export function lastImportedNumber(dataDir: string): number {
  try {
    return Number(/^\d{1,11}$/.exec(readFileSync(lastImportPath(dataDir), "utf8").trim())?.[0] ?? 0);
  } catch {
    return 0;
  }
}

export function noteImportedNumber(dataDir: string, number: number): Promise<void> {
  return replaceFile(lastImportPath(dataDir), `${number}\n`);
}
