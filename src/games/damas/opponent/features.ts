import type { DamasBoard } from "../board.js";
import { cellOf, lowestBit, WORD_BITS } from "../cells.js";
import { safeSteps } from "./tactics.js";

/*
 * A position is described as the seat to move sees it, with its men going up, by a few dozen numbers: its features.
 * Each picks one weight. The board is read in bands of two rows. A tile is four squares of a band, two above two,
 * and a block is a tile with the one below it. A square is a digit: 0 with no man on it, 1 the mover's, 2 the foe's.
 */

const BITS = WORD_BITS;
// As with `BITS`, the exported twins of these would be loaded at each use.
const TILE = 81;
const BLOCK = TILE * TILE;
const LEAD = 50;
export const [TILE_CONTENTS, BLOCK_CONTENTS, MOST_LEAD] = [TILE, BLOCK, LEAD];
/** A band's tiles lie side by side in one word. */
const TILE_BITS = 7;
const TILE_MASK = (1 << TILE_BITS) - 1;

// Counts beyond these share a weight.
const MOST_MEN = 20;
const MOST_KINGS = 3;
const MOST_STEPS = 15;
const MOST_TILT = 20;
const MOST_TEMPI = 30;

/** What a band's men of one seat come to: their tiles, their digits, and their counts. The fourth word is padding. */
const FACTS_PER_BAND = 4;
/** The counts share a word, to be added up at once: all the men, those in the lower row, and their tilt. */
const COUNT_BITS = 8;
const COUNT_MASK = (1 << COUNT_BITS) - 1;

function blockAt(above: number, below: number, tile: number): number {
  return (((above >> (TILE_BITS * tile)) & TILE_MASK) + Math.imul((below >> (TILE_BITS * tile)) & TILE_MASK, TILE)) | 0;
}

function clamp(count: number, most: number): number {
  return Math.max(-most, Math.min(most, count));
}

/** Where each group of features begins, for one size of board. */
export class FeatureLayout {
  readonly bandCount: number = 0;
  readonly tilesPerBand: number = 0;
  readonly bandContents: number = 0;
  /** The blocks come first. */
  readonly bands: number = 0;
  /** The mover's men less the foe's. */
  readonly lead: number = 0;
  /** The men and kings of both. */
  readonly material: number = 0;
  /** Steps that lose no man: the mover's by the foe's. */
  readonly steps: number = 0;
  /** How far the men lean to one wing: the mover's, then the foe's. */
  readonly tilts: number = 0;
  /** Rows gained by the mover's men, less the foe's. */
  readonly tempi: number = 0;
  /** A king on its cell: the mover's, then the foe's. */
  readonly kings: number = 0;
  readonly count: number = 0;

  constructor(readonly size: number) {
    this.bandCount = size >> 1;
    this.tilesPerBand = (size >> 1) - 1;
    this.bandContents = (3 ** size) | 0;
    this.bands = (this.bandCount - 1) * this.tilesPerBand * BLOCK_CONTENTS;
    this.lead = this.bands + this.bandCount * this.bandContents;
    this.material = this.lead + 2 * MOST_LEAD + 1;
    this.steps = this.material + ((((MOST_MEN + 1) * (MOST_KINGS + 1)) ** 2) | 0);
    this.tilts = this.steps + (MOST_STEPS + 1) * (MOST_STEPS + 1);
    this.tempi = this.tilts + 2 * (2 * MOST_TILT + 1);
    this.kings = this.tempi + 2 * MOST_TEMPI + 1;
    this.count = this.kings + 4 * BITS;
  }
}

/** The facts of every set of men in a band: as they stand, and then with the board turned round. */
function bandFacts({ size, tilesPerBand }: FeatureLayout): Int32Array {
  const perRow = size / 2;
  const facts = new Int32Array(FACTS_PER_BAND * (2 << size));
  for (let index = 0; index < 2 << size; index++) {
    const has = (square: number): number => (index >> (index >> size === 0 ? square : size - 1 - square)) & 1;
    const at = FACTS_PER_BAND * index;
    for (let tile = 0; tile < tilesPerBand; tile++) {
      const digits = has(tile) + 3 * has(tile + 1) + 9 * has(perRow + tile) + 27 * has(perRow + tile + 1);
      facts[at] |= digits << (TILE_BITS * tile);
    }
    for (let square = 0; square < size; square++) {
      const file = square < perRow ? 2 * square + 1 : 2 * (square - perRow);
      facts[at + 1] += has(square) * 3 ** square;
      const counts = 1 + (Number(square >= perRow) << COUNT_BITS) + ((2 * file - size + 1) << (2 * COUNT_BITS));
      facts[at + 2] += has(square) * counts;
    }
  }
  return facts;
}

/** Asked once for each feature of a position. With a king on the board, features count on from `layout.count`. */
export interface Scales {
  weigh(feature: number): number;
}

/** Adds up the weights of the features of the position on a board. This is the hottest code of a search. */
export class Features {
  readonly layout: FeatureLayout;
  /** Of the position that was last added up. */
  own = 0;
  foe = 0;
  ownKings = 0;
  foeKings = 0;

  private readonly facts: Int32Array;
  private readonly firstCell: number = 0;
  /** A cell and its place on the turned board add up to this. */
  private readonly turnedSum: number = 0;

  constructor(private readonly board: DamasBoard) {
    const { size } = board.rules;
    this.layout = new FeatureLayout(size);
    this.facts = bandFacts(this.layout);
    this.firstCell = cellOf(1, size);
    this.turnedSum = this.firstCell + cellOf((size * size) / 2, size);
  }

  sum(scales: Scales): number {
    const { board, layout, facts } = this;
    const { size, bandCount, tilesPerBand, bandContents } = layout;
    const { kingsLow, kingsHigh } = board;
    const ownLow = board.ownLow & ~kingsLow;
    const ownHigh = board.ownHigh & ~kingsHigh;
    const foeLow = board.foeLow & ~kingsLow;
    const foeHigh = board.foeHigh & ~kingsHigh;
    const goesUp = board.turn === board.rules.white;
    const mask = (1 << size) - 1;
    const turned = goesUp ? 0 : 1 << size;
    const stride = goesUp ? size + 1 : -1 - size;
    const first = (kingsLow | kingsHigh) === 0 ? 0 : layout.count | 0;

    let sum = 0;
    let cell = (this.firstCell - (goesUp ? 0 : Math.imul(stride, bandCount - 1))) | 0;
    let block = first;
    let bandFirst = (first + layout.bands) | 0;
    let above = 0;
    let ownCounts = 0;
    let foeCounts = 0;
    let bandsBelow = 0;
    for (let band = 0; band < bandCount; band++) {
      const ownBits = cell < BITS ? (ownLow >> cell) | (ownHigh << (BITS - cell)) : ownHigh >> (cell - BITS);
      const foeBits = cell < BITS ? (foeLow >> cell) | (foeHigh << (BITS - cell)) : foeHigh >> (cell - BITS);
      const own = (turned | (ownBits & mask)) << 2;
      const foe = (turned | (foeBits & mask)) << 2;
      const tiles = (facts[own] + (facts[foe] << 1)) | 0;
      if (band > 0) {
        sum += scales.weigh(block + blockAt(above, tiles, 0)) + scales.weigh(block + BLOCK + blockAt(above, tiles, 1));
        sum = (sum + scales.weigh(block + 2 * BLOCK + blockAt(above, tiles, 2))) | 0;
        if (tilesPerBand > 3) sum = (sum + scales.weigh(block + 3 * BLOCK + blockAt(above, tiles, 3))) | 0;
        block = (block + Math.imul(tilesPerBand, BLOCK)) | 0;
      }
      sum = (sum + scales.weigh((bandFirst + facts[own | 1] + (facts[foe | 1] << 1)) | 0)) | 0;
      bandsBelow = (bandsBelow + ((ownCounts + foeCounts) & COUNT_MASK)) | 0;
      ownCounts = (ownCounts + facts[own | 2]) | 0;
      foeCounts = (foeCounts + facts[foe | 2]) | 0;
      above = tiles;
      bandFirst = (bandFirst + bandContents) | 0;
      cell = (cell + stride) | 0;
    }
    this.ownKings = this.foeKings = 0;
    if (first !== 0) sum += this.sumOfKings(scales, goesUp);

    const ownMen = ownCounts & COUNT_MASK;
    const foeMen = foeCounts & COUNT_MASK;
    this.own = ownMen + this.ownKings;
    this.foe = foeMen + this.foeKings;
    const ownSide = Math.min(ownMen, MOST_MEN) * (MOST_KINGS + 1) + Math.min(this.ownKings, MOST_KINGS);
    const foeSide = Math.min(foeMen, MOST_MEN) * (MOST_KINGS + 1) + Math.min(this.foeKings, MOST_KINGS);
    const ownSteps = Math.min(safeSteps(board, ownLow, ownHigh, board.foeLow, board.foeHigh, goesUp), MOST_STEPS);
    const foeSteps = Math.min(safeSteps(board, foeLow, foeHigh, board.ownLow, board.ownHigh, !goesUp), MOST_STEPS);
    const inLowerRows = ((ownCounts + foeCounts) >> COUNT_BITS) & COUNT_MASK;
    const tempi = ownMen - Math.imul(size - 2, foeMen) + 2 * bandsBelow - inLowerRows;
    sum += scales.weigh(first + layout.lead + LEAD + ownMen - foeMen);
    sum += scales.weigh(first + layout.material + ownSide * (MOST_MEN + 1) * (MOST_KINGS + 1) + foeSide);
    sum += scales.weigh(first + layout.steps + ownSteps * (MOST_STEPS + 1) + foeSteps);
    sum += scales.weigh(first + layout.tilts + MOST_TILT + clamp(ownCounts >> (2 * COUNT_BITS + 1), MOST_TILT));
    sum += scales.weigh(first + layout.tilts + 3 * MOST_TILT + 1 + clamp(foeCounts >> (2 * COUNT_BITS + 1), MOST_TILT));
    return (sum + scales.weigh(first + layout.tempi + MOST_TEMPI + clamp(tempi, MOST_TEMPI))) | 0;
  }

  private sumOfKings(scales: Scales, goesUp: boolean): number {
    const { board, layout } = this;
    let sum = 0;
    for (let base = 0; base <= BITS; base += BITS) {
      const own = base === 0 ? board.ownLow : board.ownHigh;
      for (let rest = base === 0 ? board.kingsLow : board.kingsHigh; rest !== 0; rest &= rest - 1) {
        const cell = base + lowestBit(rest);
        const isOwn = (own & rest & -rest) !== 0;
        sum += scales.weigh(
          layout.count + layout.kings + (isOwn ? 0 : 2 * BITS) + (goesUp ? cell : this.turnedSum - cell),
        );
        if (isOwn) this.ownKings++;
        else this.foeKings++;
      }
    }
    return sum | 0;
  }
}
