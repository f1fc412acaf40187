import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { dataFiles } from "../../records/backup/collect.js";
import { packBackup } from "../../records/backup/format.js";
import { causeOf, codeOf, putFile, syncDirectory } from "../../records/disk.js";
import { type Message, MessageError } from "../../words/message.js";
import { dataOption } from "../data-directory.js";
import { finishCutRestore } from "../cut-restore.js";

/** It holds the invitations' keys. */
const OWNER_ONLY = 0o600;

export function define(command: Command): void {
  command
    .argument("<file>", "the file to write")
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      const path = resolve(file);
      const onLeftOut = ({ message }: Message): void => console.error(`casilla: ${message}`);
      await finishCutRestore(data);
      try {
        await putFile(path, packBackup(dataFiles(data, { onLeftOut, except: path })), OWNER_ONLY);
        await syncDirectory(dirname(path));
      } catch (error) {
        if (error instanceof MessageError) throw error;
        const cause = codeOf(error) === "ENOENT" ? "there is no such directory" : causeOf(error);
        throw new Error(`Cannot write ${file}: ${cause}.`, { cause: error });
      }
      console.log(`Backed up ${data} to ${file}.`);
    });
}
