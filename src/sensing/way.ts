import type { Square } from "../contracts/board.js";
import type { Match, Motion, Move, Piece } from "../kit/game.js";
import { playWithPasses } from "../kit/match.js";

export type Layout = ReadonlyMap<Square, Piece>;
/** What is to stand on some squares; null for nothing. */
type Changes = ReadonlyMap<Square, Piece | null>;

/** What a hand must do to the squares to get from one match to another. */
export interface Way {
  readonly kind: "move" | "revision" | "take-back";
  /** The match that `move` is played in; for a take-back, the one that it returns to. */
  readonly base: Match;
  /** For a take-back, the earliest move that it undoes. */
  readonly move: Move;
  readonly motion: Motion;
  /** How many moves on the squares it undoes. */
  readonly undone: number;
  readonly empties: readonly Square[];
  readonly fills: readonly Square[];
  /** Occupied before and after, so only a flicker shows the change. In a push, from the pusher outwards. */
  readonly refills: readonly Square[];
  /** Where the piece may come down on its way. */
  readonly landings: readonly Square[];
  /** The match that it leads to, worked out on first use. */
  target(): Match;
}

export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function samePiece(one: Piece, other: Piece): boolean {
  return one.seat === other.seat && one.kind === other.kind;
}

export function involves({ empties, fills, refills, landings }: Way, square: Square): boolean {
  return empties.includes(square) || fills.includes(square) || refills.includes(square) || landings.includes(square);
}

export function squaresOf({ empties, fills, refills }: Footprint): Square[] {
  return [...empties, ...fills, ...refills];
}

/** The square of the piece that the mover takes hold of. */
export function sourceOf(motion: Motion): Square | null {
  if (motion.kind === "carry") return motion.from;
  return motion.kind === "push" ? motion.line[0] : null;
}

function changesOf(layout: Layout, motion: Motion): Changes {
  const changes = new Map<Square, Piece | null>();
  if (motion.kind === "place") changes.set(motion.to, motion.piece);
  if (motion.kind === "carry") {
    const piece = layout.get(motion.from) ?? null;
    for (const square of [motion.from, ...motion.victims]) changes.set(square, null);
    changes.set(motion.to, piece && motion.crowns ? { seat: piece.seat, kind: "king" } : piece);
  }
  if (motion.kind === "push") {
    const squares = motion.to === null ? motion.line : [...motion.line, motion.to];
    squares.forEach((square, index) => changes.set(square, layout.get(squares[index - 1]) ?? null));
  }
  return changes;
}

type Footprint = Pick<Way, "empties" | "fills" | "refills">;

const NONE: readonly Square[] = [];

/** A move handles every piece that it names, alike or not. */
export function footprintOf(motion: Motion): Footprint {
  switch (motion.kind) {
    case "place":
      return { empties: NONE, fills: [motion.to], refills: NONE };
    case "carry":
      return motion.from === motion.to
        ? { empties: motion.victims, fills: NONE, refills: [motion.to] }
        : { empties: [motion.from, ...motion.victims], fills: [motion.to], refills: NONE };
    case "push":
      return {
        empties: [motion.line[0]],
        fills: motion.to === null ? NONE : [motion.to],
        refills: motion.line.slice(1),
      };
    default:
      return { empties: NONE, fills: NONE, refills: NONE };
  }
}

/** A correction need only touch the squares that end up different. */
function footprintOfChanges(layout: Layout, changes: Changes): Footprint {
  const [empties, fills, refills]: Square[][] = [[], [], []];
  for (const [square, after] of changes) {
    const before = layout.get(square);
    if (before && after) {
      if (!samePiece(before, after)) refills.push(square);
    } else if (before) empties.push(square);
    else if (after) fills.push(square);
  }
  return { empties, fills, refills };
}

function changesBetween(layout: Layout, earlier: Layout): Changes {
  const changes = new Map<Square, Piece | null>(earlier);
  for (const square of layout.keys()) if (!earlier.has(square)) changes.set(square, null);
  return changes;
}

type Plan = Pick<Way, "base" | "move" | "motion" | "undone">;

function wayOf(kind: Way["kind"], plan: Plan, { empties, fills, refills }: Footprint, target: () => Match): Way {
  const { base, move, motion, undone } = plan;
  const landings =
    motion.kind !== "carry" ? NONE : motion.routes.length === 1 ? motion.routes[0] : motion.routes.flat();
  return { kind, base, move, motion, undone, empties, fills, refills, landings, target };
}

export function moveWay(base: Match, move: Move): Way {
  const motion = base.game.motion(base.position, move);
  return wayOf(
    "move",
    { base, move, motion, undone: 0 },
    footprintOf(motion),
    lazy(() => playWithPasses(base, move)),
  );
}

/** Back from `layout` to `earlier`, the layout of `plan.base`. */
export function takeBackWay(layout: Layout, earlier: Layout, plan: Plan): Way {
  return wayOf("take-back", plan, footprintOfChanges(layout, changesBetween(layout, earlier)), () => plan.base);
}

/** From `layout` straight to the outcome of `other`, a move from `earlier` in place of the one that was made. */
export function revisionWay(layout: Layout, earlier: Layout, other: Way, target: () => Match): Way {
  const changes = new Map([...changesBetween(layout, earlier), ...changesOf(earlier, other.motion)]);
  const { empties, fills, refills } = footprintOfChanges(layout, changes);
  // The pieces of a pushed line must be seen to move, even where they are alike.
  const pushed = other.refills.filter((square) => layout.has(square) && !refills.includes(square));
  return wayOf("revision", { ...other, undone: 1 }, { empties, fills, refills: [...refills, ...pushed] }, target);
}
