import { readFileSync } from "node:fs";
import {
  type Game,
  type Match,
  openGame,
  playMove,
  pick,
  type Random,
  replayMatch,
  startMatch,
} from "../../src/index.js";
import { type MoveValue, type Solver, solverFor } from "../../src/opponent/solved/index.js";

export function readCases(name: string): string[][] {
  const lines = readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
  return lines.slice(1).map((line) => line.split("\t"));
}

export function open(setup: string): { game: Game; solver: Solver } {
  const game = openGame(setup);
  return { game, solver: solverFor(game)! };
}

export function matchOf(game: Game, moves: string): Match {
  const match = replayMatch(game, moves.split(" ").filter(Boolean), { pastDraws: true });
  if (!match.ok) throw new Error(match.error);
  return match.value;
}

/** Every unfinished stage of a random game. */
export function randomGame(game: Game, random: Random, plies = 60): Match[] {
  const stages = [];
  for (let match = startMatch(game); match.outcome === null && match.ply < plies;) {
    stages.push(match);
    match = playMove(match, pick(random, game.legal(match.position)));
  }
  return stages;
}

/** Higher for a faster win or a slower loss. */
export function rankOf({ value, plies }: MoveValue): number {
  return { win: 1000 - plies!, draw: 0, loss: plies! - 1000 }[value];
}
