import { readFileSync, statSync } from "node:fs";
import { type Message, message } from "../../words/message.js";
import { diskCause, isMissing } from "../disk.js";
import { Pace } from "../exchange/pace.js";
import { readJournal, whyUnread } from "../journal/format.js";
import { eachId, journalPath } from "../journal/ids.js";
import { cachedEntries, cacheEntries } from "./cache.js";
import { type Entry, entryOf } from "./entry.js";
import { EntryTable, type Row } from "./entry-table.js";

/** Fewer journals than this are read in less time than the cache takes to write. */
const READS_WORTH_CACHING = 200;

/** An entry for every journal that can be read. */
export class MatchIndex {
  readonly entries = new EntryTable();
  /** Told of each entry that comes, goes or changes. */
  onEntry: (row: Row, before: Entry | undefined, after: Entry | undefined) => void = () => undefined;

  /** The sizes of journals that give no entry, so that each is reported once. */
  private readonly unread = new Map<string, number>();
  private readsSinceCached = 0;

  constructor(
    private readonly dataDir: string,
    private readonly onNotice: (notice: Message) => void,
  ) {}

  async load(): Promise<void> {
    for await (const entries of cachedEntries(this.dataDir)) for (const entry of entries) this.set(entry.id, entry);
    await this.reread(null);
    await this.cache();
  }

  /** Brings these journals' entries up to date, or with null all. */
  async reread(ids: Iterable<string> | null): Promise<void> {
    const pace = new Pace();
    for await (const id of ids ?? this.everyId()) {
      this.rereadOne(id);
      if (pace.isDue) await pace.rest();
    }
  }

  async cache(): Promise<void> {
    if (this.readsSinceCached < READS_WORTH_CACHING) return;
    this.readsSinceCached = 0;
    await cacheEntries(this.dataDir, this.entries.values());
  }

  /** Those of the directory, and then those that only the index has. */
  private async *everyId(): AsyncIterable<string> {
    const { entries } = this;
    const isListed = new Uint8Array(entries.rowCount);
    for await (const id of eachId(this.dataDir)) {
      const row = entries.rowOf(id);
      if (row !== undefined) isListed[row] = 1;
      yield id;
    }
    for (const row of entries.rows()) if (isListed[row] === 0) yield entries.idAt(row);
  }

  private rereadOne(id: string): void {
    const path = journalPath(this.dataDir, id);
    let size = -1;
    try {
      ({ size } = statSync(path));
      const row = this.entries.rowOf(id);
      if (size === ((row === undefined ? row : this.entries.sizeAt(row)) ?? this.unread.get(id))) return;
      const content = readFileSync(path);
      const reading = readJournal(id, content);
      if (reading.kind !== "read") return this.leaveOut(id, size, whyUnread(reading));
      this.readsSinceCached++;
      this.unread.delete(id);
      this.set(id, entryOf(reading.record, reading.links, content.length));
    } catch (error) {
      if (isMissing(error)) this.set(id, undefined);
      else this.leaveOut(id, size, diskCause(error));
    }
  }

  private leaveOut(id: string, size: number, cause: Message): void {
    if (this.unread.get(id) !== size) this.onNotice(message("match-unread", { id, cause }));
    this.unread.set(id, size);
    this.set(id, undefined);
  }

  private set(id: string, entry: Entry | undefined): void {
    const before = this.entries.get(id);
    const row = entry ? this.entries.set(entry) : before && this.entries.rowOf(id);
    if (row === undefined) return;
    if (!entry) this.entries.delete(row);
    this.onEntry(row, before, entry);
  }
}

/** The index as the journals stand now. */
export async function openIndex(dataDir: string): Promise<MatchIndex> {
  const index = new MatchIndex(dataDir, () => undefined);
  await index.load();
  return index;
}
