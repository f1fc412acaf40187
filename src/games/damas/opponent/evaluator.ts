import type { DamasBoard } from "../board.js";
import { cellOf, lowestBit, WORD_BITS } from "../cells.js";
import { Features, type Scales } from "./features.js";
import { PARTS, type Weights } from "./weights.js";

/** A flying king holds the draw against fewer pieces than this, unless it is caught at once. */
const PIECES_TO_CATCH_A_KING = 4;
/** What is left of a lead that cannot be forced home: enough to keep trying. */
const DRAWISH_DIVISOR = 8;
/** What each step between a leader's short king and its nearest prey costs. */
const CHASE_STEP = 3;
/**
 * With short kings a piece more wins the ending, but slowly, so the training's games call it a draw. This much is
 * added for each as the board empties.
 */
const SHORT_KINGS_EXCHANGE = 80;
/** With no man on the board. Against fewer kings it is worth up to twice as much. */
const KING_AHEAD = 90;
/** Each piece that the loser still has costs a sure winner this much, so that it exchanges and gets to the end. */
const LAST_PIECE = 12;
/** The lead from which that counts. */
const SURE_LEAD = 250;

/** Judges the position on a board without moving anything. */
export class Evaluator implements Scales {
  private readonly features: Features;
  private readonly fullBoard: number = 0;
  private readonly exchange: number = 0;
  private readonly files = new Int8Array(2 * WORD_BITS);
  private readonly rows = new Int8Array(2 * WORD_BITS);

  constructor(
    private readonly board: DamasBoard,
    private readonly weights: Weights,
  ) {
    const { size, menEach } = board.rules;
    this.features = new Features(board);
    this.fullBoard = 2 * menEach;
    this.exchange = board.rules.kingsFly ? 0 : SHORT_KINGS_EXCHANGE;
    for (let square = 0; square < (size * size) / 2; square++) {
      const row = Math.floor((2 * square) / size);
      this.rows[cellOf(square + 1, size)] = row;
      this.files[cellOf(square + 1, size)] = ((2 * square) % size) + 1 - (row % 2);
    }
  }

  weigh(feature: number): number {
    return this.weights[feature];
  }

  /** For the seat to move. */
  leadInPieces(): number {
    this.features.sum(this);
    return this.features.own - this.features.foe;
  }

  /** In hundredths of a man, for the seat to move. */
  evaluate(): number {
    const { features, fullBoard } = this;
    const sum = features.sum(this);
    const { own, foe, ownKings, foeKings } = features;
    const early = Math.min(own + foe, fullBoard);
    const worth = Math.imul((sum + 0x8000) >> 16, early) + Math.imul((sum << 16) >> 16, fullBoard - early);
    const hasMen = own + foe > ownKings + foeKings;
    const exchange = (Math.imul(this.exchange * (own - foe), fullBoard - early) / fullBoard) | 0;
    const score = hasMen ? ((worth / (PARTS * fullBoard)) | 0) + exchange : this.kingsAlone(own, foe);
    if (ownKings + foeKings === 0) return score;
    return score > 0
      ? this.pressedHome(score, own, foe, foeKings, true)
      : -this.pressedHome(-score, foe, own, ownKings, false) | 0;
  }

  /** The training learns nothing here, since its games end in a draw whatever the kings are. */
  private kingsAlone(own: number, foe: number): number {
    const { ownLow, ownHigh, foeLow, foeHigh } = this.board;
    const lead = KING_AHEAD * (own - foe) + (((KING_AHEAD * (own - foe)) / Math.max(1, Math.min(own, foe))) | 0);
    return lead + this.inwardness(ownLow, ownHigh) - this.inwardness(foeLow, foeHigh);
  }

  private inwardness(low: number, high: number): number {
    const { files, rows } = this;
    const last = this.board.rules.size - 1;
    let steps = 0;
    for (let base = 0, rest = low; base <= WORD_BITS; base += WORD_BITS, rest = high) {
      for (; rest !== 0; rest &= rest - 1) {
        const cell = base + lowestBit(rest);
        steps += Math.min(files[cell], last - files[cell]) + Math.min(rows[cell], last - rows[cell]);
      }
    }
    return steps;
  }

  /** What games of shallow searches teach badly: which leads win, and how to finish. */
  private pressedHome(
    lead: number,
    leaders: number,
    trailers: number,
    trailerKings: number,
    ownLeads: boolean,
  ): number {
    const { kingsFly } = this.board.rules;
    if (kingsFly && trailerKings > 0 && leaders < PIECES_TO_CATCH_A_KING) return (lead / DRAWISH_DIVISOR) | 0;
    const bonus = Math.min(
      Math.max(0, lead - SURE_LEAD),
      LAST_PIECE * Math.max(0, this.board.rules.menEach - trailers),
    );
    return kingsFly || leaders <= trailers ? lead + bonus : lead + bonus - CHASE_STEP * this.chase(ownLeads);
  }

  /** Short kings win nothing from afar: how many steps the leader's kings are from the other's pieces. */
  private chase(ownLeads: boolean): number {
    const { ownLow, ownHigh, foeLow, foeHigh, kingsLow, kingsHigh } = this.board;
    const [preyLow, preyHigh] = ownLeads ? [foeLow, foeHigh] : [ownLow, ownHigh];
    let steps = 0;
    for (let base = 0, rest = kingsLow & ~preyLow; base <= WORD_BITS; base += WORD_BITS, rest = kingsHigh & ~preyHigh) {
      for (; rest !== 0; rest &= rest - 1) steps += this.stepsToNearest(base + lowestBit(rest), preyLow, preyHigh);
    }
    return steps;
  }

  private stepsToNearest(from: number, low: number, high: number): number {
    const { files, rows } = this;
    let nearest = this.board.rules.size;
    for (let base = 0, rest = low; base <= WORD_BITS; base += WORD_BITS, rest = high) {
      for (; rest !== 0; rest &= rest - 1) {
        const cell = base + lowestBit(rest);
        nearest = Math.min(nearest, Math.max(Math.abs(files[cell] - files[from]), Math.abs(rows[cell] - rows[from])));
      }
    }
    return nearest;
  }
}
