import { rankOf, type Square } from "../../contracts/board.js";
import type { ChasmPosition } from "../../games/chasm/rules.js";
import { damasRulesOf } from "../../games/damas/index.js";
import type { Game, Move, Seat } from "../../kit/game.js";
import type { PlainPosition } from "../../kit/grid-game.js";
import { blockFrom, type Cell, cellOf, cellsHeldBy, cellsOf, COLUMNS, ROWS } from "../../kit/grid.js";
import { LUDO_HOME_COLUMN, LUDO_LAST, LUDO_PRISON, type LudoPosition } from "../../games/ludo/index.js";
import { mix3Scores } from "../../games/mix3/rules.js";
import { rectangles } from "../../kit/shapes.js";
import { trixGoal } from "../../games/trix/rules.js";
import type { Estimate } from "./lookahead.js";

/** How one seat stands, taken by itself. */
type Standing<Position> = (game: Game<Position>, position: Position, seat: Seat) => number;

/** The estimate of a player who looks only at their own pieces. */
export function own<P>(standing: Standing<P>): Estimate {
  return standing as Estimate;
}

/** The estimate of a player who compares their own standing with the mean of the others'. */
export function lead<P>(standing: Standing<P>): Estimate {
  return own<P>((game, position, seat) => {
    const standings = Array.from({ length: game.seats }, (_, each) => standing(game, position, each));
    return standings[seat] - sum(standings.toSpliced(seat, 1)) / (game.seats - 1);
  });
}

/** Where only the end of the game tells good from bad. */
export const blank: Estimate = () => 0;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function countHeld({ cells }: PlainPosition, seat: Seat, among: readonly Cell[]): number {
  return among.filter((cell) => cells[cell] === seat).length;
}

const UPRIGHT_RECTANGLES = rectangles(false);

/** Quadrangle: upright rectangles that are well begun and not yet spoilt. Tilted ones are easy to miss. */
export const begunRectangles: Standing<PlainPosition> = (_, position, seat) =>
  UPRIGHT_RECTANGLES.filter(
    ({ cells }) => countHeld(position, seat, cells) >= 2 && countHeld(position, 1 - seat, cells) === 0,
  ).length;

export const mix3Points: Standing<PlainPosition> = (game, position, seat) => mix3Scores(game.figures(position))[seat];

/** Mix 3 as a beginner plays it, who forgets about pincers. */
export const mix3Shapes: Standing<PlainPosition> = (game, position, seat) =>
  mix3Scores(game.figures(position).filter(({ kind }) => kind !== "pincer"))[seat];

export const chasmPiecesShed: Standing<PlainPosition> = (_, { cells }, seat) => -cellsHeldBy(cells, seat).length;

/** In pieces shed: having a piece on the edge, with another of one's own lined up to push it off. */
const CHASM_POISED = 0.5;

/** Chasm, for a player who also sets up the next push. */
export const chasmPoise: Standing<ChasmPosition> = (game, position, seat) => {
  const shed = chasmPiecesShed(game, position, seat);
  const toPush = { ...position, turn: seat, unplaced: 0 };
  const sheds = (move: Move): boolean => chasmPiecesShed(game, game.play(toPush, move), seat) > shed;
  return shed + (game.legal(toPush).some(sheds) ? CHASM_POISED : 0);
};

function distance(from: Cell, to: Cell): number {
  return Math.hypot((from & 3) - (to & 3), (from >> 2) - (to >> 2));
}

/** Trix: less how far the pieces are from the goal, and the goal's nearest squares from a piece. */
export const trixAdvance: Standing<PlainPosition> = (game, { cells }, seat) => {
  const goal = trixGoal(game.setup, seat).map((square) => cellOf(square));
  const held = cellsHeldBy(cells, seat);
  const toNearest = (from: readonly Cell[], to: readonly Cell[]): number[] =>
    from.map((one) => Math.min(...to.map((other) => distance(one, other))));
  const toFill = toNearest(goal, held).sort((a, b) => a - b);
  return -sum(toNearest(held, goal)) - sum(toFill.slice(0, held.length)) / 2;
};

const DAO_FORMATIONS = [
  ...ROWS,
  ...COLUMNS,
  ...cellsOf("a1 b1 c1 a2 b2 c2 a3 b3 c3").map(blockFrom),
  cellsOf("a1 d1 a4 d4"),
];

/** Dao: how many pieces of the nearest formation are in place. */
export const daoGathered: Standing<PlainPosition> = (_, position, seat) =>
  Math.max(...DAO_FORMATIONS.map((formation) => countHeld(position, seat, formation)));

/** In squares: getting out of prison feels like this much progress, and so does reaching safety. */
const LUDO_MILESTONE = 8;

/** Ludo: squares covered. */
export const ludoDistance: Standing<LudoPosition> = (_, { pawns }, seat) =>
  sum(pawns[seat].map((count) => (count === LUDO_PRISON ? 0 : count + LUDO_MILESTONE)));

/** Ludo, knowing that the pawn in front has most to lose and that the home column is safe. */
export const ludoProgress: Standing<LudoPosition> = (game, position, seat) =>
  ludoDistance(game, position, seat) +
  sum(
    position.pawns[seat].map((count) => {
      const front = Math.min(count + 1, LUDO_HOME_COLUMN) ** 2 / LUDO_LAST;
      return front + (count >= LUDO_HOME_COLUMN ? LUDO_MILESTONE : 0);
    }),
  );

/** In men. */
const DAMAS_KING = 2;
/** In men: what a man gains on its whole way to the crowning row. */
const DAMAS_ADVANCE = 0.3;

export const damasMaterial: Standing<unknown> = (game, position, seat) => {
  const held = [...game.pieces(position)].filter(([, piece]) => piece.seat === seat);
  const movesUp = damasRulesOf(game.setup.options).white === seat;
  const wayGone = (square: Square): number => (movesUp ? rankOf(square) : game.size - 1 - rankOf(square)) / game.size;
  return sum(held.map(([square, { kind }]) => (kind === "king" ? DAMAS_KING : 1 + DAMAS_ADVANCE * wayGone(square))));
};
