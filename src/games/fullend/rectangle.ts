/** In millimetres from the box's bottom left corner, with y upwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle about its centre, turned anticlockwise by `radians`. */
export interface Rectangle extends Point {
  readonly radians: number;
  readonly cos: number;
  readonly sin: number;
  /** Half of the side that lies along x before the turn. */
  readonly halfLength: number;
  readonly halfWidth: number;
}

export function rectangleAt({ x, y }: Point, radians: number, halfLength: number, halfWidth: number): Rectangle {
  return { x, y, radians, cos: Math.cos(radians), sin: Math.sin(radians), halfLength, halfWidth };
}

function corner({ x, y, cos, sin, halfLength, halfWidth }: Rectangle, along: number, across: number): Point {
  const [length, width] = [along * halfLength, across * halfWidth];
  return { x: x + length * cos - width * sin, y: y + length * sin + width * cos };
}

/** Anticlockwise. */
export function cornersOf(rectangle: Rectangle): Point[] {
  return [corner(rectangle, -1, -1), corner(rectangle, 1, -1), corner(rectangle, 1, 1), corner(rectangle, -1, 1)];
}

/** How far the rectangle reaches from its centre along a unit vector. */
export function reachAlong({ cos, sin, halfLength, halfWidth }: Rectangle, x: number, y: number): number {
  return halfLength * Math.abs(x * cos + y * sin) + halfWidth * Math.abs(y * cos - x * sin);
}

/** The wider of the gaps between two rectangles along the first one's axes. */
function gapAlongAxes(one: Rectangle, other: Rectangle): number {
  const { cos, sin } = one;
  const x = other.x - one.x;
  const y = other.y - one.y;
  return Math.max(
    Math.abs(x * cos + y * sin) - one.halfLength - reachAlong(other, cos, sin),
    Math.abs(y * cos - x * sin) - one.halfWidth - reachAlong(other, -sin, cos),
  );
}

function distanceTo({ x, y, cos, sin, halfLength, halfWidth }: Rectangle, point: Point): number {
  const ends = Math.abs((point.x - x) * cos + (point.y - y) * sin) - halfLength;
  const sides = Math.abs((point.y - y) * cos - (point.x - x) * sin) - halfWidth;
  return Math.sqrt(Math.max(0, ends) ** 2 + Math.max(0, sides) ** 2);
}

/**
 * Whether a rectangle is at least `distance` from every obstacle. An overlap is a negative distance: the length of the
 * shortest shift that would part the two, which for rectangles is along one of their four axes.
 */
export function keepsClear(rectangle: Rectangle, obstacles: readonly Rectangle[], distance: number): boolean {
  const cornersKeepClear = (one: Rectangle, other: Rectangle): boolean =>
    cornersOf(one).every((point) => distanceTo(other, point) >= distance);
  return obstacles.every((obstacle) => {
    const gap = Math.max(gapAlongAxes(rectangle, obstacle), gapAlongAxes(obstacle, rectangle));
    // Corner to corner, the true distance is more than the gap along any axis.
    return (
      gap >= distance || (gap > 0 && cornersKeepClear(rectangle, obstacle) && cornersKeepClear(obstacle, rectangle))
    );
  });
}
