import { type Command, InvalidArgumentError } from "commander";
import { openHistory } from "../../records/history.js";
import { dataOption } from "../data-directory.js";
import { pluginOption } from "../plugin-option.js";

type Format = "text" | "pdn";

function readFormat(text: string): Format {
  const format = text.trim().toLowerCase();
  if (format === "text" || format === "pdn") return format;
  throw new InvalidArgumentError("It is one of text, pdn.");
}

export function define(command: Command): void {
  command
    .argument("[id...]", "the matches, by id or by its number alone; without any, all that the format can hold")
    .option<Format>("--format <name>", "text, or pdn for Damas", readFormat, "text")
    .addOption(pluginOption())
    .addOption(dataOption())
    .action(async (ids: string[], { format, data }: { format: Format; data: string }) => {
      const history = openHistory(data, (message) => process.stderr.write(`casilla: ${message}\n`));
      const text = await history.export(ids, format);
      if (text === "")
        process.stderr.write(`casilla: ${data} holds no matches${format === "pdn" ? " of Damas" : ""}.\n`);
      process.stdout.write(text);
    });
}
