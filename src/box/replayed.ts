import { lineOf } from "../../machines/line.js";
import type { Line } from "../contracts/opponent.js";
import type { MatchRecord } from "../contracts/records.js";
import type { Game, Match, Move, Parsed } from "../kit/game.js";
import type { Steps } from "../kit/in-steps.js";
import { applyProposal, playMove, startMatch } from "../kit/match.js";
import { accept } from "../kit/parsed.js";
import { withRests } from "../records/with-rests.js";

/** The stored match that was last played through ahead of time, so that opening it holds up nothing. */
let ahead: { readonly match: Match; readonly moves: readonly Move[] } | null = null;

/** Stops at the first move that is not legal as it stands: `replayed` says what is wrong with it. */
function* playing(game: Game, moves: readonly Move[]): Steps<Match> {
  let match = startMatch(game);
  for (const text of moves) {
    const move = game.parse(match.position, text);
    if (!move.ok || move.value !== text) break;
    match = playMove(match, text);
    yield;
  }
  return match;
}

export async function replayAhead(game: Game, { moves }: MatchRecord): Promise<void> {
  ahead = { match: await withRests(playing(game, moves)), moves };
}

export interface Replayed {
  readonly match: Match;
  readonly line: Line;
}

/** A stored match may go on past one of its own draws, as an imported one does. */
export function replayed(game: Game, moves: readonly Move[]): Parsed<Replayed> {
  const { match, moves: known } =
    ahead?.match.game.setup.text === game.setup.text ? ahead : { match: startMatch(game), moves: [] };
  ahead = null;
  let keep = 0;
  while (keep < match.ply && known[keep] === moves[keep]) keep++;
  const whole = applyProposal(match, { keep, add: moves.slice(keep) }, { pastDraws: true });
  return whole.ok ? accept({ match: whole.value, line: lineOf(whole.value, moves.slice(0, keep)) }) : whole;
}
