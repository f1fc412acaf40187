import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import type { Command } from "commander";
import { causeOf } from "../../records/disk.js";
import { exportGames } from "../../records/exchange/export.js";
import { dataOption } from "../data-directory.js";
import { gamesFor, pluginOption, type PluginOptions } from "../plugin-option.js";

const STDOUT = 1;

/** Node's own stream says nothing where a disk that is filling up takes only the start of a text. */
async function print(text: string): Promise<void> {
  if (!fstatSync(STDOUT).isFile()) {
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
    return;
  }
  try {
    writeFileSync(STDOUT, text);
  } catch (error) {
    throw new Error(`Cannot write to standard output: ${causeOf(error)}.`, { cause: error });
  }
}

export function define(command: Command): void {
  command
    .argument("[id...]", "the matches, by id or by its number alone; without any, all that the format can hold")
    .addOption(pluginOption())
    .option("--format <name>", "text, or a game's own format, such as pdn", "text")
    .addOption(dataOption())
    .action(async (ids: string[], options: PluginOptions & { format: string }) => {
      const { data } = options;
      const format = options.format.trim().toLowerCase();
      const games = await gamesFor(options);
      const warn = (sentence: string): void => void process.stderr.write(`casilla: ${sentence}\n`);
      let isEmpty = true;
      for await (const part of exportGames(data, games, ids, format, ({ message }) => warn(message))) {
        isEmpty = false;
        await print(part);
      }
      if (isEmpty) warn(`${data} holds no matches${format === "text" ? "" : ` that ${format} can hold`}.`);
    });
}
