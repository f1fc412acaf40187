import type { MatchSummary } from "../../contracts/history.js";
import type { MatchRecord } from "../../contracts/records.js";
import { fingerprintOf, looseFingerprintOf } from "../fingerprint.js";
import type { JournalLinks } from "../journal/format.js";
import { wasPlayed } from "../journal/ids.js";

/** All that the index knows of one journal. */
export interface Entry extends MatchSummary, JournalLinks {
  /** The journal's length in bytes. It only grows, so another length means that it must be read again. */
  readonly size: number;
  readonly fingerprint: string;
}

export function entryOf(record: MatchRecord, links: JournalLinks, size: number): Entry {
  const { id, startedAt, setup, seats, names, coach, rollOff, clockUsedMs, outcome, moves } = record;
  const fingerprint =
    wasPlayed(id) || links.importId !== undefined ? fingerprintOf(record) : looseFingerprintOf(record);
  const plies = moves.length;
  return {
    id,
    startedAt,
    setup,
    seats,
    names,
    coach,
    rollOff,
    clockUsedMs,
    outcome,
    plies,
    size,
    fingerprint,
    ...links,
  };
}

export function summaryOf(entry: Entry, names: readonly string[]): MatchSummary {
  const { id, startedAt, setup, seats, coach, rollOff, clockUsedMs, outcome, plies, importId } = entry;
  return { id, startedAt, setup, seats, names, coach, rollOff, clockUsedMs, outcome, plies, importId };
}
