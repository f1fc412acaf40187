import * as bitboard from "../../../opponent/solved/bitboard.js";
import { DIAGONAL_OF, type Word } from "./lines.js";

// Constants of this module, as in `prover.ts`.
const { CELLS, countBits } = bitboard;

/*
 * Both seats try sharp moves first. Even for the seat that wants a draw, threats leave the other few safe pieces
 * to give, which makes the proof small. The weights were tuned on the node counts of random positions.
 * Lists are indexed by a line's gaps.
 */
const LIVE_LINE = [0, 16, 16, -8, -24];
const SHARED_TRAIT = [0, 52, 16, 6, 2];
const GIVEN_TRAIT = [0, 0, 16, 6, -30];
const SAFE_PIECE = -52;
const ODD_SAFE_PIECES = 16;

const LINES = 10;
/** A line that is always worth nothing, for the squares on no diagonal. */
const NO_LINE = LINES;
const DIAGONAL_LINE = Int32Array.from(CELLS, (cell) =>
  DIAGONAL_OF[cell] === 0 ? NO_LINE : 8 + (DIAGONAL_OF[cell] >> 8),
);

/** By gaps × 256 + traits. */
const LINE_WORTH = Int16Array.from({ length: 5 * 256 }, (_, index) => {
  const [gaps, traits] = [index >> 8, index & 255];
  return traits === 0 ? 0 : LIVE_LINE[gaps] + SHARED_TRAIT[gaps] * countBits(traits);
});

const lineGains = new Int32Array(LINES + 1);
const traitGains = new Int32Array(4);

/**
 * Notes what each line of a word would gain by a piece with the `given` traits. `first` is 0 for rows, 4 for columns
 * and 8 for diagonals.
 */
export function weighLines(first: number, lines: Word, gaps: Word, given: number): void {
  for (let line = first; line < first + 4 && line < LINES; line++, lines >>= 8, gaps >>= 8) {
    const traits = lines & 255;
    const index = (gaps & 255) << 8;
    lineGains[line] = traits === 0 ? 0 : LINE_WORTH[index - 256 + (traits & given)] - LINE_WORTH[index + traits];
  }
}

/** After `weighLines` on all three words. `safe` is the set of pieces that could then be given. */
export function squareWorth(cell: number, safe: number): number {
  const choices = countBits(safe);
  const lines = lineGains[cell >> 2] + lineGains[4 + (cell & 3)] + lineGains[DIAGONAL_LINE[cell]];
  return lines + SAFE_PIECE * choices + ODD_SAFE_PIECES * (choices & 1);
}

function addTraitGains(lines: Word, gaps: Word): void {
  for (; lines !== 0; lines = (lines >> 8) & 0xffffff, gaps >>= 8) {
    const weight = GIVEN_TRAIT[gaps & 255];
    for (let trait = 0; trait < 4; trait++) {
      traitGains[trait] += weight * (((lines >> trait) & 1) - ((lines >> (trait + 4)) & 1));
    }
  }
}

/** Notes how much the lines want each trait rather than its absence. */
export function weighTraits(
  rows: Word,
  columns: Word,
  diagonals: Word,
  rowGaps: Word,
  columnGaps: Word,
  diagonalGaps: Word,
): void {
  for (let trait = 0; trait < 4; trait++) traitGains[trait] = 0;
  addTraitGains(rows, rowGaps);
  addTraitGains(columns, columnGaps);
  addTraitGains(diagonals, diagonalGaps);
}

/** After `weighTraits`. */
export function pieceWorth(piece: number): number {
  const low = (piece & 1) * traitGains[0] + ((piece >> 1) & 1) * traitGains[1];
  return low + ((piece >> 2) & 1) * traitGains[2] + (piece >> 3) * traitGains[3];
}

/** Adds a square or piece to the list from `start` to `end`, best first. It is the low 20 bits of its entry. */
export function insert(list: Int32Array, start: number, end: number, item: number, worth: number): void {
  const entry = (worth << 20) | item;
  let at = end;
  for (; at > start && list[at - 1] < entry; at--) list[at] = list[at - 1];
  list[at] = entry;
}
