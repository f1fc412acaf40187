import type { Message } from "../../words/message.js";
import type { EntryTable } from "./entry-table.js";
import { MatchIndex } from "./match-index.js";
import type { Players } from "./players.js";
import { Shelves } from "./shelves.js";
import { namesIn } from "./tables.js";
import { JournalWatcher } from "./watcher.js";

/** The index and its shelves, kept in step with the journals and the players' names. */
export class Catalogue {
  readonly entries: EntryTable;
  /** Counts the changes to the entries. */
  changes = 0;
  private readonly index: MatchIndex;
  private readonly watcher: JournalWatcher;
  private shelved: { readonly shelves: Shelves; readonly renames: Players["renames"] } | null = null;
  private isLoaded = false;

  constructor(dataDir: string, onNotice: (notice: Message) => void, onStirred: () => void) {
    this.index = new MatchIndex(dataDir, onNotice);
    this.index.onEntry = (row, before, after) => {
      this.changes++;
      this.shelved?.shelves.change(row, before, after);
    };
    this.entries = this.index.entries;
    this.watcher = new JournalWatcher(dataDir, onStirred);
  }

  /** Calls must not overlap. */
  async refresh(players: Players): Promise<Shelves> {
    const changed = await this.watcher.take();
    await (this.isLoaded ? this.index.reread(changed) : this.index.load());
    this.isLoaded = true;
    if (this.shelved?.renames !== players.renames) {
      const shelves = new Shelves(this.entries, (entry) => namesIn(players, entry));
      for (const row of this.entries.rows()) shelves.change(row, undefined, this.entries.at(row));
      this.shelved = { shelves, renames: players.renames };
    }
    this.shelved.shelves.tidy();
    return this.shelved.shelves;
  }

  async close(): Promise<void> {
    this.watcher.close();
    await this.index.cache();
  }
}
