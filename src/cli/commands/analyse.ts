import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Command } from "commander";
import { GAME_IDS } from "../../index.js";
import { analyseLine } from "../../opponent/analysis.js";
import { dataOption } from "../data-directory.js";
import { gamesFor, pluginOption, type PluginOptions } from "../plugin-option.js";

export function define(command: Command): void {
  command
    .argument("<game>", `one of ${GAME_IDS.join(", ")}`)
    .argument("[option...]", "the game's options, such as players=3")
    .option("--solve", "add the value for the seat to move, where it is proven, and a best move")
    .option("--json", "changes nothing: the answers are always JSON")
    .addHelpText(
      "after",
      '\nAn empty line is the start. Example:\n  echo "a1 b2 c3" | casilla analyse quadrangle --solve',
    )
    .addOption(pluginOption())
    .addOption(dataOption())
    .action(
      async (id: string, options: string[], { solve = false, ...sources }: PluginOptions & { solve?: boolean }) => {
        const game = (await gamesFor(sources)).openGame([id, ...options].join(" "));
        const expert = solve ? (await import("../../opponent/experts.js")).expertFor(game, { patient: true }) : null;
        for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
          const answer = `${JSON.stringify(analyseLine(game, line, expert))}\n`;
          if (!process.stdout.write(answer)) await once(process.stdout, "drain");
        }
      },
    );
}
