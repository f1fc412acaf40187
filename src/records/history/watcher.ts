import { type FSWatcher, statSync, watch } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { idOfFile, matchesDirectory } from "../journal/ids.js";

/** Linux drops events without a word once 16,384 wait, so after this many nothing is taken on trust. */
const TRUSTED_EVENTS = 8000;
/** How often to look for a directory that is not there, or cannot be watched. */
const RETRY_MS = 2000;

/** Notes which journals any process has made, changed or removed. */
export class JournalWatcher {
  private readonly directory: string;
  private watcher: FSWatcher | null = null;
  private watched: string | null = null;
  private retry: NodeJS.Timeout | undefined;
  private changed = new Set<string>();
  private events = 0;

  constructor(
    dataDir: string,
    private readonly onStirred: () => void,
  ) {
    this.directory = matchesDirectory(dataDir);
  }

  /** The journals that may have changed since the last call; null where that may be any. */
  async take(): Promise<ReadonlySet<string> | null> {
    // Twice, so that the loop has polled for the events of all that was written before this call.
    await setImmediate();
    await setImmediate();
    const { changed } = this;
    const identity = this.identity();
    const isTrusted = this.watcher !== null && identity === this.watched && this.events < TRUSTED_EVENTS;
    this.changed = new Set();
    this.events = 0;
    if (isTrusted) return changed;
    this.start(identity);
    return null;
  }

  close(): void {
    clearInterval(this.retry);
    this.watcher?.close();
    this.watcher = null;
  }

  /** Differs for a directory that was removed and made again. */
  private identity(): string | null {
    try {
      const { ino, birthtimeMs } = statSync(this.directory);
      return `${ino} ${birthtimeMs}`;
    } catch {
      return null;
    }
  }

  private start(identity: string | null): void {
    this.close();
    this.watched = identity;
    try {
      this.watcher = watch(this.directory, { persistent: false }, (_, name) => this.note(name));
      this.watcher.on("error", () => this.close());
    } catch {
      this.retry = setInterval(() => this.identity() !== identity && this.onStirred(), RETRY_MS).unref();
    }
  }

  private note(name: string | null): void {
    const id = name === null ? null : idOfFile(name);
    if (id !== null) this.changed.add(id);
    this.events += name === null ? TRUSTED_EVENTS : 1;
    this.onStirred();
  }
}
