import type { Match, Outcome, Seat } from "../../src/core/game.js";
import type { Seating } from "../../src/core/record.js";
import { PASS } from "../../src/core/typed-move.js";
import { isPerson } from "../seating.js";
import { outcomeOf, type Play } from "./context.js";

/**
 * The match before the latest decision of a person at the box, or of that guest. Rolls are no decisions, so a take-back keeps its die, and nor is a move
 * that the box would play again by itself.
 */
export function beforeLastDecision({ match, seating, practice }: Play, guest?: Seat): Match | null {
  if (practice) return null;
  const { game } = match;
  const decides = (seat: Seat): boolean => (guest === undefined ? isPerson(seating, seat) : seat === guest);
  for (let link = match; link.previous; link = link.previous) {
    const { position, previous } = link.previous;
    if (link.lastMove === PASS || game.isChance(position) || !decides(game.turn(position))) continue;
    const forcedByDie = previous && game.isChance(previous.position) && game.legal(position).length === 1;
    if (!forcedByDie) return link.previous;
  }
  return null;
}

/** The person whose turn it is, or was last, loses. With no rival, or several, there is no winner. */
export function forfeit({ game, position }: Match, seating: Seating, reason: "clock" | "gave-up"): Outcome {
  if (game.seats !== 2) return { winner: null, reason };
  const turn = game.turn(position);
  const loser: Seat = reason === "clock" || isPerson(seating, turn) || !isPerson(seating, 1 - turn) ? turn : 1 - turn;
  return { winner: 1 - loser, reason };
}

/** The people who could leave their seat to the computer, so that others play on. */
export function mayLeave(play: Play): Seat[] {
  const people = play.seating.seats.flatMap((player, seat) => (player === "human" ? [seat] : []));
  return play.match.game.seats > 2 && people.length > 1 && !outcomeOf(play) ? people : [];
}

/** Who plays on for somebody who has left: a fair rival for those who stay. */
export const STAND_IN = "medium";
