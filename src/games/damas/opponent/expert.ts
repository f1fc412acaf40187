import type { Value } from "../../../contracts/opponent.js";
import { type DamasPosition, damasRulesOf, listDamasMoves } from "../index.js";
import type { Game, Match } from "../../../kit/game.js";
import { shuffled } from "../../../kit/random.js";
import { type Choice, type Effort, type Expert, searchingExpert } from "../../../opponent/expert.js";
import { DamasSearch, MAX_PLY, PROVEN, WIN } from "./search.js";

/** Plies searched beyond a proven end, in case a shorter one hides behind the moves that were searched less deeply. */
const PLIES_PAST_PROOF = 4;
/** A man, less what the other seat may have for it in position. Good play turns that into a win. */
const WINNING_LEAD = 70;

/** The positions that can still recur, oldest first. A match that ran on past the draw counts as just short of it. */
function sinceProgress(match: Match<DamasPosition>, limit: number): DamasPosition[] {
  const positions: DamasPosition[] = [];
  const count = Math.min(match.quietPlies + 1, limit);
  for (let past: typeof match | null = match; past !== null && positions.length < count; past = past.previous) {
    positions.unshift(past.position);
  }
  return positions;
}

/** Iterative deepening: each round starts with the best move so far, so even a round cut short can improve on it. */
function deepen(search: DamasSearch, positions: readonly DamasPosition[], { random, shouldStop }: Effort): Choice {
  search.begin(positions);
  search.shouldStop = shouldStop;
  const listed = listDamasMoves(search.board);
  const end = listed.length;
  let moves = shuffled(random, [...listed.keys()]);
  let score = 0;
  // The first rounds end before the first look at the clock, so even a search with no time drops nothing at once.
  for (let depth = 1; depth < MAX_PLY / 2; depth++) {
    let alpha = -WIN;
    for (const move of [...moves]) {
      const promising = alpha === -WIN || search.scoreRootMove(move, end, depth, alpha, alpha + 1) > alpha;
      const found = promising ? search.scoreRootMove(move, end, depth, alpha, WIN) : alpha;
      if (search.stopped) break;
      if (found <= alpha) continue;
      alpha = found;
      moves = [move, ...moves.filter((other) => other !== move)];
    }
    // One winning move proves a win, but a loss is proven only when every move has been searched.
    if (!search.stopped || alpha > PROVEN) score = alpha;
    if (search.stopped || (Math.abs(score) > PROVEN && depth >= WIN - Math.abs(score) + PLIES_PAST_PROOF)) break;
  }
  const beyond = (lead: number): Value | null => (score > lead ? "win" : score < -lead ? "loss" : null);
  const value = beyond(PROVEN);
  return {
    best: listed[moves[0]].text,
    value,
    outlook: beyond(WINNING_LEAD),
    ...(value === null && { score: score / 100 }),
  };
}

export function damasExpert(game: Game): Expert<DamasPosition> {
  const { maxQuietPlies = MAX_PLY } = game;
  const search = new DamasSearch(damasRulesOf(game.setup.options), maxQuietPlies);
  const expert = searchingExpert<DamasPosition>((match, effort) =>
    deepen(search, sinceProgress(match, maxQuietPlies), effort),
  );
  return {
    ...expert,
    scale: { unit: "men", winning: 1.5, mistake: 0.6 },
    choose(match, effort) {
      const legal = game.legal(match.position);
      return legal.length === 1 ? legal[0] : expert.choose(match, effort);
    },
  };
}
