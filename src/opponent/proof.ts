import type { Value } from "../contracts/opponent.js";
import type { Game, Match, Move, Seat } from "../kit/game.js";
import type { Effort, Expert } from "./expert.js";
import { neverStop, now, type ShouldStop, stopAt } from "./time.js";

/** Proofs that lie deeper are out of reach of a search that goes through the rules' own moves. */
const DEEPEST_PLIES = 9;
/** So few that they are searched even when time is up. */
const ALWAYS_PLIES = 2;
/** What `solve` spends on a proof before it turns to the search. A Pi needs it all for three or four plies. */
const PROOF_MS = 200;

/** Whether `winner` wins within `plies`, whatever the other seats and the die do. False once told to stop. */
function forces(game: Game, position: unknown, winner: Seat, plies: number, shouldStop: ShouldStop): boolean {
  const result = game.result(position);
  if (result !== null) return result.winner === winner;
  if (plies === 0 || shouldStop()) return false;
  const wins = (move: Move): boolean => forces(game, game.play(position, move), winner, plies - 1, shouldStop);
  const moves = game.legal(position);
  return game.turn(position) === winner && !game.isChance(position) ? moves.some(wins) : moves.every(wins);
}

/** The seat that can force a win, and in how many plies at the least. */
function provenWinner({ game, position }: Match, shouldStop: ShouldStop): { winner: Seat; plies: number } | null {
  for (let plies = 1; plies <= DEEPEST_PLIES; plies++) {
    for (let winner = 0; winner < game.seats; winner++) {
      if (forces(game, position, winner, plies, plies > ALWAYS_PLIES ? shouldStop : neverStop))
        return { winner, plies };
    }
  }
  return null;
}

/**
 * The expert of a game with a die or more than two seats, whose search weighs chances and so proves nothing.
 * A win is proven when the seat can force it against all the others together, and a loss when another seat can.
 */
export function weighingExpert(choose: Expert["choose"]): Expert {
  const valueFor = (seat: Seat, winner: Seat): Value => (seat === winner ? "win" : "loss");
  return {
    exact: false,
    choose,
    solve(match, effort: Effort) {
      const { game, position } = match;
      const proof = provenWinner(match, stopAt(now() + PROOF_MS, effort.shouldStop));
      if (proof === null) return { best: choose(match, effort), value: null };
      const seat = game.turn(position);
      const keepsWin = (move: Move): boolean =>
        forces(game, game.play(position, move), seat, proof.plies - 1, neverStop);
      const winning = proof.winner === seat ? game.legal(position).find(keepsWin) : undefined;
      return { best: winning ?? choose(match, effort), value: valueFor(seat, proof.winner) };
    },
    value(match, seat, { shouldStop }) {
      const proof = provenWinner(match, shouldStop);
      return proof && valueFor(seat, proof.winner);
    },
  };
}
