import { footprint, type Placement } from "./placement.js";
import { reachAlong, type Rectangle } from "./rectangle.js";
import type { FullendSizes } from "./sizes.js";
import { Tiles } from "./tiles.js";

/** The pieces of one line of play, which all its positions share. Pieces are only ever added. */
interface Line {
  readonly placed: Placement[];
  readonly footprints: Rectangle[];
  /** By tile, the indexes of the pieces on it, ascending. */
  readonly onTile: Map<number, number[]>;
  /** The list that was last asked for. */
  listed: readonly Placement[];
}

/** The pieces in a box. Adding one, or finding those near a place, costs the same however many there are. */
export class Pile {
  private constructor(
    readonly sizes: FullendSizes,
    readonly tiles: Tiles,
    private readonly line: Line,
    readonly count: number,
  ) {}

  static of(sizes: FullendSizes, placed: readonly Placement[]): Pile {
    const empty = new Pile(sizes, new Tiles(sizes), { placed: [], footprints: [], onTile: new Map(), listed: [] }, 0);
    return placed.reduce((pile, placement) => pile.with(placement), empty);
  }

  get placed(): readonly Placement[] {
    const { line, count } = this;
    if (line.listed.length !== count) line.listed = line.placed.slice(0, count);
    return line.listed;
  }

  with(placement: Placement): Pile {
    const { sizes, tiles, line, count } = this;
    // Play has gone on from here before, so this is another line.
    if (line.placed.length > count) return Pile.of(sizes, [...this.placed, placement]);
    const covered = footprint(sizes, placement);
    line.placed.push(placement);
    line.footprints.push(covered);
    for (const tile of tiles.under(covered)) {
      const indexes = line.onTile.get(tile);
      if (indexes === undefined) line.onTile.set(tile, [count]);
      else indexes.push(count);
    }
    return new Pile(sizes, tiles, line, count + 1);
  }

  /** In the order of play, every piece within `margin` of the area, and perhaps a few more. */
  near(area: Rectangle, margin: number): readonly Placement[] {
    const { tiles, line, count } = this;
    if (tiles.count === 1) return this.placed;
    const grown = { ...area, halfLength: area.halfLength + margin, halfWidth: area.halfWidth + margin };
    const [reachX, reachY] = [reachAlong(grown, 1, 0), reachAlong(grown, 0, 1)];
    const mayTouch = (piece: Rectangle): boolean =>
      Math.abs(piece.x - area.x) <= reachX + reachAlong(piece, 1, 0) &&
      Math.abs(piece.y - area.y) <= reachY + reachAlong(piece, 0, 1);
    const indexes = new Set<number>();
    for (const tile of tiles.under(grown)) {
      for (const index of line.onTile.get(tile) ?? []) {
        if (index < count && mayTouch(line.footprints[index])) indexes.add(index);
      }
    }
    return [...indexes].sort((one, other) => one - other).map((index) => line.placed[index]);
  }
}
