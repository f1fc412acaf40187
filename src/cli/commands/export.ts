import type { Command } from "commander";
import { openHistory } from "../../records/history.js";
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
      const history = openHistory(data, games, ({ message }) => process.stderr.write(`casilla: ${message}\n`));
      const text = await history.export(ids, format);
      if (text === "")
        process.stderr.write(
          `casilla: ${data} holds no matches${format === "text" ? "" : ` that ${format} can hold`}.\n`,
        );
      process.stdout.write(text);
    });
}
