import type { Pole, Sensor } from "../../src/core/board.js";
import { felt } from "../model/field-margins.js";
import { LINEAR } from "../model/sizes.js";
import { type Pin, TOP_COUNTS } from "../pin-map.js";
import type { TileWiring, Wiring } from "./wiring.js";

/** Under the middle of a piece. A north pole over the sensor lowers its output. */
const CENTRED_MT = { n: -felt("linear", 0), s: felt("linear", 0) };
/** A piece whose pole is to stay unknown pins the output at a rail. */
const PINNED_MT = -Infinity;

/** Linear sensors behind their multiplexers. */
export class Tiles {
  /** In mT, with each sensor's own error counted in. */
  private readonly fields = new Map<Sensor, number>();

  constructor(
    private readonly tiles: TileWiring,
    private readonly faults: Pick<Wiring, "dead" | "stuck">,
  ) {}

  setField(sensor: Sensor, mT: number): void {
    this.fields.set(sensor, mT);
  }

  setMagnet(sensor: Sensor, near: boolean, pole?: Pole): void {
    this.setField(sensor, near ? (pole ? CENTRED_MT[pole] : PINNED_MT) : 0);
  }

  /** What the converter reads on one of its inputs; null where nothing drives that. */
  counts(input: number, isHigh: (pin: Pin) => boolean): number | null {
    const { selects, outputs } = this.tiles;
    const channel = selects.reduce((sum, pin, bit) => sum | (Number(isHigh(pin)) << bit), 0);
    const sensor = outputs.find(({ pin }) => pin.port === "C" && pin.bit === input)?.channels[channel];
    if (sensor === undefined || this.faults.stuck?.includes(sensor)) return null;
    const mT = this.faults.dead?.includes(sensor) ? 0 : (this.fields.get(sensor) ?? 0);
    return Math.max(0, Math.min(TOP_COUNTS, Math.round(LINEAR.rest + mT * LINEAR.countsPerMillitesla)));
  }
}
