import { fileOf, rankOf } from "../../../contracts/board.js";
import { cellOf, setOf, WORD_BITS } from "../cells.js";
import type { DamasRules } from "../index.js";
import type { Seat } from "../../../kit/game.js";
import type { Weights } from "./weights.js";

export const CELLS = 2 * WORD_BITS;

/** What the evaluation needs to know of each cell, as one seat sees it. */
export class Layout {
  readonly file = new Int32Array(CELLS);
  /** Counted from the seat's own side. */
  readonly rank = new Int32Array(CELLS);
  readonly manEarly = new Int32Array(CELLS);
  readonly manLate = new Int32Array(CELLS);
  readonly kingPlace = new Int32Array(CELLS);
  /** -1 on the left wing, 1 on the right, 0 between them. */
  readonly wing = new Int32Array(CELLS);
  /** The cells from which a foe could still get in the way of a man's run to the crowning row. */
  readonly coneLow = new Int32Array(CELLS);
  readonly coneHigh = new Int32Array(CELLS);

  constructor({ size, squares, white }: DamasRules, weights: Weights, seat: Seat) {
    const last = size - 1;
    const places = squares.map((square, index) => ({
      number: index + 1,
      file: fileOf(square),
      rank: seat === white ? rankOf(square) : last - rankOf(square),
    }));
    /** 0 at the edge and 1 in the middle. */
    const inwardness = (line: number): number => Math.min(line, last - line) / (size / 2 - 1);
    for (const { number, file, rank } of places) {
      const cell = cellOf(number, size);
      const way = rank / (last - 1);
      const man = (phase: 0 | 1): number =>
        weights.man[phase] +
        weights.advance[phase] * way +
        weights.farAdvance[phase] * way * way +
        (inwardness(file) === 0 ? weights.side[phase] : 0) +
        (rank === 0
          ? weights.guard[phase] + weights.centralGuard[phase] * inwardness(file)
          : weights.centre[phase] * inwardness(file));
      const cone = places.filter((other) => other.rank > rank && Math.abs(other.file - file) <= other.rank - rank + 2);
      this.file[cell] = file;
      this.rank[cell] = rank;
      this.manEarly[cell] = Math.round(man(0));
      this.manLate[cell] = Math.round(man(1));
      this.kingPlace[cell] = Math.round((weights.centralKing * (inwardness(file) + inwardness(rank))) / 2);
      this.wing[cell] = inwardness(file) === 1 ? 0 : Math.sign(file - last / 2);
      [this.coneLow[cell], this.coneHigh[cell]] = setOf(
        cone.map((other) => other.number),
        size,
      );
    }
  }
}
