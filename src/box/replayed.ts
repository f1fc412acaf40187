import { lineOf } from "../../machines/line.js";
import type { Line } from "../contracts/opponent.js";
import type { MatchRecord } from "../contracts/records.js";
import type { Game, Match, Move, Parsed } from "../kit/game.js";
import type { Steps } from "../kit/in-steps.js";
import { applyProposal, folded, playMove, startMatch } from "../kit/match.js";
import { accept } from "../kit/parsed.js";
import { rest, withRests } from "../records/with-rests.js";

/** A long match keeps one position in this many, since collecting garbage around them all would hold up the lights. */
const FOLDED_PLIES = 200;

/** The stored match that was last played through ahead of time, so that opening it holds up nothing. */
let ahead: { readonly match: Match; readonly moves: readonly Move[] } | null = null;

/** Stops at the first move that is not legal as it stands: `replayed` says what is wrong with it. */
function* playing(game: Game, moves: readonly Move[]): Steps<Match> {
  let match = startMatch(game);
  let fold = match;
  for (const text of moves) {
    const move = game.parse(match.position, text);
    if (!move.ok || move.value !== text) break;
    if (game.playAhead) yield* game.playAhead(match.position, text);
    match = playMove(match, text);
    // The last moves stay at hand, to be shown and taken back.
    if (match.ply % FOLDED_PLIES === 0 && match.ply + FOLDED_PLIES <= moves.length) match = fold = folded(match, fold);
    yield;
  }
  return match;
}

export async function replayAhead(game: Game, { moves }: MatchRecord): Promise<void> {
  ahead = { match: await withRests(playing(game, moves)), moves };
}

/** Null where the move needs nothing ahead of time. Whatever is wrong with it is told when it is made. */
export function playAhead({ game, position }: Match, text: string): Promise<unknown> | null {
  function* steps(): Steps<void> {
    const move = game.parse(position, text);
    if (move.ok && game.playAhead) yield* game.playAhead(position, move.value);
  }
  return game.playAhead ? withRests(steps()).then(rest, rest) : null;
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
  let keep = known === moves ? match.ply : 0;
  while (keep < match.ply && known[keep] === moves[keep]) keep++;
  const whole = applyProposal(match, { keep, add: moves.slice(keep) }, { pastDraws: true });
  return whole.ok
    ? accept({ match: whole.value, line: lineOf(whole.value, keep === moves.length ? moves : moves.slice(0, keep)) })
    : whole;
}
