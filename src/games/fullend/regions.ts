import { Clipper64, ClipType, FillRule, type Path64, type Paths64 } from "clipper2-ts";
import type { Steps } from "../../kit/in-steps.js";
import { cornerTowards, type Point, reachAlong, type Rectangle, rectangleAt } from "./rectangle.js";

/** Clipper works on whole numbers. This grid is a hundred times finer than a touch. */
const STEPS_PER_MM = 100_000;

/** More than rounding to the grid can move an outline, in all the cuts that one region goes through. */
export const GRID_MARGIN_MM = 0.0002;

/** An area in which a piece's centre may lie, as its outline. */
export type Region = readonly Point[];

/** The upright rectangle that just holds a region. */
function boundsOf(region: Region): Rectangle {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of region) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return rectangleAt({ x: (left + right) / 2, y: (bottom + top) / 2 }, 0, (right - left) / 2, (top - bottom) / 2);
}

/** Whether a point is within `reach` of the bounds both across and up. */
function isNear(bounds: Rectangle, x: number, y: number, reach: number): boolean {
  return Math.abs(x - bounds.x) <= bounds.halfLength + reach && Math.abs(y - bounds.y) <= bounds.halfWidth + reach;
}

/** A rectangle about the origin, grown all round by `radius`. */
export interface Probe {
  readonly core: Rectangle;
  readonly radius: number;
  /** How far the chords that stand for its rounded corners may fall short of them. */
  readonly chordError: number;
}

function onGrid(x: number, y: number): Point {
  return { x: Math.round(x * STEPS_PER_MM), y: Math.round(y * STEPS_PER_MM) };
}

const QUARTER_TURN = Math.PI / 2;

/**
 * The centres at which the probe would touch an obstacle: their Minkowski sum. It has an edge for each side of
 * either rectangle, and an arc between each edge and the next. Chords make it smaller, never larger.
 */
function barredBy(obstacle: Rectangle, { core, radius, chordError }: Probe, bounds: Rectangle): Path64 {
  const twist = (((obstacle.radians - core.radians) % QUARTER_TURN) + QUARTER_TURN) % QUARTER_TURN;
  const normal = (edge: number): number => core.radians + (edge >> 1) * QUARTER_TURN + (edge & 1) * twist;
  const widestChord = 2 * Math.acos(Math.max(0, 1 - chordError / radius));
  const outline: Path64 = [];
  for (let edge = 0; edge < 8; edge++) {
    const sweep = normal(edge + 1) - normal(edge);
    // Parallel sides make one edge.
    if (sweep < 1e-9) continue;
    const middle = normal(edge) + sweep / 2;
    const [own, other] = [cornerTowards(core, middle), cornerTowards(obstacle, middle)];
    const [x, y] = [own.x + other.x, own.y + other.y];
    if (radius === 0) {
      outline.push(onGrid(x, y));
      continue;
    }
    // An arc that cannot reach the region need not be true.
    const chords = isNear(bounds, x, y, radius) ? Math.ceil(sweep / widestChord) : 1;
    for (let chord = 0; chord <= chords; chord++) {
      const radians = normal(edge) + (sweep * chord) / chords;
      outline.push(onGrid(x + radius * Math.cos(radians), y + radius * Math.sin(radians)));
    }
  }
  return outline;
}

/** Whether the probe, with its centre anywhere within the bounds, is sure to stay off the obstacle along some axis. */
function staysOff(bounds: Rectangle, { core, radius }: Probe, obstacle: Rectangle): boolean {
  const apartAlong = (x: number, y: number): boolean =>
    Math.abs((bounds.x - obstacle.x) * x + (bounds.y - obstacle.y) * y) >
    reachAlong(bounds, x, y) + reachAlong(core, x, y) + reachAlong(obstacle, x, y) + radius;
  const apartOnAxesOf = ({ cos, sin }: Rectangle): boolean => apartAlong(cos, sin) || apartAlong(-sin, cos);
  return apartOnAxesOf(obstacle) || apartOnAxesOf(core);
}

/** The shoelace formula, taken from the first point so that a tiny outline keeps its digits. */
function isClockwise(outline: Path64): boolean {
  const [{ x, y }] = outline;
  const twiceArea = outline.reduce((sum, point, index) => {
    const next = outline[(index + 1) % outline.length];
    return sum + (point.x - x) * (next.y - y) - (next.x - x) * (point.y - y);
  }, 0);
  return twiceArea < 0;
}

/** What is left of a region once every centre at which the probe meets an obstacle is cut away. Holes are not kept. */
export function* freeParts(region: Region, probe: Probe, obstacles: readonly Rectangle[]): Steps<Region[]> {
  const bounds = boundsOf(region);
  const near = obstacles.filter((obstacle) => !staysOff(bounds, probe, obstacle));
  const clipper = new Clipper64();
  clipper.addSubject([region.map(({ x, y }) => onGrid(x, y))]);
  clipper.addClip(near.map((obstacle) => barredBy(obstacle, probe, bounds)));
  const parts: Paths64 = [];
  yield;
  if (!clipper.execute(ClipType.Difference, FillRule.NonZero, parts)) throw new Error("The search for room failed.");
  yield;
  return parts
    .filter((outline) => !isClockwise(outline))
    .map((outline) => outline.map(({ x, y }) => ({ x: x / STEPS_PER_MM, y: y / STEPS_PER_MM })));
}
