import { DRAWN, WON } from "../../../opponent/solved/score.js";
import { neverStop, type ShouldStop } from "../../../opponent/time.js";
import { DamasBoard } from "../board.js";
import { holds } from "../cells.js";
import type { DamasPosition, DamasRules } from "../rules.js";
import { type Endgames, TABLED_PIECES } from "./endgames.js";
import { Evaluator } from "./evaluator.js";
import { checkHash, indexHash } from "./hash.js";
import { AT_LEAST, AT_MOST, EXACT, TranspositionTable } from "./memory.js";
import { codeOf, MoveOrder } from "./ordering.js";
import { canStep, countPieces, isThreatened } from "./tactics.js";
import type { Weights } from "./weights.js";

/** Scores are in hundredths of a man. A win scores this, less the plies that it takes. */
export const WIN = 30_000;
/** Beyond this a score is no estimate but a proof: every defence was searched to the end of the game. */
export const PROVEN = WIN - 1000;
export const MAX_PLY = 120;

/** A third of a millisecond of search on a laptop, and three on a Pi. */
const NODES_PER_CLOCK_CHECK = 1024;
const FEW_CAPTURES = 4;
/** A shallow search that beats beta by this much for each ply of the deep one stands in for it. */
const CUT_MARGIN_PER_PLY = 10;
const CUT_FROM_DEPTH = 3;
/** Quiet moves that come this late in the order are first searched a ply less deeply, or two. */
const LATE = { principal: 3, other: 1, byTwo: 4 };

export interface Knowledge {
  readonly weights: Weights;
  readonly endgames: Endgames | null;
  /** The size of the transposition table, a power of two. */
  readonly entries: number;
}

/** A principal-variation search of one rule set. It keeps its table from move to move. */
export class DamasSearch {
  readonly board: DamasBoard;
  /** Once true, every score that comes back means nothing. */
  stopped = false;
  shouldStop: ShouldStop = neverStop;
  /** Searches every move to the full depth, which alone shows that there is no faster win. */
  isThorough = false;

  private readonly table: TranspositionTable;
  private readonly order: MoveOrder;
  private readonly evaluator: Evaluator;
  private readonly endgames: Endgames | null;
  private readonly maxQuietPlies: number = 0;
  /** The check hashes of the match's positions since its last progress, and from `maxQuietPlies` on of the line. */
  private readonly line: Int32Array;
  private rootQuiet = 0;
  private nodes = 0;

  constructor(rules: DamasRules, { weights, endgames, entries }: Knowledge) {
    this.board = new DamasBoard(rules);
    this.order = new MoveOrder(this.board.moves);
    this.evaluator = new Evaluator(this.board, weights);
    this.table = new TranspositionTable(entries);
    this.endgames = endgames;
    this.maxQuietPlies = rules.quietPlies;
    this.line = new Int32Array(rules.quietPlies + MAX_PLY + 1);
  }

  /**
   * Takes the positions since the last progress, at most `quietPlies` of the rules, and starts from the last of them.
   * `pliesLeft` is for a count that draws the match sooner.
   */
  begin(positions: readonly DamasPosition[], pliesLeft = Infinity): void {
    this.line.fill(0, 0, this.maxQuietPlies);
    positions.forEach((position, index) => {
      this.board.load(position);
      this.line[this.maxQuietPlies + 1 - positions.length + index] = checkHash(this.board);
    });
    this.rootQuiet = Math.max(positions.length - 1, this.maxQuietPlies - Math.max(1, pliesLeft));
    this.nodes = 0;
    this.stopped = false;
    this.table.beginSearch();
  }

  /** The score of one of the moves that the root has put on the stack up to `end`. */
  scoreRootMove(move: number, end: number, depth: number, alpha: number, beta: number): number {
    return this.scoreMove(move, end, depth, alpha, beta, 0, this.rootQuiet);
  }

  /** The exact score of the board's position where it has few enough pieces; otherwise null. */
  lookUp(ply = 0): number | null {
    const count = countPieces(this.board);
    if (count > TABLED_PIECES || this.endgames === null) return null;
    const score = this.endgames.scoreOf(this.board, count);
    return score === DRAWN ? 0 : Math.sign(score) * (WIN - ply - WON + Math.abs(score));
  }

  /** Of the `end` moves that the board has generated from index 0: the best that the search knows of, or -1. */
  expectedMove(end: number): number {
    const { board, table } = this;
    const captures = end > 0 && board.moves.victimCount(0) > 0;
    const entry = table.find(indexHash(board), checkHash(board));
    const code = entry < 0 ? 0 : table.move(entry);
    const all = Array.from({ length: end }, (_, move) => move);
    const remembered = all.filter((move) => codeOf(board.moves, move) === code);
    const isTabled = this.lookUp() !== null;
    if (remembered.length === 1 && !isTabled) return remembered[0];
    if (!captures && !isTabled) return end === 1 ? 0 : -1;
    this.stopped = false;
    const scores = (remembered.length > 1 && !isTabled ? remembered : all).map((move) => {
      board.make(move);
      const score = -(this.lookUp() ?? this.settle(end, -WIN, WIN, 1, 0, false));
      board.unmake();
      return { move, score };
    });
    return scores.sort((one, other) => other.score - one.score).at(0)?.move ?? -1;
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
    const hasKings = (board.kingsLow | board.kingsHigh) !== 0;
    const isQuiet =
      hasKings && moves.victimCount(move) === 0 && holds(board.kingsLow, board.kingsHigh, moves.from(move));
    board.make(move);
    const score =
      depth <= 1 && !isQuiet
        ? this.settle(end, 0 - beta, 0 - alpha, ply + 1, 0, true)
        : this.search(end, depth - 1, 0 - beta, 0 - alpha, ply + 1, isQuiet ? quiet + 1 : 0);
    board.unmake();
    // Unlike `-score`, this gives no negative zero, which would turn every score into a float.
    return 0 - score;
  }

  /** `quiet` counts the plies since the last progress; `first` is where this ply's moves go on the stack. */
  private search(first: number, depth: number, alpha: number, beta: number, ply: number, quiet: number): number {
    const { board, table, order, isThorough } = this;
    const check = checkHash(board);
    if (this.recurs(check, ply, quiet)) return 0;
    if (quiet >= this.maxQuietPlies) return board.generate(first) === first ? ply - WIN : 0;
    if (depth <= 0 || ply >= MAX_PLY || (this.endgames !== null && countPieces(board) <= TABLED_PIECES)) {
      return this.settle(first, alpha, beta, ply, quiet, true);
    }
    if (WIN - ply <= alpha) return alpha;
    if (ply - WIN >= beta) return beta;
    if (this.isOutOfTime()) return 0;

    const hash = indexHash(board);
    const signature = isThorough ? ~check : check;
    const entry = table.find(hash, signature);
    const isPrincipal = beta - alpha > 1;
    if (entry >= 0 && !isPrincipal) {
      const stored = shifted(table.score(entry), 0 - ply);
      const bound = table.bound(entry) & (stored >= beta ? AT_LEAST : AT_MOST);
      const isProof = stored >= beta ? stored > PROVEN : stored < -PROVEN;
      if (bound !== 0 && (table.depth(entry) >= depth || isProof)) return stored;
    }
    let favourite = entry < 0 ? 0 : table.move(entry);
    if (!isPrincipal && !isThorough && depth >= CUT_FROM_DEPTH && Math.abs(beta) < PROVEN / 2) {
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
    const firstLate = captures || isThorough || depth < 2 ? end : isPrincipal ? LATE.principal : LATE.other;
    const firstAlpha = alpha;
    let best = -WIN;
    order.rank(first, end, board.turn, favourite);
    for (let tried = 0; tried < end - first; tried++) {
      const move = order.next(first, end);
      let score = alpha + 1;
      if (tried >= firstLate) {
        const reduction = tried >= LATE.byTwo && !isPrincipal && depth > 2 ? 2 : 1;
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
    table.store(hash, signature, depth, shifted(best, ply), bound, favourite);
    return best;
  }

  /** Plays out the captures, which are compulsory, and once in a line looks for an answer to a threatened one. */
  private settle(first: number, alpha: number, beta: number, ply: number, quiet: number, mayAnswer: boolean): number {
    const { board } = this;
    if (this.isOutOfTime()) return 0;
    const known = this.endgames === null ? null : this.lookUp(ply);
    // Even in a draw, it does not give pieces away.
    if (known !== null) return known === 0 ? this.evaluator.leadInPieces() : known;
    let end = board.generateCaptures(first);
    this.countCaptures(end - first);
    if (end === first) {
      if (!canStep(board)) return ply - WIN;
      if (!mayAnswer || !isThreatened(board)) {
        const score = this.evaluator.evaluate();
        // A lead is worth less the nearer the draw by kings' moves is, which makes the leader get on with it.
        return quiet === 0 ? score : ((score * (2 * this.maxQuietPlies - quiet)) / (2 * this.maxQuietPlies)) | 0;
      }
      end = board.generate(first);
      mayAnswer = false;
    }
    let best = -WIN;
    for (let move = first; move < end && best < beta && !this.stopped; move++) {
      board.make(move);
      best = Math.max(best, 0 - this.settle(end, 0 - beta, 0 - Math.max(alpha, best), ply + 1, 0, mayAnswer));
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
    const at = this.maxQuietPlies + ply;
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
