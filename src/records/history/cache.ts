import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { putFile } from "../disk.js";
import { sealLine, unsealLine } from "../journal/lines.js";
import type { Entry } from "./entry.js";

// The file `index` only spares the reading of every journal. Whatever it lacks or has wrong is read from them.

/** Raised whenever an entry changes its meaning. */
const INDEX_FORMAT = 2;
const ENTRIES_PER_LINE = 500;

const indexPath = (dataDir: string): string => join(dataDir, "index");

/** The entries of every line that is whole and of this format. */
export async function* cachedEntries(dataDir: string): AsyncIterable<readonly Entry[]> {
  try {
    for await (const line of createInterface({ input: createReadStream(indexPath(dataDir)) })) {
      const stored = unsealLine(line) as { format?: number; entries: readonly Entry[] } | undefined;
      if (stored?.format === INDEX_FORMAT) yield stored.entries;
    }
  } catch {
    // Missing or unreadable: the journals have it all.
  }
}

export async function cacheEntries(dataDir: string, all: Iterable<Entry>): Promise<void> {
  function* lines(): Iterable<string> {
    const entries: Entry[] = [];
    for (const entry of all) {
      if (entries.push(entry) === ENTRIES_PER_LINE)
        yield sealLine({ format: INDEX_FORMAT, entries: entries.splice(0) });
    }
    if (entries.length > 0) yield sealLine({ format: INDEX_FORMAT, entries });
  }
  // On a disk that refuses it, the next start is only slower.
  await putFile(indexPath(dataDir), lines()).catch(() => undefined);
}
