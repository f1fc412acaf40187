import * as cells from "./cells.js";
import type { MoveStack } from "./move-stack.js";
import type { DamasRules } from "./rules.js";

/** V8 folds a constant of this module into the search, but loads and checks an imported one at each use. */
const { highBit, holds, lowBit } = cells;
/** More than the squares off the edge of the largest board, which are the only ones that can be jumped. */
const LONGEST_PATH = 34;

/**
 * Told of each way to make a capture: the move's index, its cells from start to end, and whether this is its first way.
 * An index is new again when a capture that takes priority replaces the one before.
 */
export type PathListener = (move: number, path: Int32Array, isNew: boolean) => void;

interface Sides {
  readonly turn: number;
  readonly foeLow: number;
  readonly foeHigh: number;
  readonly kingsLow: number;
  readonly kingsHigh: number;
}

/** Follows the chains of jumps in one position and stacks the captures that the rules allow. */
export class CaptureFinder {
  onPath: PathListener | null = null;
  private readonly path = new Int32Array(LONGEST_PATH);
  /** The victim of each jump of the path. */
  private readonly jumped = new Int32Array(LONGEST_PATH);
  private readonly countsOnly: boolean;
  private steps: Int32Array;
  private turn = 0;
  private foeLow = 0;
  private foeHigh = 0;
  private kingsLow = 0;
  private kingsHigh = 0;
  private emptyLow = 0;
  private emptyHigh = 0;
  private firstMove = 0;
  private bestRank = 0;
  // Of the piece in hand: whether it began as a king, its directions, and the foes that it may jump.
  private isKing = false;
  private directions = 0;
  private preyLow = 0;
  private preyHigh = 0;

  constructor(
    private readonly rules: DamasRules,
    private readonly moves: MoveStack,
  ) {
    this.steps = rules.steps[0];
    this.countsOnly = rules.priorities.join() === "most";
  }

  begin({ turn, foeLow, foeHigh, kingsLow, kingsHigh }: Sides, emptyLow: number, emptyHigh: number): void {
    this.steps = this.rules.steps[turn];
    this.turn = turn;
    this.foeLow = foeLow;
    this.foeHigh = foeHigh;
    this.kingsLow = kingsLow;
    this.kingsHigh = kingsHigh;
    this.emptyLow = emptyLow;
    this.emptyHigh = emptyHigh;
    this.firstMove = this.moves.end;
    this.bestRank = 0;
  }

  addCapturesBy(from: number, isKing: boolean): void {
    const { rules } = this;
    const sparesKings = !isKing && !rules.menCaptureKings;
    this.isKing = isKing;
    this.directions = isKing || rules.menCaptureBackwards ? 4 : 2;
    this.preyLow = sparesKings ? this.foeLow & ~this.kingsLow : this.foeLow;
    this.preyHigh = sparesKings ? this.foeHigh & ~this.kingsHigh : this.foeHigh;
    // The piece may pass over, or end on, the square that it left.
    this.emptyLow ^= lowBit(from);
    this.emptyHigh ^= highBit(from);
    this.jumpOn(from, 0, 0, 0, isKing);
    this.emptyLow ^= lowBit(from);
    this.emptyHigh ^= highBit(from);
  }

  /** Says whether there is a jump from the cell. */
  private jumpOn(cell: number, count: number, victimsLow: number, victimsHigh: number, asKing: boolean): boolean {
    const { rules, emptyLow, emptyHigh } = this;
    const flies = asKing && rules.kingsFly;
    const mayNotStop = flies && rules.landsToGoOn;
    let canJump = false;
    this.path[count] = cell;
    for (let direction = 0; direction < this.directions; direction++) {
      const step = this.steps[direction];
      let victim = cell + step;
      while (flies && holds(emptyLow, emptyHigh, victim)) victim += step;
      // A victim stays on the board until the move ends, and blocks the way.
      if (!holds(this.preyLow & ~victimsLow, this.preyHigh & ~victimsHigh, victim)) continue;
      const low = victimsLow | lowBit(victim);
      const high = victimsHigh | highBit(victim);
      let goesOn = false;
      this.jumped[count] = victim;
      for (let landing = victim + step; holds(emptyLow, emptyHigh, landing); landing += step) {
        const landsAsKing = asKing || (rules.crownsInPassing && this.isOnFarRow(landing));
        canJump = true;
        if (this.jumpOn(landing, count + 1, low, high, landsAsKing)) goesOn = true;
        else if (!mayNotStop) this.finish(landing, count + 1, low, high, landsAsKing);
        if (!flies) break;
      }
      if (!mayNotStop || goesOn) continue;
      for (let landing = victim + step; holds(emptyLow, emptyHigh, landing); landing += step) {
        this.finish(landing, count + 1, low, high, true);
      }
    }
    return canJump;
  }

  private isOnFarRow(cell: number): boolean {
    const [low, high] = this.rules.farRows[this.turn];
    return holds(low, high, cell);
  }

  /** The priorities as the digits of one number. */
  private rankOf(count: number): number {
    let kings = 0;
    let soonest = 0;
    for (let jump = 0; jump < count; jump++) {
      const isKing = Number(holds(this.kingsLow, this.kingsHigh, this.jumped[jump]));
      kings += isKing;
      soonest = 2 * soonest + isKing;
    }
    let rank = 0;
    for (const priority of this.rules.priorities) {
      if (priority === "kings-first") rank = rank * 2 ** count + soonest;
      else
        rank =
          rank * LONGEST_PATH + (priority === "most" ? count : priority === "by-king" ? Number(this.isKing) : kings);
    }
    return rank;
  }

  private finish(to: number, count: number, victimsLow: number, victimsHigh: number, asKing: boolean): void {
    const { moves } = this;
    if (this.rules.priorities.length > 0) {
      const rank = this.countsOnly ? count : this.rankOf(count);
      if (rank < this.bestRank) return;
      if (rank > this.bestRank) moves.end = this.firstMove;
      this.bestRank = rank;
    }
    const from = this.path[0];
    const crowns = asKing && !this.isKing;
    let move = count === 1 ? moves.end : this.firstMove;
    for (; move < moves.end; move++) {
      const sameVictims = moves.victimsLow(move) === victimsLow && moves.victimsHigh(move) === victimsHigh;
      if (sameVictims && moves.to(move) === to && moves.from(move) === from && moves.crowns(move) === crowns) break;
    }
    const isNew = move === moves.end;
    if (isNew) moves.push(from, to, count, victimsLow, victimsHigh);
    if (isNew && crowns) moves.crownLast();
    this.path[count] = to;
    this.onPath?.(move, this.path.subarray(0, count + 1), isNew);
  }
}
