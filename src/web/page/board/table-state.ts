import { isTraySlot, type Sensor, type Square } from "../../../contracts/board.js";
import type { MatchView, View } from "../../../contracts/view.js";
import { type Game, type Motion, type Move, openGame, type Piece } from "../../../index.js";
import type { Step } from "../../protocol.js";
import { boxView } from "../link/connection.js";
import { Store } from "../store.js";

/** A place that a piece can be taken from or put on: a sensor, or a place in the rack of pieces off the board. */
export type Spot = Sensor | `rack${number}`;

export function isSensor(spot: Spot): spot is Sensor {
  return !spot.startsWith("rack");
}

export function isSquare(spot: Spot): spot is Square {
  return isSensor(spot) && !isTraySlot(spot);
}

export interface Grip {
  readonly from: Spot;
  readonly piece: Piece;
}

/** The piece that this page's user is holding. */
export const grip = new Store<Grip | null>(null);

/** What this page has done and the box has yet to report, so that a dropped piece does not spring back meanwhile. */
export interface Foresight {
  /** The whole move list as it will be. */
  readonly moves: readonly Move[];
  readonly sensors: ReadonlyMap<Sensor, boolean>;
}
export const foresight = new Store<Foresight | null>(null);

function withMove(match: MatchView, move: Move): MatchView {
  const game = openGame(match.setup);
  if (!game.legal(match.position).includes(move)) return match;
  const position = game.play(match.position, move);
  const moves = [...match.moves, move];
  return {
    ...match,
    moves,
    position,
    positionBefore: match.position,
    turn: game.turn(position),
    allowed: null,
    suggestion: null,
  };
}

/** The match that hands act on: with the moves that this page has just made, and none under the menu. */
export function matchAsForeseen(): MatchView | null {
  const match = boxView.value?.menu === null ? boxView.value.match : null;
  const foreseen = foresight.value?.moves ?? [];
  if (match === null || !match.moves.every((move, ply) => move === foreseen[ply])) return match;
  return foreseen.slice(match.moves.length).reduce(withMove, match);
}

/** Shows the switches, and the move that they make, before the box has reported them. */
export function foresee(steps: readonly Step[], move: Move | null): Foresight {
  const sensors = new Map(foresight.value?.sensors);
  for (const { sensor, occupied } of steps) sensors.set(sensor, occupied);
  const moves = move === null ? (foresight.value?.moves ?? []) : [...(matchAsForeseen()?.moves ?? []), move];
  const foreseen = { moves, sensors };
  foresight.set(foreseen);
  return foreseen;
}

export interface Option {
  readonly move: Move;
  readonly motion: Motion;
}

/** Captures with the same ends and different victims, of which the user has yet to pick one. */
export const rivalMoves = new Store<readonly Option[]>([]);

export function gameOf(match: MatchView | null): Game | null {
  return match && openGame(match.setup);
}

export function isPersonToMove({ turn, seats, outcome }: MatchView): boolean {
  return outcome === null && turn !== null && seats[turn] === "human";
}

/** The moves that a hand may make now. */
export function openOptions(match: MatchView | null): Option[] {
  if (match === null || match.outcome !== null) return [];
  const game = openGame(match.setup);
  const reply = match.suggestion?.kind === "reply" ? [match.suggestion.move] : [];
  const moves = game.legal(match.position).filter((move) => {
    return isPersonToMove(match) ? (match.allowed?.includes(move) ?? true) : reply.includes(move);
  });
  return moves.map((move) => ({ move, motion: game.motion(match.position, move) }));
}

/** Whether the game's pieces rest on the tray's sensors. */
export function usesTray({ profile, match }: View): boolean {
  return profile === "tray" && Boolean(match?.hand) && Boolean(gameOf(match)?.tray);
}
