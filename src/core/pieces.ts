import { type Sensor, type Square, TRAY_SLOTS, type TraySlot } from "./board.js";
import type { Change, Game, Motion, Piece } from "./game.js";

/** What stands on the squares. */
export type Layout = ReadonlyMap<Square, Piece>;

export function samePiece(one: Piece, other: Piece): boolean {
  return one.seat === other.seat && one.kind === other.kind;
}

/** The squares that differ, each with what stands on it afterwards. */
export function changesBetween(before: Layout, after: Layout): Change[] {
  const changes: Change[] = [];
  for (const square of before.keys()) if (!after.has(square)) changes.push({ square, piece: null });
  for (const [square, piece] of after) {
    const earlier = before.get(square);
    if (earlier === undefined || !samePiece(earlier, piece)) changes.push({ square, piece });
  }
  return changes;
}

/** The square of the piece that the mover takes hold of. */
export function sourceOf(motion: Motion): Square | null {
  if (motion.kind === "carry") return motion.from;
  return motion.kind === "push" ? motion.line[0] : null;
}

/** The square on which the piece in hand ends. */
export function destinationOf(motion: Motion): Square | null {
  if (motion.kind === "push") return motion.line[1] ?? motion.to;
  return motion.kind === "carry" || motion.kind === "place" ? motion.to : null;
}

/** Whether the piece captures by taking its victim's square. */
export function landsOnVictim(motion: Motion): boolean {
  return motion.kind === "carry" && motion.victims.includes(motion.to);
}

/** Whether `longer` is a chain of jumps that may touch down where `made` ends. */
export function extendsJump(made: Motion, longer: Motion): boolean {
  if (made.kind !== "carry" || longer.kind !== "carry" || made.from !== longer.from) return false;
  return longer.routes.some((route) => route.includes(made.to));
}

const NO_CHANGES: readonly Change[] = [];

export function alsoChanged(motion: Motion): readonly Change[] {
  return ("also" in motion && motion.also) || NO_CHANGES;
}

/** What a motion leaves on each square that it touches; null for nothing. */
export function changesOf(layout: Layout, motion: Motion): Map<Square, Piece | null> {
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
  for (const { square, piece } of alsoChanged(motion)) changes.set(square, piece);
  return changes;
}

/** What stands on the squares once a hand has made the motion. */
export function layoutAfter(layout: Layout, motion: Motion): Layout {
  const after = new Map(layout);
  for (const [square, piece] of changesOf(layout, motion)) {
    if (piece === null) after.delete(square);
    else after.set(square, piece);
  }
  return after;
}

/** The tray slots in which such a piece now rests. */
export function slotsHolding(
  { game: { tray }, occupied }: { readonly game: Game; readonly occupied: ReadonlySet<Sensor> },
  piece: Piece,
): readonly TraySlot[] {
  return tray === null ? [] : TRAY_SLOTS.filter((slot, n) => occupied.has(slot) && samePiece(tray[n], piece));
}
