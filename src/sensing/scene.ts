import type { Square } from "../contracts/board.js";
import type { Match, Piece } from "../kit/game.js";
import { playMove } from "../kit/match.js";
import { type Layout, samePiece } from "../kit/pieces.js";
import { lastMotionOf } from "./lines.js";
import {
  footprintOf,
  lazy,
  moveHandling,
  revisionHandling,
  squaresOf,
  takeBackHandling,
  type Handling,
} from "./handling.js";

/** Another move in place of the last. */
interface Revision {
  /** As it would have been made at first. */
  readonly other: Handling;
  /** As it is made from here. */
  handling(): Handling;
}

/** One match as a hand meets it: what stands where, and every handling on from there. */
export interface Scene {
  readonly layout: Layout;
  /** The piece that has been given and is yet to be placed. */
  given(): Piece | null;
  moves(): readonly Handling[];
  /** The nearest first. */
  takeBacks(): readonly Handling[];
  /** The squares of the last move that touched any. */
  lastSquares(): readonly Square[];
  revisions(): readonly Revision[];
}

/** Two moves may be put back in any order; more must go one after the other, or any upset board would fit some past. */
const MOST_UNDONE_AT_ONCE = 2;

function takeBacksOf(match: Match, layout: Layout): Handling[] {
  const handlings: Handling[] = [];
  const touched: Square[] = [];
  let undone = 0;
  for (let link = match; link.previous !== null && link.lastMove !== null; link = link.previous) {
    const motion = lastMotionOf(link);
    if (motion === null || motion.kind === "none") continue;
    const earlier = sceneOf(link.previous).layout;
    const squares = squaresOf(footprintOf(motion, earlier));
    // Put back together, two moves that share a square could pass for one stray move, unless a piece returns.
    if (earlier.size <= layout.size && squares.some((square) => touched.includes(square))) break;
    touched.push(...squares);
    if (motion.kind !== "give") undone++;
    const plan = { base: link.previous, move: link.lastMove, motion, undone };
    handlings.push(takeBackHandling(layout, earlier, plan));
    if (undone === MOST_UNDONE_AT_ONCE) break;
  }
  return handlings;
}

/** Whether `other` is the last move done differently, as against a second move by the same seat. */
function continues(last: Handling, other: Handling): boolean {
  const [was, is] = [last.motion, other.motion];
  if (was.kind === "place" && is.kind === "place") return samePiece(was.piece, is.piece);
  return was.kind !== "carry" || is.kind !== "carry" || was.from === is.from || was.to !== is.to;
}

function revisionsOf(match: Match, scene: Scene): Revision[] {
  const last = scene.takeBacks().find(({ undone }) => undone === 1);
  if (last === undefined) return [];
  const give = scene.given() === null ? null : match.lastMove;
  // Moving the placed piece does not take back the piece that was given after it.
  const withGive = (revised: Match): Match =>
    give !== null && revised.outcome === null ? playMove(revised, give) : revised;
  const earlier = sceneOf(last.base);
  return earlier
    .moves()
    .filter((other) => other.move !== last.move && continues(last, other))
    .map((other) => ({
      other,
      handling: lazy(() =>
        revisionHandling(
          scene.layout,
          earlier.layout,
          other,
          lazy(() => withGive(other.target())),
        ),
      ),
    }));
}

function lastSquaresOf(match: Match): Square[] {
  const motion = lastMotionOf(match);
  if (motion === null || match.previous === null) return [];
  const squares = squaresOf(footprintOf(motion, sceneOf(match.previous).layout));
  return squares.length > 0 ? squares : lastSquaresOf(match.previous);
}

function makeScene(match: Match): Scene {
  const { game, position, outcome } = match;
  const layout = game.pieces(position);
  const lastMotion = lazy(() => ({ motion: game.tray === null ? null : lastMotionOf(match) }));
  const scene: Scene = {
    layout,
    given() {
      const { motion } = lastMotion();
      return motion?.kind === "give" ? motion.piece : null;
    },
    moves: lazy(() => (outcome === null ? game.legal(position).map((move) => moveHandling(match, layout, move)) : [])),
    takeBacks: lazy(() => takeBacksOf(match, layout)),
    lastSquares: lazy(() => lastSquaresOf(match)),
    revisions: lazy(() => revisionsOf(match, scene)),
  };
  return scene;
}

// A match keeps its whole past alive, so one weak map would grow with it. Two generations stay small,
// and at this size a scene is mostly dropped before the collector has had to move it.
const SCENES_PER_GENERATION = 16;
let recent = new Map<Match, Scene>();
let older = new Map<Match, Scene>();

export function sceneOf(match: Match): Scene {
  const known = recent.get(match);
  if (known !== undefined) return known;
  const scene = older.get(match) ?? makeScene(match);
  if (recent.size >= SCENES_PER_GENERATION) [older, recent] = [recent, new Map()];
  recent.set(match, scene);
  return scene;
}
