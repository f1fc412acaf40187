import type { Probe } from "./barrier.js";
import { halfSides, type Pose } from "./placement.js";
import { type Point, reachAlong, type Rectangle, rectangleAt } from "./rectangle.js";
import { CUT_MARGIN_MM } from "./region.js";
import type { FullendSizes } from "./sizes.js";

/** The angles within `spread` degrees of `angle`. */
export interface Fan {
  readonly angle: number;
  readonly spread: number;
}

const ORIGIN: Point = { x: 0, y: 0 };
const RADIANS_PER_DEGREE = Math.PI / 180;
/** The share of a piece's thinner side that its turning may take from the probe. */
const MOST_SWAY = 0.75;

/** The middle one last. */
export function thirdsOf({ angle, spread }: Fan): Fan[] {
  return [2, -2, 0].map((sixths) => ({ angle: angle + (sixths * spread) / 3, spread: spread / 3 }));
}

/**
 * A piece with room to spare all round, as it turns through a fan. Turning it by up to h radians moves none of its
 * points further than its sway, R·h, where R is half its diagonal.
 */
export class TurningPiece {
  private readonly halfLength: number;
  private readonly halfWidth: number;
  private readonly halfDiagonal: number;
  private readonly thinnest: number;
  private readonly spare: number;

  constructor(
    private readonly sizes: FullendSizes,
    pose: Pose,
    spare: number,
  ) {
    [this.halfLength, this.halfWidth] = halfSides(sizes, pose);
    this.halfDiagonal = Math.hypot(this.halfLength, this.halfWidth);
    this.thinnest = Math.min(this.halfLength, this.halfWidth);
    this.spare = spare - CUT_MARGIN_MM;
  }

  /** Fans that cover a half-turn. Square angles first; a thin piece has the diagonals too. */
  firstFans(): Fan[] {
    const step = this.swayOver(15) > MOST_SWAY * this.thinnest ? 15 : 30;
    return Array.from({ length: 180 / step }, (_, n) => ({ angle: (n >> 1) * step + (n & 1) * 90, spread: step / 2 }));
  }

  /** Whether the walls alone leave no place at any angle of the fan. */
  isTooLarge({ angle, spread }: Fan): boolean {
    const { width, height } = this.sizes.box;
    const piece = this.at(angle);
    const growth = this.spare - this.swayOver(spread);
    return reachAlong(piece, 1, 0) + growth > width / 2 || reachAlong(piece, 0, 1) + growth > height / 2;
  }

  /** The circle that it covers at every angle. This rules out a narrow corridor at one cut. */
  roundProbe(): Probe {
    const radius = this.thinnest + this.spare;
    return { core: rectangleAt(ORIGIN, 0, 0, 0), radius, chordError: radius };
  }

  /**
   * What it covers at every angle of the fan: each side is cut back by as much as the other's ends swing. Where that
   * would leave nothing of a thin piece, only its middle part is taken.
   */
  probeFor({ angle, spread }: Fan): Probe {
    const swing = spread * RADIANS_PER_DEGREE;
    const longest = (MOST_SWAY * this.thinnest) / swing;
    const length = Math.min(this.halfLength, longest);
    const width = Math.min(this.halfWidth, longest);
    const core = rectangleAt(ORIGIN, angle * RADIANS_PER_DEGREE, length - width * swing, width - length * swing);
    return { core, radius: this.spare, chordError: (Math.max(length, width) * swing) / 4 };
  }

  /** All that it covers at any angle of the fan, and a little more. */
  sweepOf({ angle, spread }: Fan): Probe {
    return { core: this.at(angle), radius: this.spare + CUT_MARGIN_MM + this.swayOver(spread), chordError: 0 };
  }

  private at(angle: number): Rectangle {
    return rectangleAt(ORIGIN, angle * RADIANS_PER_DEGREE, this.halfLength, this.halfWidth);
  }

  private swayOver(degrees: number): number {
    return this.halfDiagonal * degrees * RADIANS_PER_DEGREE;
  }
}
