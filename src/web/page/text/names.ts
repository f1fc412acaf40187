import type { Seating } from "../../../contracts/records.js";
import type { Game, GameId, Move, Outcome, Seat } from "../../../kit/game.js";
import { gameIdOf } from "../../descriptions.js";
import { findGame, pageOf } from "../games/known-games.js";
import type { Text } from "./index.js";

export type Sitting = Seating & { readonly setup: string };

/** A seat's given name, or else its colour or the computer. */
export function nameOf(text: Text, { names, seats, setup }: Sitting, seat: Seat): string {
  if (names[seat]) return names[seat];
  const isOnlyComputer = seats[seat] !== "human" && seats.filter((player) => player !== "human").length === 1;
  return isOnlyComputer ? text.computer : text.game(gameIdOf(setup)).seat(seat);
}

/** A game that the box no longer has goes by its id. */
export function gameName(id: GameId): string {
  return findGame(id)?.name ?? id;
}

/** The game's name and the options that a set-up's text names. */
export function titleOf(text: Text, setup: string): { readonly name: string; readonly options: string } {
  const [id, ...named] = setup.split(" ");
  const phrases = named.map((option) => {
    const [name, ...value] = option.split("=");
    return text.game(id).phrase(name, value.join("="));
  });
  return { name: gameName(id), options: phrases.join(" · ") };
}

export function moveInWords(text: Text, { id }: Pick<Game, "id">, move: Move): string {
  return pageOf(id).moveName?.(text, move) ?? text.game(id).move(move);
}

export function resultOf(text: Text, seating: Sitting, outcome: Outcome | null): string {
  if (outcome === null) return text.match.unfinished;
  if (outcome.winner !== null) return text.match.wins(nameOf(text, seating, outcome.winner));
  if (outcome.reason === "both-lost") return text.match.noWinner;
  return outcome.reason === "gave-up" && seating.seats.length > 2 ? text.match.noWinner : text.match.draw;
}
