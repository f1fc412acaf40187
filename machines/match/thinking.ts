import type { Line, Opponent, Player } from "../../src/contracts/opponent.js";
import type { MatchView } from "../../src/contracts/view.js";
import type { Move, Seat } from "../../src/kit/game.js";
import { matchAt } from "../../src/kit/match.js";
import { type Play, outcomeOf, turnOf } from "./context.js";

// A state invokes each of these, so leaving the state cancels the thinking and discards its answer.

export interface Turn {
  readonly line: Line;
  readonly seat: Seat;
  readonly player: Player;
  readonly allowed: readonly Move[] | null;
}

export function turnIn({ line, match, seating, allowed }: Play): Turn {
  const seat = turnOf(match);
  return { line, seat, player: seating.seats[seat], allowed };
}

/** The move of the seat's own level; for a person, the best that is allowed. */
export async function findMove(opponent: Opponent, play: Play, signal: AbortSignal): Promise<Move> {
  const { line, player, allowed } = turnIn(play);
  const move = await opponent.reply(line, player === "human" ? "perfect" : player, signal);
  if (!allowed || allowed.includes(move)) return move;
  const marks = allowed.length > 1 ? await opponent.marks(line, signal) : {};
  const rank = (other: Move): number => ["win", "draw", undefined, "loss"].indexOf(marks[other]);
  return allowed.toSorted((a, b) => rank(a) - rank(b))[0];
}

/** The loser's last move that turned a game that could be held into a lost one, by proof or by search. */
export async function findLosingMove(
  opponent: Opponent,
  play: Play,
  signal: AbortSignal,
): Promise<MatchView["lesson"]> {
  const { match, line } = play;
  const verdicts = await opponent.review(line, signal);
  const winner = outcomeOf(play)?.winner;
  const ply = verdicts.findLastIndex(
    ({ mistake }, index) => mistake === "loses" && turnOf(matchAt(match, index)) !== winner,
  );
  const better = verdicts[ply]?.better;
  return better ? { ply, played: line.moves[ply], better } : null;
}
