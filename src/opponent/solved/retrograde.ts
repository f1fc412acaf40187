import type { Moves, State } from "./model.js";
import { DRAWN, LOST, scoreBefore, WON } from "./score.js";
import type { ScoreTable } from "./score-table.js";

/** Every reachable canonical state, numbered in the order of discovery. */
interface Graph {
  readonly states: readonly State[];
  /** The moves of state n lead to `targets[starts[n]]` up to `targets[starts[n + 1]]`. */
  readonly starts: readonly number[];
  readonly targets: readonly number[];
  /** Set for the games that are over; `DRAWN` elsewhere. */
  readonly scores: Int8Array;
}

function explore(model: Moves): Graph {
  const numbers = new Map<State, number>();
  const numberOf = (state: State): number => {
    const canonical = model.canonical(state);
    const number = numbers.get(canonical) ?? numbers.size;
    if (number === numbers.size) numbers.set(canonical, number);
    return number;
  };
  for (const root of model.roots()) numberOf(root);

  const starts = [0];
  const targets: number[] = [];
  const scores: number[] = [];
  // A Map's iterator also visits the keys that are added on the way.
  for (const state of numbers.keys()) {
    const ending = model.ending(state);
    scores.push(ending ?? DRAWN);
    if (ending === null) for (const next of model.successors(state)) targets.push(numberOf(next));
    starts.push(targets.length);
  }
  return { states: [...numbers.keys()], starts, targets, scores: Int8Array.from(scores) };
}

/**
 * Works back from the ends, a ply at a time. Round n settles the states whose best move is a win in n plies,
 * or a loss in n with nothing left open. What no round settles is a draw.
 */
function settle({ starts, targets, scores }: Graph): void {
  for (let plies = 1, progress = true; progress; plies++) {
    if (plies === WON) throw new Error("A win is too long for a score.");
    progress = false;
    for (let number = 0; number < scores.length; number++) {
      if (scores[number] !== DRAWN) continue;
      let best = LOST;
      for (let move = starts[number]; move < starts[number + 1]; move++) {
        best = Math.max(best, scoreBefore(scores[targets[move]]));
      }
      if (Math.abs(best) !== WON - plies) continue;
      scores[number] = best;
      progress = true;
    }
  }
}

/** Solves the whole game, and keeps what is not left to the endgame search. */
export function solveModel(model: Moves): ScoreTable {
  const graph = explore(model);
  settle(graph);
  const kept = graph.states
    .map((_, number) => number)
    .filter((number) => !model.isEndgame?.(graph.states[number]))
    .sort((one, other) => graph.states[one] - graph.states[other]);
  return {
    states: Float64Array.from(kept, (number) => graph.states[number]),
    scores: Int8Array.from(kept, (number) => graph.scores[number]),
  };
}
