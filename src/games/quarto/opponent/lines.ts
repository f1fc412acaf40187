import { CELLS, ROWS } from "../../../opponent/solved/bitboard.js";

/**
 * Quarto is searched on its lines, not its squares. A set of traits is a byte: a bit for having each of the four,
 * and a bit for lacking it. A line is the traits that its pieces still share, and a word holds up to four lines:
 * there is one for the rows, one for the columns and one for the diagonals.
 * Words of the same layout count each line's gaps, its empty squares.
 */
export type Word = number;

const EACH_BYTE = 0x01010101;
const RISING = 0x8421;
const FALLING = 0x1248;

export const EVERY_PIECE = 0xffff;
export const FOUR_GAPS_EACH: Word = 4 * EACH_BYTE;
export const TRAITS = Int32Array.from(CELLS, (piece) => piece | ((~piece & 15) << 4));

/** For each cell, a word with a 1 in the byte of the line through it. */
export const ROW_OF = Int32Array.from(CELLS, (cell) => 1 << (8 * (cell >> 2)));
export const COLUMN_OF = Int32Array.from(CELLS, (cell) => 1 << (8 * (cell & 3)));
export const DIAGONAL_OF = Int32Array.from(CELLS, (cell) => ((RISING >> cell) & 1) | (((FALLING >> cell) & 1) << 8));

/** The same words with that byte full. */
export const [ROW_MASK, COLUMN_MASK, DIAGONAL_MASK] = [ROW_OF, COLUMN_OF, DIAGONAL_OF].map((words) =>
  words.map((word) => 255 * word),
);

/** For each set of traits, the set of pieces that have none of them. */
export const PIECES_WITHOUT = Int32Array.from({ length: 256 }, (_, traits) =>
  CELLS.reduce((pieces, piece) => (TRAITS[piece] & traits ? pieces : pieces | (1 << piece)), 0),
);

/** The lines once a piece stands on the one that `mask` marks. `traits` are the piece's, in each line. */
export function withPiece(lines: Word, mask: Word, traits: Word): Word {
  return lines & (traits | ~mask);
}

/** The lines that have one gap; the others are cleared. */
export function nearlyFull(lines: Word, gaps: Word): Word {
  return lines & Math.imul(gaps & ~(gaps >>> 1) & EACH_BYTE, 255);
}

/** The lines that have two gaps; the others are cleared. */
export function halfFull(lines: Word, gaps: Word): Word {
  return lines & Math.imul((gaps >>> 1) & ~gaps & EACH_BYTE, 255);
}

export function inEachLine(traits: number): Word {
  return Math.imul(traits, EACH_BYTE);
}

/** The traits of any of the lines. */
export function anyOf(lines: Word): number {
  const halves = lines | (lines >>> 16);
  return (halves | (halves >>> 8)) & 255;
}

/** For each set of pieces, a word whose byte n holds the traits that more than n of them have. */
export function supplyTable(): Int32Array {
  const supplies = new Int32Array(EVERY_PIECE + 1);
  for (let stock = 1; stock <= EVERY_PIECE; stock++) {
    const piece = 31 - Math.clz32(stock);
    const without = supplies[stock ^ (1 << piece)];
    supplies[stock] = without | (((without << 8) | 255) & inEachLine(TRAITS[piece]));
  }
  return supplies;
}

function suppliedByte(gaps: Word, supply: Word, shift: number): Word {
  return ((supply >>> (8 * (gaps >>> shift) - 8)) & 255) << shift;
}

/** The lines without the traits of which too few pieces are left to fill them. */
export function supplied(lines: Word, gaps: Word, supply: Word): Word {
  const low = suppliedByte(gaps, supply, 0) | suppliedByte(gaps, supply, 8);
  return lines & (low | suppliedByte(gaps, supply, 16) | suppliedByte(gaps, supply, 24));
}

/** A bit for each line of the word that has a trait left. The product gathers the four top bits. */
function liveLines(lines: Word): number {
  const topBits = (((lines & 0x7f7f7f7f) + 0x7f7f7f7f) | lines) & 0x80808080;
  return Math.imul(topBits, 0x00204081) >>> 28;
}

/** For each set of rows, their squares. */
const SQUARES_OF_ROWS = Int32Array.from(CELLS, (rows) =>
  ROWS.reduce((all, row, n) => ((rows >> n) & 1 ? all | row : all), 0),
);

/** The squares of the lines that can still win. */
export function liveSquares(rows: Word, columns: Word, diagonals: Word): number {
  const slanting = (diagonals & 255 ? RISING : 0) | (diagonals >>> 8 ? FALLING : 0);
  return SQUARES_OF_ROWS[liveLines(rows)] | Math.imul(liveLines(columns), 0x1111) | slanting;
}
