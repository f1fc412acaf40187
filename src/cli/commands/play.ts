import { type Command, Option } from "commander";
import { PLAYERS } from "../../contracts/opponent.js";
import { GAME_IDS } from "../../built-in.js";
import { dataOption } from "../data-directory.js";
import { type PlayOptions, readSeats, wholeNumberUpTo } from "../play/options.js";
import { runBox } from "../play/run.js";
import { profileOption } from "../profile-option.js";
import { pluginOption } from "../plugin-option.js";

export function define(command: Command): void {
  command
    .argument("[game]", `start one of ${GAME_IDS.join(", ")}; without it, resume or show the menu`)
    .argument("[option...]", "the game's options, such as players=3")
    .option("--seats <list>", `who plays, such as human,perfect; each is one of ${PLAYERS.join(", ")}`, readSeats)
    .option("--coach", "mark every legal move as winning, drawing or losing")
    .addOption(new Option("--port <path>", "the bridge's serial port; found by itself otherwise").conflicts("simulate"))
    .option("--simulate", "run the emulated box; lines such as +a1, -a1, press and release work its switches")
    .addOption(profileOption())
    .addOption(pluginOption())
    .addOption(dataOption())
    .option("--http <port>", "the page's port; 0 takes a free one", wholeNumberUpTo(65_535))
    .option("--record <file>", "add all that the sensors see to this file, for `replay`")
    .option("--seed <number>", "make the die and the computer's choices repeatable", wholeNumberUpTo(2 ** 32 - 1))
    .option("--json", "print one JSON event per line, and never open a browser")
    .action((game: string | undefined, gameOptions: string[], options: PlayOptions) =>
      runBox(game === undefined ? [] : [game, ...gameOptions], options),
    );
}
