import { once } from "node:events";
import type { Command } from "commander";
import { exportGames } from "../../records/exchange/export.js";
import { dataOption } from "../data-directory.js";
import { gamesFor, pluginOption, type PluginOptions } from "../plugin-option.js";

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
        if (!process.stdout.write(part)) await once(process.stdout, "drain");
      }
      if (isEmpty) warn(`${data} holds no matches${format === "text" ? "" : ` that ${format} can hold`}.`);
    });
}
