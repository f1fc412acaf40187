import { createReadStream } from "node:fs";
import type { Command } from "commander";
import { type BackupFile, unpackBackup } from "../../records/backup/format.js";
import { finishRestore, formerData, prepareRestore } from "../../records/backup/restore.js";
import { causeOf } from "../../records/disk.js";
import { lockData } from "../../records/lock.js";
import { dataOption } from "../data-directory.js";

function filesOf(file: string): AsyncIterable<BackupFile> {
  async function* bytes(): AsyncIterable<Uint8Array> {
    try {
      yield* createReadStream(file);
    } catch (error) {
      throw new Error(`Cannot read ${file}: ${causeOf(error)}.`, { cause: error });
    }
  }
  return unpackBackup(bytes());
}

async function restore(file: string, { data }: { data: string }): Promise<void> {
  // Read to its end first, so that a file that is refused does not even make the directory.
  for await (const checked of filesOf(file)) void checked;
  const unlock = await lockData(data);
  if (unlock === null) {
    throw new Error(
      `A box is running on ${data}. Restore from its page, or stop it first: sudo systemctl stop casilla`,
    );
  }
  try {
    await finishRestore(data);
    const matches = await prepareRestore(data, filesOf(file));
    await finishRestore(data);
    const count = matches === 1 ? "1 match" : `${matches} matches`;
    console.log(`Restored ${file}, with ${count}, to ${data}. What was there is now in ${formerData(data)}.`);
  } finally {
    await unlock();
  }
}

export function define(command: Command): void {
  command.argument("<file>", "a file that `backup` or the page has written").addOption(dataOption()).action(restore);
}
