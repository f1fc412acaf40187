// Every shape in the search for room is convex, so straight cuts do it all. A library for any polygon takes several
// times as long, and cannot be broken off for the lights.
import type { Point } from "./rectangle.js";

/** A cut that would take off less than this is not made, or rounding would leave slivers. */
const THINNEST_CUT_MM = 1e-9;
/** Far more than all the cuts that one region goes through can be out by. */
export const CUT_MARGIN_MM = 1e-6;

/** A convex area in which a piece's centre may lie, as its corners. */
export type Region = readonly Point[];

/** A straight line, at `offset` along the unit vector that points outwards from it. */
export interface Side extends Point {
  readonly offset: number;
}

export type Bounds = Record<"left" | "right" | "bottom" | "top", number>;

export function boundsOf(regions: readonly Region[]): Bounds {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (const region of regions) {
    for (let corner = 0; corner < region.length; corner++) {
      const { x, y } = region[corner];
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < bottom) bottom = y;
      if (y > top) top = y;
    }
  }
  return { left, right, bottom, top };
}

export function middleOf(region: Region): Point {
  const mean = (axis: keyof Point): number => region.reduce((sum, point) => sum + point[axis], 0) / region.length;
  return { x: mean("x"), y: mean("y") };
}

export function cornersBeyond({ x, y, offset }: Side, region: Region): number {
  const limit = offset + THINNEST_CUT_MM;
  let count = 0;
  for (let corner = 0; corner < region.length; corner++)
    if (region[corner].x * x + region[corner].y * y > limit) count++;
  return count;
}

/** Gives the part of a region that is within the side, or null, and adds the part beyond it to `offcuts`. */
export function cutAlong(side: Side, region: Region, offcuts: Region[]): Region | null {
  const count = cornersBeyond(side, region);
  if (count === 0) return region;
  if (count === region.length) return null;
  const { x, y, offset } = side;
  const within: Point[] = [];
  const offcut: Point[] = [];
  let before = region[region.length - 1];
  let from = before.x * x + before.y * y - offset;
  for (let index = 0; index < region.length; index++) {
    const corner = region[index];
    const to = corner.x * x + corner.y * y - offset;
    if (from * to < 0) {
      const share = from / (from - to);
      const crossing = { x: before.x + share * (corner.x - before.x), y: before.y + share * (corner.y - before.y) };
      within.push(crossing);
      offcut.push(crossing);
    }
    if (to <= 0) within.push(corner);
    if (to >= 0) offcut.push(corner);
    before = corner;
    from = to;
  }
  offcuts.push(offcut);
  return within.length < 3 ? null : within;
}
