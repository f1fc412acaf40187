/**
 * The search for room: branch and bound over fans of angles, with the centre left to the cutting of regions.
 *
 * It never misses. Turning a piece by up to h radians moves none of its points further than its sway, R·h, where
 * R is half its diagonal. So a piece with s to spare, at any angle in a fan, covers the probe: the same piece at
 * the fan's middle angle, grown by s less the sway (or shrunk, where that is negative). Cutting away the centres
 * at which the probe meets an obstacle therefore keeps the centre of every such place, and a fan is dropped only
 * when no centre is left.
 * Where the sway would leave nothing of a thin piece, the probe is made from its middle part, which it covers too.
 *
 * It ends. Each split divides the sway by three, and every point of what is left has s to spare, less the sway,
 * the chord error and the cuts' margin. Once these add up to less than the slack, any point is an answer.
 *
 * It never offers an overlap. A place is measured against the obstacles as it will be printed.
 */
import { allAtOnce, type Steps } from "../../kit/in-steps.js";
import type { Probe } from "./barrier.js";
import { freeParts } from "./free-parts.js";
import {
  footprint,
  fullendFits,
  halfSides,
  MOVE_DECIMALS,
  obstaclesOf,
  type Placement,
  type Pose,
  roundedPlacement,
  SPARE_MM,
  TOUCH_MM,
} from "./placement.js";
import { Pile } from "./pile.js";
import { cornersOf, keepsClear, type Point, reachAlong, type Rectangle, rectangleAt } from "./rectangle.js";
import { CUT_MARGIN_MM, middleOf, type Region } from "./region.js";
import type { FullendSizes } from "./sizes.js";
import { smallerPose } from "./tiles.js";

/** A search is sure to find a place if one has `sought` millimetres to spare, and offers none with under `least`. */
interface Demand {
  readonly sought: number;
  readonly least: number;
}

/**
 * Room by the rules, give or take a touch. Stored matches go on after places as tight as `sought`, so it must never
 * be raised.
 */
const ROOM: Demand = { sought: SPARE_MM - 0.9 * TOUCH_MM, least: SPARE_MM - 0.99 * TOUCH_MM };
/** Tried after such a tight place is found, so that one with all its spare is offered if there is one. */
const FULL_SPARE: Demand = { sought: SPARE_MM + TOUCH_MM, least: SPARE_MM };
/** A place that a hand hits easily. */
export const AT_EASE: Demand = { sought: 4 * SPARE_MM, least: 2 * SPARE_MM };

const ORIGIN: Point = { x: 0, y: 0 };
const RADIANS_PER_DEGREE = Math.PI / 180;

interface Search extends Demand {
  readonly sizes: FullendSizes;
  readonly obstacles: readonly Rectangle[];
  readonly pose: Pose;
}

/** The angles within `spread` degrees of `angle`. */
interface Fan {
  readonly angle: number;
  readonly spread: number;
}

function swayOf({ sizes, pose }: Search, spread: number): number {
  return Math.hypot(...halfSides(sizes, pose)) * spread * RADIANS_PER_DEGREE;
}

/** The share of a piece's thinner side that the sway may take from the probe. */
const MOST_SWAY = 0.75;

/** Fans that cover a half-turn. Square angles first; a thin piece has the diagonals too. */
function firstFans(search: Search): Fan[] {
  const isThin = swayOf(search, 15) > MOST_SWAY * Math.min(...halfSides(search.sizes, search.pose));
  const step = isThin ? 15 : 30;
  return Array.from({ length: 180 / step }, (_, n) => ({ angle: (n >> 1) * step + (n & 1) * 90, spread: step / 2 }));
}

/** Whether the walls alone leave no place at any angle of the fan. */
function isTooLarge(search: Search, { angle, spread }: Fan): boolean {
  const { sizes, pose, sought } = search;
  const piece = footprint(sizes, { ...ORIGIN, angle, pose });
  const growth = sought - swayOf(search, spread) - CUT_MARGIN_MM;
  return (
    reachAlong(piece, 1, 0) + growth > sizes.box.width / 2 || reachAlong(piece, 0, 1) + growth > sizes.box.height / 2
  );
}

function probeFor(search: Search, { angle, spread }: Fan): Probe {
  const sides = halfSides(search.sizes, search.pose);
  const thinnest = Math.min(...sides);
  const radians = spread * RADIANS_PER_DEGREE;
  const longest = thinnest * Math.sqrt((MOST_SWAY / radians) ** 2 - 1);
  const [halfLength, halfWidth] = sides.map((side) => Math.min(side, longest));
  const sway = Math.hypot(halfLength, halfWidth) * radians;
  const growth = search.sought - sway - CUT_MARGIN_MM;
  const shrink = Math.max(0, -growth);
  const core = rectangleAt(ORIGIN, angle * RADIANS_PER_DEGREE, halfLength - shrink, halfWidth - shrink);
  return { core, radius: Math.max(0, growth), chordError: sway / 2 };
}

/** The circle within the piece, which it covers at every angle. It rules out a narrow corridor at one cut. */
function roundProbe({ sizes, pose, sought }: Search): Probe {
  const radius = Math.min(...halfSides(sizes, pose)) + sought - CUT_MARGIN_MM;
  return { core: rectangleAt(ORIGIN, 0, 0, 0), radius, chordError: radius };
}

/** The place at that centre and angle, in the fewest decimals that meet the demand; null if none do. */
function placeAt({ sizes, obstacles, pose, least }: Search, { x, y }: Point, angle: number): Placement | null {
  const suits = (placement: Placement): boolean => keepsClear(footprint(sizes, placement), obstacles, least);
  const exact = { x, y, angle, pose };
  if (!suits(exact)) return null;
  for (let decimals = 0; decimals <= MOVE_DECIMALS; decimals++) {
    const printed = roundedPlacement(exact, decimals);
    if (suits(printed)) return printed;
  }
  return null;
}

/** A place with its centre in one of the regions and its angle in one of the fans. */
function* placeIn(search: Search, fans: readonly Fan[], regions: readonly Region[]): Steps<Placement | null> {
  for (const fan of fans) {
    if (isTooLarge(search, fan)) continue;
    const parts = yield* freeParts(regions, probeFor(search, fan), search.obstacles);
    if (parts.length === 0) continue;
    for (const part of parts) {
      const place = placeAt(search, middleOf(part), fan.angle);
      if (place !== null) return place;
      yield;
    }
    const spread = fan.spread / 3;
    const thirds = [0, -2 * spread, 2 * spread].map((offset) => ({ angle: fan.angle + offset, spread }));
    const place = yield* placeIn(search, thirds, parts);
    if (place !== null) return place;
  }
  return null;
}

/** For each demand, the first tile that may yet meet it. Room only shrinks, so a tile that has failed is done with. */
export type Progress = ReadonlyMap<Demand, number>;

export interface Room {
  /** Null when the box has none. */
  readonly place: Placement | null;
  /** For the next search, among these pieces and more. */
  readonly progress: Progress;
}

/** Whether a piece can go there with `spare` all round, give or take a touch. */
export function fitsIn(pile: Pile, placement: Placement, spare = 0): boolean {
  return fullendFits(pile.sizes, pile.near(footprint(pile.sizes, placement), spare), placement, spare);
}

export function hasFullSpare(pile: Pile, place: Placement): boolean {
  const piece = footprint(pile.sizes, place);
  return keepsClear(piece, obstaclesOf(pile.sizes, pile.near(piece, FULL_SPARE.least)), FULL_SPARE.least);
}

/** A place with room. It prefers one that is easy to hit. */
export function* roomIn(pile: Pile, earlier: Progress = new Map()): Steps<Room> {
  const { sizes, tiles } = pile;
  const pose = smallerPose(sizes);
  const reach = Math.hypot(...halfSides(sizes, pose)) + AT_EASE.sought;
  const progress = new Map(earlier);
  function* find(demand: Demand): Steps<Placement | null> {
    for (let tile = progress.get(demand) ?? 0; tile < tiles.count; progress.set(demand, ++tile)) {
      const floor = tiles.outline(tile);
      const search = { ...demand, sizes, obstacles: obstaclesOf(sizes, pile.near(floor, reach)), pose };
      const roomy = yield* freeParts([cornersOf(floor)], roundProbe(search), search.obstacles);
      const place = yield* placeIn(search, firstFans(search), roomy);
      if (place !== null) return place;
    }
    return null;
  }
  const place = (yield* find(AT_EASE)) ?? (yield* find(ROOM));
  if (place === null || hasFullSpare(pile, place)) return { place, progress };
  return { place: (yield* find(FULL_SPARE)) ?? place, progress };
}

/** A place with room, or null when the box has none. */
export function fullendRoom(sizes: FullendSizes, placed: readonly Placement[]): Placement | null {
  return allAtOnce(roomIn(Pile.of(sizes, placed))).place;
}
