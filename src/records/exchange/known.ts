import { fingerprintOf, looseFingerprintOf } from "../fingerprint.js";
import type { Entry } from "../history/entry.js";
import { numberOfId } from "../journal/ids.js";
import type { MatchContent } from "../record.js";

/** Only this much of an entry is held, so that the index itself can go. */
type Known = Pick<Entry, "id" | "startedAt">;

/** The games that the history held when an import began. Each stands for one game of the file, so repeats are kept. */
export class KnownGames {
  /** By fingerprint: the one match that has it, or all of them, newest first. */
  private readonly matches = new Map<string, Known | Known[]>();

  constructor(entries: Iterable<Entry>) {
    for (const { id, startedAt, fingerprint } of [...entries].sort(
      (one, other) => numberOfId(other.id) - numberOfId(one.id),
    )) {
      const entry = { id, startedAt };
      const same = this.matches.get(fingerprint);
      if (Array.isArray(same)) same.push(entry);
      else this.matches.set(fingerprint, same === undefined ? entry : [same, entry]);
    }
  }

  /** The id of the oldest such match that no game has claimed yet. */
  claim(match: MatchContent): string | null {
    if (this.matches.size === 0) return null;
    return (
      this.take(fingerprintOf(match), () => true) ??
      this.take(looseFingerprintOf(match), (entry) => mayShareDay(entry.startedAt, match.startedAt))
    );
  }

  private take(fingerprint: string, fits: (entry: Known) => boolean): string | null {
    const known = this.matches.get(fingerprint) ?? [];
    const same = Array.isArray(known) ? known : [known];
    const index = same.findLastIndex(fits);
    if (index < 0) return null;
    const [{ id }] = same.splice(index, 1);
    if (same.length === 0) this.matches.delete(fingerprint);
    return id;
  }
}

/** The first release kept a date as its midnight, and put the time of the import for one that it could not read. */
function mayShareDay(stored: string, read: string): boolean {
  return !stored.endsWith("T00:00:00.000Z") || stored.startsWith(read.slice(0, 10));
}
