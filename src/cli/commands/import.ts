import { once } from "node:events";
import type { Command } from "commander";
import type { ImportReport } from "../../contracts/records.js";
import { DAMAS_RULE_NAMES } from "../../games/damas/index.js";
import { checkImportSize, importGames } from "../../records/exchange/import.js";
import { dataOption } from "../data-directory.js";
import { readInput } from "../input-file.js";
import { pluginOption } from "../plugin-option.js";

/** Enough to keep every I/O thread busy: this process has no bridge to serve. */
const WRITERS = 8;

export function define(command: Command): void {
  command
    .argument("<file>", "PDN or Casilla's text form, up to 20 MB; - for standard input")
    .option("--rules <name>", `the rules of PDN games that have no GameType: ${DAMAS_RULE_NAMES.join(", ")}`)
    .addOption(pluginOption())
    .addOption(dataOption())
    .action(async (path: string, { rules, data }: { rules?: string; data: string }) => {
      const refused: ImportReport[] = [];
      let total = 0;
      for await (const reports of importGames(data, await readInput(path, checkImportSize), {
        rules,
        writers: WRITERS,
      })) {
        total += reports.length;
        refused.push(...reports.filter((report) => report.error !== undefined));
        const lines = reports.map((report) => `${JSON.stringify(report)}\n`).join("");
        if (!process.stdout.write(lines)) await once(process.stdout, "drain");
      }
      if (refused.length === 0) return;
      const [{ game, ply, error }] = refused;
      const place = ply === undefined ? `Game ${game}` : `Game ${game}, ply ${ply}`;
      process.stderr.write(`casilla: ${refused.length} of ${total} games not imported. ${place}: ${error}\n`);
      process.exitCode = 1;
    });
}
