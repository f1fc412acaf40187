import { holds } from "../cells.js";
import { DamasBoard, type DamasPosition, type DamasRules } from "../index.js";
import { neverStop, type ShouldStop } from "../../../opponent/time.js";
import { Evaluator } from "./evaluator.js";
import { CHECK_MULTIPLIER, hashOf, INDEX_MULTIPLIER } from "./hash.js";
import { codeOf, MoveOrder } from "./ordering.js";
import { AT_LEAST, AT_MOST, EXACT, TranspositionTable } from "./table.js";

/** Scores are in hundredths of a man. A win scores this, less the plies that it takes. */
export const WIN = 30_000;
/** Beyond this a score is no estimate but a proof: every defence was searched to the end of the game. */
export const PROVEN = WIN - 1000;
export const MAX_PLY = 120;

/** About a millisecond of search on a laptop, and ten on a Pi. */
const NODES_PER_CLOCK_CHECK = 1024;
const FEW_CAPTURES = 4;
/** A shallow search that beats beta by this much for each ply of the deep one stands in for it. */
const CUT_MARGIN_PER_PLY = 10;
const CUT_FROM_DEPTH = 3;
/** Quiet moves that come later than this in the order are first searched less deeply. */
const FULL_DEPTH_MOVES = 2;
const LATE_MOVES = 6;

/** A principal-variation search of one rule set. It keeps its table from move to move. */
export class DamasSearch {
  readonly board: DamasBoard;
  /** Once true, every score that comes back means nothing. */
  stopped = false;
  shouldStop: ShouldStop = neverStop;
  private readonly table = new TranspositionTable();
  private readonly order: MoveOrder;
  private readonly evaluator: Evaluator;
  /** The check hashes of the match's positions since its last progress, and then of the line being searched. */
  private readonly line: Int32Array;
  private root = 0;
  private nodes = 0;

  constructor(
    rules: DamasRules,
    private readonly maxQuietPlies: number,
  ) {
    this.board = new DamasBoard(rules);
    this.order = new MoveOrder(this.board.moves);
    this.evaluator = new Evaluator(this.board);
    this.line = new Int32Array(maxQuietPlies + MAX_PLY + 1);
  }

  /** Takes the positions since the last progress, at most `maxQuietPlies`, and starts from the last of them. */
  begin(positions: readonly DamasPosition[]): void {
    positions.forEach((position, index) => {
      this.board.load(position);
      this.line[index] = hashOf(this.board, CHECK_MULTIPLIER);
    });
    this.root = positions.length - 1;
    this.nodes = 0;
    this.stopped = false;
    this.table.beginSearch();
  }

  /** The score of one of the moves that the root has put on the stack up to `end`. */
  scoreRootMove(move: number, end: number, depth: number, alpha: number, beta: number): number {
    return this.scoreMove(move, end, depth, alpha, beta, 0, this.root);
  }

  private scoreMove(
    move: number,
    end: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    quiet: number,
  ): number {
    const { board } = this;
    const { moves } = board;
    const isQuiet = moves.victimCount(move) === 0 && holds(board.kingsLow, board.kingsHigh, moves.from(move));
    board.make(move);
    const score = -this.search(end, depth - 1, -beta, -alpha, ply + 1, isQuiet ? quiet + 1 : 0);
    board.unmake();
    return score;
  }

  /** `quiet` counts the plies since the last progress; `first` is where this ply's moves go on the stack. */
  private search(first: number, depth: number, alpha: number, beta: number, ply: number, quiet: number): number {
    const { board, table, order } = this;
    if (depth <= 0 && quiet === 0) return this.settle(first, alpha, beta, ply, 0, true);
    const check = hashOf(board, CHECK_MULTIPLIER);
    if (this.recurs(check, ply, quiet)) return 0;
    if (quiet >= this.maxQuietPlies) return board.generate(first) === first ? ply - WIN : 0;
    if (depth <= 0 || ply >= MAX_PLY) return this.settle(first, alpha, beta, ply, quiet, true);
    if (WIN - ply <= alpha) return alpha;
    if (this.isOutOfTime()) return 0;

    const hash = hashOf(board, INDEX_MULTIPLIER);
    const entry = table.find(hash, check);
    const isPrincipal = beta - alpha > 1;
    if (entry >= 0 && !isPrincipal) {
      const stored = shifted(table.score(entry), -ply);
      const settles = table.depth(entry) >= depth || Math.abs(stored) > PROVEN;
      if (settles && (table.bound(entry) & (stored >= beta ? AT_LEAST : AT_MOST)) !== 0) return stored;
    }
    let favourite = entry < 0 ? 0 : table.move(entry);

    if (!isPrincipal && depth >= CUT_FROM_DEPTH && Math.abs(beta) < PROVEN / 2) {
      const margin = CUT_MARGIN_PER_PLY * depth;
      const shallow = this.search(first, ((depth * 2) / 5) | 0, beta + margin - 1, beta + margin, ply, quiet);
      if (this.stopped) return 0;
      if (shallow >= beta + margin) return shallow > PROVEN ? shallow : shallow - margin;
    }

    const end = board.generate(first);
    if (end === first) return ply - WIN;
    // A forced move costs no depth.
    const fullDepth = end - first === 1 ? depth + 1 : depth;
    const captures = board.moves.victimCount(first) > 0;
    if (captures) this.countCaptures(end - first);
    const firstAlpha = alpha;
    let best = -WIN;
    order.rank(first, end, board.turn, favourite);
    for (let tried = 0; tried < end - first; tried++) {
      const move = order.next(first, end);
      let score = alpha + 1;
      if (depth >= 2 && !captures && tried >= FULL_DEPTH_MOVES) {
        const reduction = tried >= LATE_MOVES && !isPrincipal && depth > 2 ? 2 : 1;
        score = this.scoreMove(move, end, depth - reduction, alpha, alpha + 1, ply, quiet);
      }
      if (score > alpha && tried > 0) score = this.scoreMove(move, end, fullDepth, alpha, alpha + 1, ply, quiet);
      if (tried === 0 || (score > alpha && score < beta)) {
        score = this.scoreMove(move, end, fullDepth, alpha, beta, ply, quiet);
      }
      if (this.stopped) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      favourite = codeOf(board.moves, move);
      if (alpha < beta) continue;
      if (!captures) order.reward(first, end, board.turn, move);
      break;
    }
    const bound = best >= beta ? AT_LEAST : best > firstAlpha ? EXACT : AT_MOST;
    table.store(hash, check, depth, shifted(best, ply), bound, favourite);
    return best;
  }

  /** Plays out the captures, which are compulsory, and once in a line looks for an answer to a threatened one. */
  private settle(first: number, alpha: number, beta: number, ply: number, quiet: number, mayAnswer: boolean): number {
    const { board, evaluator } = this;
    if (this.isOutOfTime()) return 0;
    let end = board.generateCaptures(first);
    this.countCaptures(end - first);
    if (end === first) {
      if (!evaluator.canStep()) return ply - WIN;
      if (!mayAnswer || !evaluator.isThreatened()) {
        // A lead is worth less the nearer the draw by kings' moves is, which makes the leader get on with it.
        return ((evaluator.evaluate() * (2 * this.maxQuietPlies - quiet)) / (2 * this.maxQuietPlies)) | 0;
      }
      end = board.generate(first);
      mayAnswer = false;
    }
    let best = -WIN;
    for (let move = first; move < end && best < beta && !this.stopped; move++) {
      board.make(move);
      best = Math.max(best, -this.settle(end, -beta, -Math.max(alpha, best), ply + 1, 0, mayAnswer));
      board.unmake();
    }
    return best;
  }

  private isOutOfTime(): boolean {
    if (++this.nodes < NODES_PER_CLOCK_CHECK) return this.stopped;
    this.nodes = 0;
    return (this.stopped ||= this.shouldStop());
  }

  /** Kings among scattered men can have thousands of captures, and finding them is the work of many nodes. */
  private countCaptures(count: number): void {
    if (count > FEW_CAPTURES) this.nodes += count * count;
  }

  /** Notes the position in the line. Whoever can repeat it once can do so again, so that counts as the draw. */
  private recurs(check: number, ply: number, quiet: number): boolean {
    const { line } = this;
    const at = this.root + ply;
    line[at] = check;
    for (let back = 4; back <= quiet; back += 2) if (line[at - back] === check) return true;
    return false;
  }
}

/** The table counts the plies to a proven end from the position, and the search from the root. */
function shifted(score: number, plies: number): number {
  if (Math.abs(score) <= PROVEN) return score;
  return score > 0 ? score + plies : score - plies;
}
