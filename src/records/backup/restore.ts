import { chown, lstat, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { message, MessageError } from "../../words/message.js";
import { diskCause, isMissing, makeDirectory, putFile, syncDirectory } from "../disk.js";
import { idOfFile } from "../journal/ids.js";
import { isData } from "./data-paths.js";
import type { BackupFile } from "./format.js";

/*
 * A restore is whole or not at all, whenever the power fails. Its files are written to `restoring.tmp/new`, and count
 * from the moment that this is renamed to `restoring`. From then on any start can finish it, or go on finishing it.
 */

/** Syncs that overlap share the file system's commits. */
const WRITERS = 8;

/** Where the data that the last restore replaced is kept. */
export const formerData = (dataDir: string): string => join(dataDir, "before-restore");

function exists(path: string): Promise<boolean> {
  return lstat(path).then(
    () => true,
    (error: unknown) => (isMissing(error) ? false : Promise.reject(error)),
  );
}

function unsaved(dataDir: string, error: unknown): unknown {
  if (error instanceof MessageError) return error;
  return new MessageError(message("data-unsaved", { path: dataDir, cause: diskCause(error) }), { cause: error });
}

/** Gives the number of matches among them. */
async function writeFiles(dataDir: string, draft: string, files: AsyncIterable<BackupFile>): Promise<number> {
  const root = join(draft, "new");
  const { uid, gid } = await stat(dataDir);
  // Root restores for the service's user.
  const handOver = async (path: string): Promise<void> =>
    process.getuid?.() === 0 ? chown(path, uid, gid) : undefined;
  const directories = new Set(["", "new", "old"].map((part) => join(draft, part)));
  let batch: BackupFile[] = [];
  let matches = 0;

  async function writeBatch(): Promise<void> {
    const writes = batch.map(async ({ path, content, mode }) => {
      await putFile(join(root, path), content, mode | 0o600);
      await handOver(join(root, path));
    });
    batch = [];
    // None may still be writing when a failure has the directory removed.
    for (const write of await Promise.allSettled(writes)) if (write.status === "rejected") throw write.reason;
  }

  for await (const file of files) {
    const directory = dirname(join(root, file.path));
    if (!directories.has(directory)) await makeDirectory(directory);
    for (let above = directory; above !== dataDir; above = dirname(above)) directories.add(above);
    if (dirname(file.path) === "matches" && idOfFile(file.path.slice("matches/".length))) matches++;
    if (batch.push(file) === WRITERS) await writeBatch();
  }
  await writeBatch();
  for (const directory of directories) {
    await handOver(directory);
    await syncDirectory(directory);
  }
  return matches;
}

/**
 * Writes the files beside the data, which stays as it is until `finishRestore`. Of what the data directory then holds,
 * only the entries named in `kept` stay. Gives the number of matches.
 */
export async function prepareRestore(
  dataDir: string,
  files: AsyncIterable<BackupFile>,
  kept: readonly string[] = [],
): Promise<number> {
  const draft = join(dataDir, "restoring.tmp");
  try {
    await rm(draft, { recursive: true, force: true });
    for (const part of ["new", "old"]) await makeDirectory(join(draft, part));
    const matches = await writeFiles(dataDir, draft, files);
    await putFile(join(draft, "kept"), JSON.stringify(kept));
    await syncDirectory(draft);
    await rename(draft, join(dataDir, "restoring"));
    await syncDirectory(dataDir);
    return matches;
  } catch (error) {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    throw unsaved(dataDir, error);
  }
}

async function moveAll(names: readonly string[], from: string, to: string): Promise<void> {
  for (const name of names) await rename(join(from, name), join(to, name));
  await syncDirectory(to);
  await syncDirectory(from);
}

/** Whether `finishRestore` has work to do. */
export function isRestoring(dataDir: string): Promise<boolean> {
  return exists(join(dataDir, "restoring")).catch(() => false);
}

/** Puts a prepared restore in place, if there is one. The caller holds the data directory's lock. */
export async function finishRestore(dataDir: string): Promise<void> {
  const restoring = join(dataDir, "restoring");
  const [fresh, old, list] = ["new", "old", "kept"].map((name) => join(restoring, name));
  try {
    if (!(await exists(restoring))) return;
    // While the list is there, the data directory holds nothing of the backup.
    if (await exists(list)) {
      const kept = JSON.parse(await readFile(list, "utf8")) as string[];
      const names = (await readdir(dataDir)).filter(
        (name) => (isData(name) || name === "index") && !kept.includes(name),
      );
      await moveAll(names, dataDir, old);
      await rm(list);
      await syncDirectory(restoring);
    }
    if (await exists(old)) {
      await moveAll(await readdir(fresh), fresh, dataDir);
      await rm(formerData(dataDir), { recursive: true, force: true });
      await syncDirectory(dataDir);
      await rename(old, formerData(dataDir));
      await syncDirectory(dataDir);
      await syncDirectory(restoring);
    }
    await rm(restoring, { recursive: true });
    await syncDirectory(dataDir);
  } catch (error) {
    throw unsaved(dataDir, error);
  }
}
