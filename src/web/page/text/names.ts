import type { Seating } from "../../../contracts/records.js";
import { type Game, GAME_NAMES, type Move, type Outcome, type Seat } from "../../../index.js";
import type { Text } from "./en.js";

/** A seat's given name, or else its colour or the computer. */
export function nameOf(text: Text, { names, seats }: Seating, seat: Seat): string {
  if (names[seat]) return names[seat];
  const isOnlyComputer = seats[seat] !== "human" && seats.filter((player) => player !== "human").length === 1;
  return isOnlyComputer ? text.computer : text.seat(seat);
}

/** The game's name and the options that differ from their defaults. */
export function titleOf(text: Text, { id, setup }: Game): { readonly name: string; readonly options: string } {
  const named = Object.entries(setup.options).filter(([name]) => setup.text.includes(` ${name}=`));
  return { name: GAME_NAMES[id], options: named.map(([name, value]) => text.options.phrase(name, value)).join(" · ") };
}

/** A move in words where its notation says little, as in Ludo and Quarto. */
export function moveInWords(text: Text, game: Game, move: Move): string {
  if (game.id === "ludo") return text.ludo.move(move);
  if (move === "pass") return text.match.pass;
  if (game.id === "quarto" && move.startsWith("p")) return text.piece({ seat: null, kind: move });
  if (game.id === "kudosu") return `${text.piece({ seat: null, kind: move[0] })} ${move.slice(1)}`;
  if (game.id !== "fullend") return move;
  const [x, y, angle, pose] = move.split(",");
  const short = (number: string): number => Math.round(10 * Number(number)) / 10;
  return pose
    ? `${text.fullend.poses[pose === "flat" ? 0 : 1]} ${short(x)}, ${short(y)} · ${short(angle)}°`
    : text.fullend.real;
}

export function resultOf(text: Text, seating: Seating, outcome: Outcome | null): string {
  if (outcome === null) return text.match.unfinished;
  if (outcome.winner !== null) return text.match.wins(nameOf(text, seating, outcome.winner));
  return outcome.reason === "gave-up" && seating.seats.length > 2 ? text.match.noWinner : text.match.draw;
}
