import { once } from "node:events";
import type { Command } from "commander";
import type { ImportReport } from "../../contracts/records.js";
import { checkImportSize, importGames } from "../../records/exchange/import.js";
import { dataOption } from "../data-directory.js";
import { readInput } from "../input-file.js";
import { gamesFor, pluginOption, type PluginOptions } from "../plugin-option.js";

/** Enough to keep every I/O thread busy: this process has no bridge to serve. */
const WRITERS = 8;

export function define(command: Command): void {
  command
    .argument("<file>", "PDN or Casilla's text form, up to 20 MB; - for standard input")
    .addOption(pluginOption())
    .option("--rules <name>", "the rules of games whose file does not name them, such as english for PDN")
    .addOption(dataOption())
    .action(async (path: string, options: PluginOptions & { rules?: string }) => {
      const { rules, data } = options;
      const games = await gamesFor(options);
      const refused: ImportReport[] = [];
      let total = 0;
      for await (const reports of importGames(data, games, await readInput(path, checkImportSize), {
        rules,
        writers: WRITERS,
      })) {
        total += reports.length;
        refused.push(...reports.filter((report) => report.error !== undefined));
        const lines = reports
          .map((report) => `${JSON.stringify({ ...report, code: undefined, values: undefined })}\n`)
          .join("");
        if (!process.stdout.write(lines)) await once(process.stdout, "drain");
      }
      if (refused.length === 0) return;
      const [{ game, ply, error }] = refused;
      const place = ply === undefined ? `Game ${game}` : `Game ${game}, ply ${ply}`;
      process.stderr.write(`casilla: ${refused.length} of ${total} games not imported. ${place}: ${error}\n`);
      process.exitCode = 1;
    });
}
