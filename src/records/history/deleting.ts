import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { message, MessageError } from "../../words/message.js";
import { diskCause, isMissing, makeDirectory, syncDirectory } from "../disk.js";
import { idsAmong, journalPath, matchesDirectory } from "../journal/ids.js";

// Deleted journals wait in a numbered folder of `deleted/`, from which they can be put back.

const DELETIONS_KEPT = 10;

const binOf = (dataDir: string): string => join(dataDir, "deleted");

async function onDisk<T>(dataDir: string, work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => {
    if (error instanceof MessageError) throw error;
    throw new MessageError(message("data-unsaved", { path: dataDir, cause: diskCause(error) }), { cause: error });
  });
}

/** Gives the name of the folder. */
export function deleteJournals(dataDir: string, ids: readonly string[]): Promise<string> {
  return onDisk(dataDir, async () => {
    const bin = binOf(dataDir);
    await makeDirectory(bin);
    const earlier = (await readdir(bin)).filter((name) => /^\d{1,15}$/.test(name)).map(Number);
    earlier.sort((one, other) => other - one);
    // Never a name that was given before, or an old page's undo would restore another deletion.
    const name = String(Math.max(Date.now(), (earlier[0] ?? 0) + 1));
    await mkdir(join(bin, name));
    await syncDirectory(bin);
    for (const path of ids.map((id) => journalPath(dataDir, id))) await rename(path, join(bin, name, basename(path)));
    await syncDirectory(join(bin, name));
    await syncDirectory(matchesDirectory(dataDir));
    for (const old of earlier.slice(DELETIONS_KEPT - 1)) await rm(join(bin, String(old)), { recursive: true });
    return name;
  });
}

export function restoreJournals(dataDir: string, name: string): Promise<void> {
  return onDisk(dataDir, async () => {
    const gone = new MessageError(message("nothing-to-restore"));
    if (!/^\d{1,15}$/.test(name)) throw gone;
    const folder = join(binOf(dataDir), name);
    const files = await readdir(folder).catch((error: unknown) => Promise.reject(isMissing(error) ? gone : error));
    await makeDirectory(matchesDirectory(dataDir));
    for (const path of idsAmong(files).map((id) => journalPath(dataDir, id)))
      await rename(join(folder, basename(path)), path);
    await syncDirectory(matchesDirectory(dataDir));
    await rm(folder, { recursive: true });
  });
}
