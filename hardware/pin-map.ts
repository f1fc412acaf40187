import { PROFILE_NAMES, type ProfileName, type Sensor } from "../src/core/board.js";
import { PROFILES } from "../src/core/profiles.js";
import { TILE } from "./model/sizes.js";

/** A pin of an Arduino Nano or Uno: the name printed on the board, and its place in the ATmega328P. */
export interface Pin {
  readonly name: string;
  readonly port: "B" | "C" | "D";
  readonly bit: number;
}

function digital(number: number): Pin {
  return { name: `D${number}`, port: number < 8 ? "D" : "B", bit: number % 8 };
}

function analogue(number: number): Pin {
  return { name: `A${number}`, port: "C", bit: number };
}

/** Pulled low one at a time, and otherwise only pulled up, so that a missing diode cannot short two of them. */
export const ROW_PINS: readonly Pin[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(digital);

/** Inputs with pull-ups; low means closed. They are the low bits of one port, which the firmware reads at once. */
export const COLUMN_PINS: readonly Pin[] = [0, 1, 2, 3, 4].map(analogue);

/** S0 to S3 of every tile's multiplexer. They are next to each other in one port, which the firmware writes at once. */
export const SELECT_PINS: readonly Pin[] = [4, 5, 6, 7].map(digital);

/** The output of each tile's multiplexer, in the order of the chain. */
export const TILE_PINS: readonly Pin[] = [0, 1, 2, 3].map(analogue);

/** A multiplexer's channels count along each rank of its tile in turn. */
export const TILE_MATRIX = { ranks: TILE.squares, files: TILE.squares, sensors: TILE.squares ** 2 } as const;

/** What the chip's converter reads at the supply's voltage. */
export const TOP_COUNTS = 1023;

/** The button closes to ground. */
export const BUTTON_PIN: Pin = analogue(5);

/** Not D13, which the bootloader blinks. */
export const LED_PIN: Pin = digital(12);

/** The corner of the matrix that each profile uses. The firmware always scans all of it. A tile counts as four rows. */
export const MATRIX_SIZES: Readonly<Record<ProfileName, { readonly rows: number; readonly columns: number }>> = {
  basic: { rows: 4, columns: 4 },
  tray: { rows: 8, columns: 4 },
  draughts: { rows: 10, columns: 5 },
  table: { rows: 4 * TILE_MATRIX.ranks, columns: TILE_MATRIX.files },
};

/** Where a row crosses a column: indexes into `ROW_PINS` and `COLUMN_PINS`. */
export interface Crossing {
  readonly row: number;
  readonly column: number;
}

/** Places count along each row in turn, as in the setting `board.sensor_order`. */
export function crossingAt(profile: ProfileName, place: number): Crossing {
  const { columns } = MATRIX_SIZES[profile];
  return { row: Math.floor(place / columns), column: place % columns };
}

/** A profile's sensors as the diagrams draw them. The LED chain runs in the same order. */
export function wiringAsDrawn(profile: ProfileName): readonly (Crossing & { readonly sensor: Sensor })[] {
  return PROFILES[profile].asDrawn.map((sensor, place) => ({ sensor, ...crossingAt(profile, place) }));
}

/** The profiles that can be wired by hand, as a matrix of switches. */
export const HAND_WIRED = PROFILE_NAMES.filter((name) => PROFILES[name].builds.includes("switches"));
