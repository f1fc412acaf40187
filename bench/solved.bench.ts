import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { countPositions, longestWin } from "../scripts/tables/facts.js";
import { solveModel } from "../scripts/tables/retrograde.js";
import {
  type Game,
  type Match,
  movesOf,
  openGame,
  pick,
  playMove,
  type Random,
  seededRandom,
  startMatch,
} from "../src/index.js";
import { type Solver, solverFor } from "../src/opponent/solved/index.js";
import { daoModel } from "../src/opponent/solved/models/dao.js";
import { TABLED_SETUPS } from "../src/opponent/solved/models/index.js";
import { packagePath } from "../src/package-path.js";
import { type Figure, percentile } from "./figure.js";

const TABLE_REPLY_MS = 100;
const QUARTO_REPLY_MS = 1000;
const MATCHES = 40;
const LONGEST_MATCH = 120;
/** The start, where there are most moves to weigh, and the plies at which the longest endgame searches begin. */
const COLD_PLIES = [0, 7, 8];
/** With five pieces placed: the giving, and the placing that follows it. */
const FIRST_EXACT_PLIES = [10, 11];

function freshSolver(game: Game): Solver {
  const solver = solverFor(game);
  if (solver === null) throw new Error(`${game.setup.text} has no solver.`);
  return solver;
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function randomMatch(game: Game, plies: number, random: Random): Match {
  let match = startMatch(game);
  while (match.ply < plies) {
    match = playMove(match, pick(random, game.legal(match.position)));
    if (match.outcome !== null) match = startMatch(game);
  }
  return match;
}

async function slowestFirstReply(game: Game, plies: readonly number[]): Promise<number> {
  const times: number[] = [];
  for (const ply of plies) {
    const workerData = { setup: game.setup.text, moves: movesOf(randomMatch(game, ply, seededRandom(ply))) };
    const worker = new Worker(new URL("solved-first-reply.js", import.meta.url), { workerData });
    times.push(((await once(worker, "message")) as [number])[0]);
    await worker.terminate();
  }
  return Math.max(...times);
}

/** Against a random mover, seats alternating. Each match has a new solver, so its first reply loads the table. */
function replyTimes(game: Game): number[] {
  const random = seededRandom(1);
  const times: number[] = [];
  for (let round = 0; round < MATCHES; round++) {
    const solver = freshSolver(game);
    for (let match = startMatch(game); match.outcome === null && match.ply < LONGEST_MATCH;) {
      let move = pick(random, game.legal(match.position));
      if (game.turn(match.position) === round % 2) times.push(timed(() => (move = solver.choose(match, random))));
      match = playMove(match, move);
    }
  }
  return times;
}

async function replyFigures(setup: string, coldPlies: readonly number[], atMost: number): Promise<Figure[]> {
  const game = openGame(setup);
  const cold = await slowestFirstReply(game, coldPlies);
  return [
    { name: `${setup}: first reply in a new thread, slowest`, value: cold, unit: "ms", atMost },
    { name: `${setup}: reply, 99th percentile`, value: percentile(replyTimes(game), 99), unit: "ms", atMost },
  ];
}

function firstExactFigures(quarto: Game): Figure[] {
  const random = seededRandom(2);
  const times = Array.from({ length: 100 }, (_, round) => {
    const match = randomMatch(quarto, FIRST_EXACT_PLIES[round % 2], random);
    return timed(() => freshSolver(quarto).choose(match, random));
  });
  return [50, 100].map((percent) => ({
    name: `quarto: reply with five random pieces placed, ${percent === 50 ? "median" : "slowest of 100"}`,
    value: percentile(times, percent),
    unit: "ms",
    atMost: QUARTO_REPLY_MS,
  }));
}

/** Each position gets a new solver, so that none profits from what another has left in the transposition table. */
function referenceFigure(quarto: Game): Figure {
  const lines = readFileSync(packagePath("test", "cases", "quarto.tsv"), "utf8")
    .trimEnd()
    .split("\n");
  let [total, peerTotal] = [0, 0];
  for (const [moves, value, peerMs] of lines.slice(1).map((line) => line.split("\t"))) {
    const { position } = moves.split(" ").reduce(playMove, startMatch(quarto));
    const solver = freshSolver(quarto);
    solver.prepare();
    total += timed(() => {
      if (solver.value(position, { patient: true }) !== value) throw new Error(`${moves} is not a ${value}.`);
    });
    peerTotal += Number(peerMs);
  }
  return {
    name: "quarto.tsv, warmed up, against the C++ solver's",
    value: total,
    unit: "ms",
    atMost: Math.round(peerTotal),
  };
}

function tableFigures(): Figure[] {
  const bytes = readdirSync(packagePath("tables")).reduce(
    (sum, file) => sum + statSync(packagePath("tables", file)).size,
    0,
  );
  const dao = solveModel(daoModel(true));
  const exactly = (figure: number): Partial<Figure> => ({ atLeast: figure, atMost: figure });
  return [
    { name: "tables", value: bytes / 1e6, unit: "MB", atMost: 5 },
    { name: "commercial Dao, solved afresh", value: countPositions(dao), unit: "positions", ...exactly(1_768_108) },
    { name: "commercial Dao, longest win", value: longestWin(dao), unit: "plies", ...exactly(11) },
  ];
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const setup of TABLED_SETUPS) figures.push(...(await replyFigures(setup, COLD_PLIES, TABLE_REPLY_MS)));
  figures.push(...(await replyFigures("quarto", [0, 8, 9, ...FIRST_EXACT_PLIES], QUARTO_REPLY_MS)));
  const quarto = openGame("quarto");
  return [...figures, ...firstExactFigures(quarto), referenceFigure(quarto), ...tableFigures()];
}
