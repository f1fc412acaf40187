import { parentPort, workerData } from "node:worker_threads";
import type { Line } from "../src/contracts/opponent.js";
import { openGame, playMove, seededRandom, startMatch } from "../src/index.js";
import { solverFor } from "../src/opponent/solved/index.js";

// Runs in a new worker, where no table is loaded and no code is compiled, and reports the reply's time in ms.
const { setup, moves } = workerData as Line;
const game = openGame(setup);
const match = moves.reduce(playMove, startMatch(game));
const start = performance.now();
solverFor(game)?.choose(match, seededRandom(0));
parentPort?.postMessage(performance.now() - start);
