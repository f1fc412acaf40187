import type { DamasRuleName } from "../index.js";

/** What the features of a position are worth, in hundredths of a man. A pair is its worth early and late. */
export interface Weights {
  readonly man: Phased;
  readonly king: Phased;
  /** Each king after the first is worth this much more, or less. */
  readonly furtherKing: number;
  /** A man that has gone the whole way; one half way there gets half of `advance` and a quarter of `farAdvance`. */
  readonly advance: Phased;
  readonly farAdvance: Phased;
  /** A man in the middle files, and one on the side of the board. */
  readonly centre: Phased;
  readonly side: Phased;
  /** A man on its first row, which keeps the foe from crowning, and how much more in that row's middle. */
  readonly guard: Phased;
  readonly centralGuard: Phased;
  readonly centralKing: number;
  /** Each step that a man could take without standing to be taken. */
  readonly safeStep: Phased;
  /** Each man with a friend right behind it, and each with two in line. */
  readonly backed: number;
  readonly column: number;
  /** Each man with no friend beside it. */
  readonly alone: number;
  /** A man that nothing can stop from crowning, and what each step that it still needs takes off. */
  readonly runaway: number;
  readonly runawayStep: number;
  /** Each man by which one wing outnumbers the other. */
  readonly lopsided: number;
  /** How much a lead in material grows as the board empties, in per cent. */
  readonly exchange: number;
  readonly toMove: number;
}

export type Phased = readonly [early: number, late: number];

const SHORT_KINGS: Weights = {
  man: [100, 100],
  king: [130, 140],
  furtherKing: 0,
  advance: [-6, 10],
  farAdvance: [6, 10],
  centre: [8, 4],
  side: [-2, -2],
  guard: [8, 0],
  centralGuard: [10, 2],
  centralKing: 12,
  safeStep: [2, 3],
  backed: 2,
  column: 1,
  alone: -3,
  runaway: 28,
  runawayStep: 4,
  lopsided: -2,
  exchange: 50,
  toMove: 2,
};

const FLYING_KINGS: Weights = {
  ...SHORT_KINGS,
  king: [280, 300],
  furtherKing: -110,
  advance: [0, 20],
  farAdvance: [10, 40],
  centralKing: 4,
  runaway: 110,
  runawayStep: 14,
  exchange: 25,
};

export const WEIGHTS: Readonly<Record<DamasRuleName, Weights>> = {
  leaflet: FLYING_KINGS,
  mini: FLYING_KINGS,
  international: FLYING_KINGS,
  english: SHORT_KINGS,
  spanish: FLYING_KINGS,
  brazilian: FLYING_KINGS,
  russian: FLYING_KINGS,
  italian: SHORT_KINGS,
};
