import { z } from "zod";
import { PLAYERS } from "../../contracts/opponent.js";
import { type JournalEntry, type MatchRecord, NOTE_KINDS } from "../../contracts/records.js";
import { type Steps, allAtOnce } from "../../kit/in-steps.js";
import { type Message, message } from "../../words/message.js";
import { applyEntry, entriesOf, headerOf, type MatchContent, UNPLAYED } from "../record.js";
import { FORMAT, sealLine, unsealLine } from "./lines.js";

export const ENDINGS = ["rules", "repetition", "kings", "clock", "gave-up", "agreed", "both-lost"] as const;

const count = z.int().nonnegative();
const seating = { seats: z.array(z.enum(PLAYERS)), names: z.array(z.string()) };
export const matchHeader = z.object({ setup: z.string(), ...seating, coach: z.boolean() });

const anyFormat = z.object({ format: z.number() });
const firstLine = matchHeader.extend({
  format: z.literal(FORMAT),
  startedAt: z.string(),
  tags: z.array(z.tuple([z.string(), z.string()])).optional(),
  notes: z.array(z.object({ ply: count, kind: z.enum(NOTE_KINDS), text: z.string() })).optional(),
  importId: z.string().optional(),
  rematchOf: z.string().optional(),
});
const outcome = z.object({ winner: count.nullable(), scores: z.array(z.number()).optional(), reason: z.enum(ENDINGS) });
const entryLine: z.ZodType<JournalEntry> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("moves"), keep: count, add: z.array(z.string()) }),
  z.object({ type: z.literal("roll-off"), roll: count }),
  z.object({ type: z.literal("seats"), ...seating, first: count.optional() }),
  z.object({ type: z.literal("coach"), on: z.boolean() }),
  z.object({ type: z.literal("clock"), usedMs: z.number() }),
  z.object({ type: z.literal("end"), outcome: outcome.nullable() }),
]);

/** How a match is tied to others on this box. An export leaves it out. */
export interface JournalLinks {
  /** The same in all matches of one import. */
  readonly importId?: string;
  /** The id of the match before it in a series. */
  readonly rematchOf?: string;
  /** The seat, as the match began, of whoever a roll-off has moved to seat 0. */
  readonly first?: number;
}

export type JournalReading =
  | { readonly kind: "unreadable" }
  | { readonly kind: "newer"; readonly format: number }
  | {
      readonly kind: "read";
      readonly record: MatchRecord;
      readonly links: JournalLinks;
      /** The lines that were understood, ready for more to be appended. */
      readonly text: string;
      /** Whether something follows them that was not understood. */
      readonly damaged: boolean;
    };

/** Reads up to the first line that is cut or damaged: a later one might build on a take-back that is lost. */
export function* readingOf(id: string, bytes: Uint8Array): Steps<JournalReading> {
  const lines = new TextDecoder()
    .decode(bytes)
    .split("\n")
    .filter((line) => line.trim() !== "");
  yield;
  const first = unsealLine(lines[0] ?? "");
  const format = anyFormat.safeParse(first).data?.format ?? 0;
  if (format > FORMAT) return { kind: "newer", format };
  const header = firstLine.safeParse(first).data;
  if (header === undefined) return { kind: "unreadable" };
  const { startedAt, tags, importId, rematchOf } = header;
  let record: MatchRecord = { id, startedAt, ...headerOf(header), ...UNPLAYED, ...(tags && { tags }) };
  let links: JournalLinks = { importId, rematchOf };
  // Kept apart and changed in place, or each move would cost a copy of all before it.
  const moves: string[] = [];
  let { notes } = header;
  let whole = 1;
  for (; whole < lines.length; whole++) {
    yield;
    const entry = entryLine.safeParse(unsealLine(lines[whole])).data;
    if (entry === undefined || (entry.type === "moves" && entry.keep > moves.length)) break;
    if (entry.type === "seats" && entry.first !== undefined) links = { ...links, first: entry.first };
    if (entry.type === "moves") {
      if (entry.keep < moves.length) notes = notes?.filter(({ ply }) => ply <= entry.keep);
      moves.length = entry.keep;
      for (const move of entry.add) moves.push(move);
    }
    record = applyEntry(record, entry.type === "moves" ? { ...entry, add: [] } : entry);
  }
  const text = `${lines.slice(0, whole).join("\n")}\n`;
  return {
    kind: "read",
    record: { ...record, moves, ...(notes && { notes }) },
    links,
    text,
    damaged: whole < lines.length,
  };
}

export function readJournal(id: string, bytes: Uint8Array): JournalReading {
  return allAtOnce(readingOf(id, bytes));
}

/** A line is read in one go, so a long one would hold up the lights. */
const MOVES_PER_LINE = 2000;

function inShortLines(entry: JournalEntry): JournalEntry[] {
  if (entry.type !== "moves" || entry.add.length <= MOVES_PER_LINE) return [entry];
  return Array.from({ length: Math.ceil(entry.add.length / MOVES_PER_LINE) }, (_, line) => {
    const from = line * MOVES_PER_LINE;
    return { type: "moves", keep: entry.keep + from, add: entry.add.slice(from, from + MOVES_PER_LINE) };
  });
}

/** A journal that reads as `match`, with none of its take-backs. */
export function writeJournal(match: MatchContent, links: Omit<JournalLinks, "first"> = {}): string {
  const { startedAt, tags, notes } = match;
  return [
    { format: FORMAT, ...headerOf(match), startedAt, tags, notes, ...links },
    ...entriesOf(match).flatMap(inShortLines),
  ]
    .map(sealLine)
    .join("");
}

/** Why a journal gives no record, as the end of a sentence. */
export function whyUnread(reading: Exclude<JournalReading, { kind: "read" }>): Message {
  return reading.kind === "newer"
    ? message("journal-newer", { format: reading.format, known: FORMAT })
    : message("journal-headless");
}
