import type { Model, State } from "./model.js";
import { LOST, type Score, scoreBefore } from "./score.js";
import { lookUp, type ScoreTable } from "./score-table.js";

/** Several whole endgames, in a megabyte or two. */
const REMEMBERED_STATES = 30_000;

/** Scores any state: from the table or, in an endgame, by searching to the end. */
export function scorer(model: Model, table: ScoreTable): (state: State) => Score {
  const searched = new Map<State, Score>();

  function score(state: State): Score {
    if (!model.isEndgame?.(state)) return lookUp(table, model.canonical(state));
    let best = searched.get(state);
    if (best === undefined) {
      best = model.ending(state) ?? search(state);
      if (searched.size >= REMEMBERED_STATES) searched.clear();
      searched.set(state, best);
    }
    return best;
  }

  function search(state: State): Score {
    let best = LOST;
    for (const next of model.successors(state)) best = Math.max(best, scoreBefore(score(next)));
    return best;
  }

  return score;
}
