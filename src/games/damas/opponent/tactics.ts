import type { DamasBoard } from "../board.js";
import { WORD_BITS } from "../cells.js";

// Questions about neighbours, answered for the whole board at once. A step down adds to a cell, and a step up takes
// from it. The shifts leave stray bits, so every result is intersected with a true set.

/** V8 folds a constant of this module into the shifts below, but loads an imported one at each use. */
const BITS = WORD_BITS;

/** The cells a step above those of a set. */
const aboveLow = (low: number, high: number, step: number): number => (low >> step) | (high << (BITS - step));
/** The cells a step below them. */
const belowHigh = (low: number, high: number, step: number): number => (high << step) | (low >> (BITS - step));

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function countPieces({ ownLow, ownHigh, foeLow, foeHigh }: DamasBoard): number {
  return countBits(ownLow | foeLow) + countBits(ownHigh | foeHigh);
}

/** Whether the seat to move has a move that is no capture. */
export function canStep({ rules, turn, ownLow, ownHigh, foeLow, foeHigh, kingsLow, kingsHigh }: DamasBoard): boolean {
  const low = rules.cells[0] & ~(ownLow | foeLow);
  const high = rules.cells[1] & ~(ownHigh | foeHigh);
  const short = rules.size >> 1;
  const long = short + 1;
  const upLow = ownLow & ((low << short) | (low << long));
  const upHigh = ownHigh & (belowHigh(low, high, short) | belowHigh(low, high, long));
  const downLow = ownLow & (aboveLow(low, high, short) | aboveLow(low, high, long));
  const downHigh = ownHigh & ((high >> short) | (high >> long));
  if ((turn === rules.white ? upLow | upHigh : downLow | downHigh) !== 0) return true;
  return ((kingsLow & (upLow | downLow)) | (kingsHigh & (upHigh | downHigh))) !== 0;
}

/** Whether the foe, were it to move, could jump a neighbour. */
export function isThreatened(board: DamasBoard): boolean {
  const { rules, ownLow, ownHigh, foeLow, foeHigh } = board;
  const emptyLow = rules.cells[0] & ~(ownLow | foeLow);
  const emptyHigh = rules.cells[1] & ~(ownHigh | foeHigh);
  const backLow = rules.menCaptureBackwards ? foeLow : foeLow & board.kingsLow;
  const backHigh = rules.menCaptureBackwards ? foeHigh : foeHigh & board.kingsHigh;
  const foeGoesDown = board.turn === rules.white;
  const downLow = foeGoesDown ? foeLow : backLow;
  const downHigh = foeGoesDown ? foeHigh : backHigh;
  const upLow = foeGoesDown ? backLow : foeLow;
  const upHigh = foeGoesDown ? backHigh : foeHigh;
  let prey = 0;
  for (let step = rules.size >> 1, last = step + 1; step <= last; step++) {
    prey |= ownLow & (downLow << step) & aboveLow(emptyLow, emptyHigh, step);
    prey |= ownHigh & belowHigh(downLow, downHigh, step) & (emptyHigh >> step);
    prey |= ownLow & aboveLow(upLow, upHigh, step) & (emptyLow << step);
    prey |= ownHigh & (upHigh >> step) & belowHigh(emptyLow, emptyHigh, step);
  }
  return prey !== 0;
}

/** How many cells some men can step to where no foe stands ready in front to jump them. */
export function safeSteps(
  board: DamasBoard,
  low: number,
  high: number,
  foeLow: number,
  foeHigh: number,
  goesUp: boolean,
): number {
  const { cells, size } = board.rules;
  const emptyLow = cells[0] & ~(board.ownLow | board.foeLow);
  const emptyHigh = cells[1] & ~(board.ownHigh | board.foeHigh);
  let safeLow = 0;
  let safeHigh = 0;
  for (let step = size >> 1, last = step + 1; step <= last; step++) {
    const across = size + 1 - step;
    if (goesUp) {
      const exposedLow = (foeLow << step) | ((foeLow << across) & aboveLow(emptyLow, emptyHigh, across));
      const exposedHigh =
        belowHigh(foeLow, foeHigh, step) | (belowHigh(foeLow, foeHigh, across) & (emptyHigh >> across));
      safeLow |= aboveLow(low, high, step) & ~exposedLow;
      safeHigh |= (high >> step) & ~exposedHigh;
    } else {
      const exposedLow = aboveLow(foeLow, foeHigh, step) | (aboveLow(foeLow, foeHigh, across) & (emptyLow << across));
      const exposedHigh = (foeHigh >> step) | ((foeHigh >> across) & belowHigh(emptyLow, emptyHigh, across));
      safeLow |= (low << step) & ~exposedLow;
      safeHigh |= belowHigh(low, high, step) & ~exposedHigh;
    }
  }
  return countBits(safeLow & emptyLow) + countBits(safeHigh & emptyHigh);
}
