import { fingerprintOf, looseFingerprintOf } from "../fingerprint.js";
import type { Entry } from "../history/entry.js";
import { type EntryTable, keyOfFingerprint, type Row } from "../history/entry-table.js";
import { firstWhere } from "../history/first-where.js";
import type { MatchContent } from "../record.js";

/** The games that the history held when an import began. Each stands for one game of the file, so repeats are kept. */
export class KnownGames {
  /** By fingerprint, and then oldest first. */
  private readonly rows: Uint32Array;
  /** Of those rows, as they were: the table goes on changing. */
  private readonly keys: Float64Array;
  /** By the index of a fingerprint's first row, how many in a row have been claimed from there. */
  private readonly skipped: Uint32Array;
  private readonly isClaimed: Uint8Array;

  constructor(private readonly entries: EntryTable) {
    const keyAt = (row: Row): number => entries.fingerprintKeyAt(row);
    this.rows = Uint32Array.from(entries.rows()).sort(
      (one, other) => keyAt(one) - keyAt(other) || entries.byNumber(one, other),
    );
    this.keys = Float64Array.from(this.rows, keyAt);
    this.skipped = new Uint32Array(this.rows.length);
    this.isClaimed = new Uint8Array(this.rows.length);
  }

  /** The id of the oldest such match that no game has claimed yet. */
  claim(match: MatchContent): string | null {
    if (this.rows.length === 0) return null;
    return (
      this.take(fingerprintOf(match), () => true) ??
      this.take(looseFingerprintOf(match), (entry) => mayShareDay(entry.startedAt, match.startedAt))
    );
  }

  private take(fingerprint: string, fits: (entry: Entry) => boolean): string | null {
    const { rows, keys, skipped, isClaimed } = this;
    const key = keyOfFingerprint(fingerprint);
    const first = firstWhere(keys, (other) => other >= key);
    if (keys[first] !== key) return null;
    while (isClaimed[first + skipped[first]]) skipped[first]++;
    for (let index = first + skipped[first]; keys[index] === key; index++) {
      const entry = isClaimed[index] ? undefined : this.entries.at(rows[index]);
      if (entry?.fingerprint !== fingerprint || !fits(entry)) continue;
      isClaimed[index] = 1;
      return entry.id;
    }
    return null;
  }
}

/** The first release kept a date as its midnight, and put the time of the import for one that it could not read. */
function mayShareDay(stored: string, read: string): boolean {
  return !stored.endsWith("T00:00:00.000Z") || stored.startsWith(read.slice(0, 10));
}
