import { halfSides, type Pose } from "./placement.js";
import { reachAlong, type Rectangle, rectangleAt } from "./rectangle.js";
import type { FullendSizes } from "./sizes.js";

/** A tile is at least this many diagonals of a piece across, so that a box of the usual sizes is one tile. */
const DIAGONALS_PER_TILE = 4;

/** The poses share the side W, so the one whose other side is shorter fits wherever either does. */
export function smallerPose({ piece }: FullendSizes): Pose {
  return piece.thickness < piece.length ? "standing" : "flat";
}

/** The floor of the box, cut into parts that each hold few pieces. They are numbered from the bottom left. */
export class Tiles {
  readonly count: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly width: number;
  private readonly height: number;

  constructor(sizes: FullendSizes) {
    const { box } = sizes;
    const side = DIAGONALS_PER_TILE * 2 * Math.hypot(...halfSides(sizes, smallerPose(sizes)));
    this.columns = Math.max(1, Math.floor(box.width / side));
    this.rows = Math.max(1, Math.floor(box.height / side));
    this.count = this.columns * this.rows;
    this.width = box.width / this.columns;
    this.height = box.height / this.rows;
  }

  outline(tile: number): Rectangle {
    const { columns, width, height } = this;
    const centre = { x: ((tile % columns) + 0.5) * width, y: (Math.floor(tile / columns) + 0.5) * height };
    return rectangleAt(centre, 0, width / 2, height / 2);
  }

  /** The tiles that a rectangle touches, and perhaps some beside them. */
  under(area: Rectangle): number[] {
    const span = (middle: number, reach: number, side: number, count: number): number[] =>
      [middle - reach, middle + reach].map((edge) => Math.max(0, Math.min(count - 1, Math.floor(edge / side))));
    const [left, right] = span(area.x, reachAlong(area, 1, 0), this.width, this.columns);
    const [bottom, top] = span(area.y, reachAlong(area, 0, 1), this.height, this.rows);
    const tiles: number[] = [];
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        const tile = row * this.columns + column;
        if (meetsAcross(area, this.outline(tile))) tiles.push(tile);
      }
    }
    return tiles;
  }
}

/** Spares a long piece at a slant the many tiles that lie within its bounds but far to its side. */
function meetsAcross(area: Rectangle, tile: Rectangle): boolean {
  const { cos, sin } = area;
  const across = Math.abs((tile.y - area.y) * cos - (tile.x - area.x) * sin);
  return across <= area.halfWidth + reachAlong(tile, -sin, cos);
}
