import type { Move, Parsed } from "../../kit/game.js";
import { accept, quoted, refuse } from "../../kit/parsed.js";
import { illegalMove, squeeze } from "../../kit/typed-move.js";
import type { DamasBoard } from "./board.js";
import { numberOf } from "./cells.js";
import type { DamasRules } from "./rules.js";
import { said } from "./messages.js";

export interface ListedMove {
  readonly text: Move;
  readonly captures: boolean;
  /** Each way to make the move, as PDN numbers from start to end. The first is the one printed. */
  readonly paths: (readonly number[])[];
}

/** The legal moves of the board's position, each at the index that `generate(0)` gives it. */
export function listDamasMoves(board: DamasBoard): ListedMove[] {
  const { moves } = board;
  const { size } = board.rules;
  const end = board.generate(0);
  const listed: ListedMove[] = [];
  if (end > 0 && moves.victimCount(0) > 0) {
    board.traceCaptures((move, cells) => {
      const path = Array.from(cells, (cell) => numberOf(cell, size));
      if (listed[move]?.paths[0].length === path.length) listed[move].paths.push(path);
      else listed[move] = { text: path.join("x"), captures: true, paths: [path] };
    });
    return listed.slice(0, end);
  }
  for (let move = 0; move < end; move++) {
    const from = numberOf(moves.from(move), size);
    const to = numberOf(moves.to(move), size);
    listed.push({ text: `${from}-${to}`, captures: false, paths: [[from, to]] });
  }
  return listed;
}

/** The PDN number of `28`, `08` or `e5`; 0 for anything that is no dark square of the board. */
export function readSquare(text: string, { squares }: DamasRules): number {
  if (!/^\d+$/.test(text)) return (squares as readonly string[]).indexOf(text) + 1;
  return Number(text) <= squares.length ? Number(text) : 0;
}

/** Whether `typed` has the ends of `path`, and between them some or all of its landings, in order. */
function abridges(typed: readonly number[], path: readonly number[]): boolean {
  if (typed.length < 2 || typed[0] !== path[0] || typed.at(-1) !== path.at(-1)) return false;
  let next = 1;
  for (const landing of path.slice(1, -1)) if (next < typed.length - 1 && typed[next] === landing) next++;
  return next === typed.length - 1;
}

/** The legal move that `text` means. A capture may follow any of its paths, and leave out landings. */
export function findDamasMove(text: string, legal: readonly ListedMove[], rules: DamasRules): Parsed<Move> {
  if (legal.some((move) => move.text === text)) return accept(text);
  const squeezed = squeeze(text);
  const typed = squeezed.split(/[-x:×]/).map((square) => readSquare(square, rules));
  const claimsCapture = /[x:×]/.test(squeezed);
  const fitting = legal.filter(
    ({ captures, paths }) => (captures || !claimsCapture) && paths.some((path) => abridges(typed, path)),
  );
  // A whole path means its own move, even where it is also the two ends of a longer capture.
  const whole = fitting.find(({ paths }) => paths[0].length === typed.length);
  if (whole !== undefined || fitting.length === 1) return accept((whole ?? fitting[0]).text);
  const texts = (moves: readonly ListedMove[]): Move[] => moves.map((move) => move.text);
  if (fitting.length === 0) return illegalMove(text, texts(legal));
  return refuse(said("ambiguous", { text: quoted(text.trim()), moves: texts(fitting) }));
}
