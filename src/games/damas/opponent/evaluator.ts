import { highBefore, lowBefore, lowestBit, WORD_BITS } from "../cells.js";
import type { DamasBoard } from "../index.js";
import { countBits } from "../../../opponent/solved/bitboard.js";
import { Layout } from "./layout.js";
import { type Weights, WEIGHTS } from "./weights.js";

/** A flying king holds the draw against fewer pieces than this, unless it is caught at once. */
const PIECES_TO_CATCH_A_KING = 4;
/** What is left of a lead that cannot be forced home: enough to keep trying. */
const DRAWISH_DIVISOR = 8;
/** What each step between a leader's short king and its nearest prey costs. */
const CHASE_STEP = 3;

/** Judges the position on a board without moving anything. */
export class Evaluator {
  private readonly layouts: readonly Layout[];
  private readonly fullBoard: number;

  constructor(
    private readonly board: DamasBoard,
    private readonly weights: Weights = WEIGHTS[board.rules.name],
  ) {
    this.layouts = [0, 1].map((seat) => new Layout(board.rules, weights, seat));
    this.fullBoard = 2 * board.rules.menEach;
  }

  /** In hundredths of a man, for the seat to move. */
  evaluate(): number {
    const { board, weights, fullBoard } = this;
    const { turn, ownLow, ownHigh, foeLow, foeHigh, kingsLow, kingsHigh } = board;
    const own = countBits(ownLow) + countBits(ownHigh);
    const foe = countBits(foeLow) + countBits(foeHigh);
    const early = Math.min(own + foe, fullBoard);
    const standings =
      this.standing(turn, ownLow, ownHigh, foeLow, foeHigh, early) -
      this.standing(turn ^ 1, foeLow, foeHigh, ownLow, ownHigh, early);
    const exchange = (weights.exchange * (own - foe) * (fullBoard - early) * 4) / (early + 4);
    const score = (((standings + exchange) / fullBoard) | 0) + weights.toMove;
    if ((kingsLow | kingsHigh) === 0) return score;
    if (!board.rules.kingsFly) {
      if (own === foe) return score;
      return own > foe
        ? score - this.chase(ownLow, ownHigh, foeLow, foeHigh)
        : score + this.chase(foeLow, foeHigh, ownLow, ownHigh);
    }
    const trailerKings =
      score > 0 ? (foeLow & kingsLow) | (foeHigh & kingsHigh) : (ownLow & kingsLow) | (ownHigh & kingsHigh);
    const drawish = trailerKings !== 0 && (score > 0 ? own : foe) < PIECES_TO_CATCH_A_KING;
    return drawish ? (score / DRAWISH_DIVISOR) | 0 : score;
  }

  /** Whether the seat to move has a move that is no capture. */
  canStep(): boolean {
    const { rules, turn, ownLow, ownHigh, foeLow, foeHigh, kingsLow, kingsHigh } = this.board;
    const emptyLow = rules.cells[0] & ~(ownLow | foeLow);
    const emptyHigh = rules.cells[1] & ~(ownHigh | foeHigh);
    for (let direction = 0; direction < 4; direction++) {
      const step = rules.steps[turn][direction];
      const low = (direction < 2 ? ownLow : ownLow & kingsLow) & lowBefore(emptyLow, emptyHigh, step);
      const high = (direction < 2 ? ownHigh : ownHigh & kingsHigh) & highBefore(emptyLow, emptyHigh, step);
      if ((low | high) !== 0) return true;
    }
    return false;
  }

  /** Whether the foe, were it to move, could jump a neighbour. */
  isThreatened(): boolean {
    const { rules, turn, ownLow, ownHigh, foeLow, foeHigh, kingsLow, kingsHigh } = this.board;
    const emptyLow = rules.cells[0] & ~(ownLow | foeLow);
    const emptyHigh = rules.cells[1] & ~(ownHigh | foeHigh);
    for (let direction = 0; direction < 4; direction++) {
      const step = rules.steps[turn ^ 1][direction];
      const menToo = direction < 2 || rules.menCaptureBackwards;
      const preyLow = ownLow & lowBefore(emptyLow, emptyHigh, step);
      const preyHigh = ownHigh & highBefore(emptyLow, emptyHigh, step);
      const low = (menToo ? foeLow : foeLow & kingsLow) & lowBefore(preyLow, preyHigh, step);
      const high = (menToo ? foeHigh : foeHigh & kingsHigh) & highBefore(preyLow, preyHigh, step);
      if ((low | high) !== 0) return true;
    }
    return false;
  }

  /** One seat's worth, times `fullBoard`: `early` parts by the early weights and the rest by the late ones. */
  private standing(seat: number, low: number, high: number, foeLow: number, foeHigh: number, early: number): number {
    const { weights, fullBoard } = this;
    const { rules, kingsLow, kingsHigh } = this.board;
    const { manEarly, manLate, kingPlace, wing, rank, coneLow, coneHigh } = this.layouts[seat];
    const menLow = low & ~kingsLow;
    const menHigh = high & ~kingsHigh;
    const foeFlies = rules.kingsFly && ((foeLow & kingsLow) | (foeHigh & kingsHigh)) !== 0;
    let earlyWorth = 0;
    let lateWorth = 0;
    let worth = 0;
    let tilt = 0;
    let shortestRun = rules.size;
    for (let base = 0, rest = menLow; base <= WORD_BITS; base += WORD_BITS, rest = menHigh) {
      for (; rest !== 0; rest &= rest - 1) {
        const cell = base + lowestBit(rest);
        earlyWorth += manEarly[cell];
        lateWorth += manLate[cell];
        tilt += wing[cell];
        const isClear = ((coneLow[cell] & foeLow) | (coneHigh[cell] & foeHigh)) === 0;
        if (isClear) shortestRun = Math.min(shortestRun, rules.size - 1 - rank[cell]);
      }
    }
    let kings = 0;
    for (let base = 0, rest = low & kingsLow; base <= WORD_BITS; base += WORD_BITS, rest = high & kingsHigh) {
      for (; rest !== 0; rest &= rest - 1, kings++) worth += kingPlace[base + lowestBit(rest)];
    }
    if (kings > 1) worth += weights.furtherKing * (kings - 1);
    if (shortestRun < rules.size && !foeFlies)
      worth += Math.max(0, weights.runaway - weights.runawayStep * shortestRun);
    worth += weights.lopsided * Math.abs(tilt) + this.cohesion(seat, menLow, menHigh);
    const steps = this.safeSteps(seat, menLow, menHigh, foeLow, foeHigh);
    earlyWorth += worth + kings * weights.king[0] + steps * weights.safeStep[0];
    lateWorth += worth + kings * weights.king[1] + steps * weights.safeStep[1];
    return earlyWorth * early + lateWorth * (fullBoard - early);
  }

  private cohesion(seat: number, low: number, high: number): number {
    const { weights } = this;
    const steps = this.board.rules.steps[seat];
    let aloneLow = low;
    let aloneHigh = high;
    let worth = 0;
    for (let direction = 2; direction < 4; direction++) {
      const back = steps[direction];
      const backedLow = low & lowBefore(low, high, back);
      const backedHigh = high & highBefore(low, high, back);
      const columnLow = low & lowBefore(backedLow, backedHigh, back);
      const columnHigh = high & highBefore(backedLow, backedHigh, back);
      worth += weights.backed * (countBits(backedLow) + countBits(backedHigh));
      worth += weights.column * (countBits(columnLow) + countBits(columnHigh));
      aloneLow &= ~(backedLow | lowBefore(low, high, -back));
      aloneHigh &= ~(backedHigh | highBefore(low, high, -back));
    }
    return worth + weights.alone * (countBits(aloneLow) + countBits(aloneHigh));
  }

  /** How many steps the men have to cells where no foe stands ready in front to jump them. */
  private safeSteps(seat: number, low: number, high: number, foeLow: number, foeHigh: number): number {
    const { board } = this;
    const { cells, steps } = board.rules;
    const emptyLow = cells[0] & ~(board.ownLow | board.foeLow);
    const emptyHigh = cells[1] & ~(board.ownHigh | board.foeHigh);
    let count = 0;
    for (let direction = 0; direction < 2; direction++) {
      const step = steps[seat][direction];
      const across = steps[seat][direction ^ 1];
      const exposedLow =
        lowBefore(foeLow, foeHigh, step) |
        (lowBefore(foeLow, foeHigh, across) & lowBefore(emptyLow, emptyHigh, -across));
      const exposedHigh =
        highBefore(foeLow, foeHigh, step) |
        (highBefore(foeLow, foeHigh, across) & highBefore(emptyLow, emptyHigh, -across));
      count += countBits(emptyLow & ~exposedLow & lowBefore(low, high, -step));
      count += countBits(emptyHigh & ~exposedHigh & highBefore(low, high, -step));
    }
    return count;
  }

  /** Short kings win nothing from afar: the cost of how far the leader's kings are from the foe's pieces. */
  private chase(low: number, high: number, foeLow: number, foeHigh: number): number {
    const { kingsLow, kingsHigh } = this.board;
    let steps = 0;
    for (let base = 0, rest = low & kingsLow; base <= WORD_BITS; base += WORD_BITS, rest = high & kingsHigh) {
      for (; rest !== 0; rest &= rest - 1) steps += this.stepsToNearest(base + lowestBit(rest), foeLow, foeHigh);
    }
    return CHASE_STEP * steps;
  }

  private stepsToNearest(from: number, low: number, high: number): number {
    const { file, rank } = this.layouts[0];
    let nearest = this.board.rules.size;
    for (let base = 0, rest = low; base <= WORD_BITS; base += WORD_BITS, rest = high) {
      for (; rest !== 0; rest &= rest - 1) {
        const cell = base + lowestBit(rest);
        nearest = Math.min(nearest, Math.max(Math.abs(file[cell] - file[from]), Math.abs(rank[cell] - rank[from])));
      }
    }
    return nearest;
  }
}
