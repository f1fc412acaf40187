import { doubled, type MoveStack } from "../move-stack.js";

const CODES_PER_SEAT = 1 << 12;
/** A move's merit is the running share of the times that it was the best, out of this. */
const FULL_MERIT = 1 << 12;
/** Each outcome moves a merit this many halvings of the way to its end. */
const MERIT_INERTIA = 5;
const PER_VICTIM = FULL_MERIT;
const FIRST = 1 << 20;
const TAKEN = -1;
const FIRST_CAPACITY = 4096;

/** A move's two ends as one number, which means the same in any position. Never zero. */
export function codeOf(moves: MoveStack, move: number): number {
  return moves.from(move) | (moves.to(move) << 6);
}

/** Hands out the moves on the stack with the most promising first, learning from which turn out best. */
export class MoveOrder {
  private readonly merits = new Int32Array(2 * CODES_PER_SEAT).fill(FULL_MERIT / 2);
  /** By a move's index on the stack. */
  private promise: Int32Array = new Int32Array(FIRST_CAPACITY);

  constructor(private readonly moves: MoveStack) {}

  /** `favourite` is the code of the move to try first, or zero. */
  rank(first: number, end: number, seat: number, favourite: number): void {
    while (end > this.promise.length) this.promise = doubled(this.promise);
    const { moves, merits, promise } = this;
    for (let move = first; move < end; move++) {
      const code = codeOf(moves, move);
      promise[move] =
        code === favourite ? FIRST : merits[seat * CODES_PER_SEAT + code] + PER_VICTIM * moves.victimCount(move);
    }
  }

  /** The best of the ranked moves that has not been handed out. */
  next(first: number, end: number): number {
    const { promise } = this;
    let best = first;
    for (let move = first + 1; move < end; move++) if (promise[move] > promise[best]) best = move;
    promise[best] = TAKEN;
    return best;
  }

  /** Raises the merit of `best`, and lowers that of the others that were handed out. */
  reward(first: number, end: number, seat: number, best: number): void {
    const { moves, merits, promise } = this;
    for (let move = first; move < end; move++) {
      if (promise[move] !== TAKEN) continue;
      const at = seat * CODES_PER_SEAT + codeOf(moves, move);
      merits[at] += ((move === best ? FULL_MERIT : 0) - merits[at]) >> MERIT_INERTIA;
    }
  }
}
