import { darkSquares, type Square } from "../../contracts/board.js";
import type { Seat } from "../../kit/game.js";
import { type CellSet, numbersFrom, setOf } from "./cells.js";

export const DAMAS_RULE_NAMES = ["leaflet", "mini", "international", "english"] as const;
export type DamasRuleName = (typeof DAMAS_RULE_NAMES)[number];

export interface DamasPosition {
  readonly turn: Seat;
  /** Men and kings, by seat. */
  readonly pieces: readonly [CellSet, CellSet];
  readonly kings: CellSet;
}

interface Variant {
  readonly size: number;
  readonly menEach: number;
  readonly kingsFly: boolean;
  readonly menCaptureBackwards: boolean;
  readonly mustCaptureMost: boolean;
  /** The seat that PDN calls `W`, which starts at the bottom on the highest numbers. */
  readonly white: Seat;
}

export interface DamasRules extends Variant {
  readonly name: DamasRuleName;
  /** The square of each PDN number, from 1 at index 0. */
  readonly squares: readonly Square[];
  readonly cells: CellSet;
  /** By seat: what a step along each diagonal adds to a cell, the two forward ones first. */
  readonly steps: readonly Int32Array[];
  readonly start: DamasPosition;
}

const LEAFLET: Variant = {
  size: 10,
  menEach: 15,
  kingsFly: true,
  menCaptureBackwards: false,
  mustCaptureMost: false,
  white: 0,
};

function layOut(name: DamasRuleName, differences: Partial<Variant>): DamasRules {
  const variant = { ...LEAFLET, ...differences };
  const { size, menEach, white } = variant;
  const squares = darkSquares(size);
  const perRow = size / 2;
  const top = (count: number): CellSet => setOf(numbersFrom(1, count), size);
  const bottom = (count: number): CellSet => setOf(numbersFrom(squares.length - count + 1, squares.length), size);
  const bySeat = <T>(ofWhite: T, ofBlack: T): [T, T] => (white === 0 ? [ofWhite, ofBlack] : [ofBlack, ofWhite]);
  const up = [-perRow - 1, -perRow];
  const down = [perRow, perRow + 1];
  return {
    ...variant,
    name,
    squares,
    cells: top(squares.length),
    steps: bySeat(Int32Array.of(...up, ...down), Int32Array.of(...down, ...up)),
    start: { turn: 0, pieces: bySeat(bottom(menEach), top(menEach)), kings: [0, 0] },
  };
}

export const DAMAS_RULES: Readonly<Record<DamasRuleName, DamasRules>> = {
  leaflet: layOut("leaflet", {}),
  mini: layOut("mini", { size: 4, menEach: 2 }),
  international: layOut("international", { menEach: 20, menCaptureBackwards: true, mustCaptureMost: true }),
  english: layOut("english", { size: 8, menEach: 12, kingsFly: false, white: 1 }),
};

/** The rules that a valid set-up's options name. */
export function damasRulesOf(options: Readonly<Record<string, string>>): DamasRules {
  return DAMAS_RULES[options.rules as DamasRuleName];
}
