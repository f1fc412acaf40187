import type { ProfileName, Sensor } from "../../src/core/board.js";
import { type Profile, PROFILES } from "../../src/core/profiles.js";
import type { Settings } from "../../src/records/settings-file/shape.js";
import { orderFor } from "../layout.js";
import { type Pin, SELECT_PINS, TILE_MATRIX, TILE_PINS } from "../pin-map.js";

/** Where the multiplexers of linear sensors meet the bridge. */
export interface TileWiring {
  /** The pins on S0 to S3. */
  readonly selects: readonly Pin[];
  /** Each multiplexer's output, and the sensor on each of its channels. */
  readonly outputs: readonly { readonly pin: Pin; readonly channels: readonly Sensor[] }[];
}

/** How an emulated box was built. What is left out is as the diagrams draw it. */
export interface Wiring {
  readonly profile: ProfileName;
  /** Left out, it has a matrix of reeds or hall switches. */
  readonly tiles?: TileWiring;
  /** The sensor soldered at each place of the matrix. */
  readonly sensorOrder?: readonly Sensor[] | null;
  /** The sensor above each LED of the chain. */
  readonly ledOrder?: readonly Sensor[] | null;
  /** Switches that open for a piece. */
  readonly inverted?: readonly Sensor[];
  /** Switches that never close. */
  readonly dead?: readonly Sensor[];
  /** Switches that never open. */
  readonly stuck?: readonly Sensor[];
  /** Switches with a plain wire in place of their diode. */
  readonly missingDiodes?: readonly Sensor[];
}

/** Tiles as they are drawn, with these sensors along their channels. */
export function tilesWith(sensors: readonly Sensor[]): TileWiring {
  const outputs = TILE_PINS.map((pin, tile) => ({
    pin,
    channels: sensors.slice(tile * TILE_MATRIX.sensors, (tile + 1) * TILE_MATRIX.sensors),
  }));
  return { selects: SELECT_PINS, outputs: outputs.filter(({ channels }) => channels.length > 0) };
}

export type SensorsKind = Profile["builds"][number];

/** A box as it is drawn. A profile that cannot be built of that kind has the other. */
export function wiringFor(profile: ProfileName, kind: SensorsKind, sensorOrder: Wiring["sensorOrder"] = null): Wiring {
  const order = orderFor(profile, sensorOrder);
  const { builds } = PROFILES[profile];
  const hasTiles = (builds.includes(kind) ? kind : builds[0]) === "linear";
  return { profile, sensorOrder, tiles: hasTiles ? tilesWith(order) : undefined };
}

/** The box that the settings describe. Only switches can be inverted. */
export function wiringOf({ board, leds }: Settings): Wiring {
  const { profile, sensorOrder, inverted } = board;
  const kind = inverted.length === 0 ? "linear" : "switches";
  return { ...wiringFor(profile, kind, sensorOrder), inverted, ledOrder: leds.order };
}
