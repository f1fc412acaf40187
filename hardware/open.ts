import type { Frame, Poles, Sensor } from "../src/core/board.js";
import type { Clock } from "../src/core/clock.js";
import type { HardwareEvent } from "../src/core/hardware-event.js";
import type { Settings } from "../src/records/settings-file/shape.js";
import { message, messageOf } from "../src/words/message.js";
import type { BindingInterface } from "./bridge/binding.js";
import { Bridge } from "./bridge/bridge.js";
import { systemPorts } from "./bridge/ports.js";
import type { Report } from "./bridge/protocol.js";
import { openGpioButton } from "./drivers/gpio-button.js";
import { type Pi, realPi } from "./drivers/pi.js";
import { type LedStrip, openWs281x } from "./drivers/ws281x-leds.js";
import type { Hardware, LinkHealth } from "./hardware.js";
import { Layout } from "./layout.js";
import { TILE_MATRIX } from "./pin-map.js";

/** udev opens a new pin to its group only after a while, and on a Pi that is still starting onoff gives up first. */
const BUTTON_RETRY_MS = 1000;
const BUTTON_TRIES = 15;

export interface HardwareOptions {
  readonly settings: Settings;
  readonly clock: Clock;
  /** The machine's own, unless the box is emulated. */
  readonly ports?: BindingInterface;
  readonly pi?: Pi;
}

/** The bridge, and the Pi's own button and LED drivers where the settings choose them. */
export function openHardware(options: HardwareOptions): Hardware {
  return new BoxHardware(options);
}

class BoxHardware implements Hardware {
  private readonly layout: Layout;
  private readonly bridge: Bridge;
  private listener: ((event: HardwareEvent) => void) | null = null;
  private strip: LedStrip | null = null;
  private freeButton: (() => void) | null = null;
  private chain: Frame | null = null;
  private occupied: readonly Sensor[] = [];
  private poles: Poles = {};
  private tiles: number | undefined;
  /** In the order of the wiring. */
  private readonly fields: number[] = [];
  /** `stale`: it was down when the link came up, so its release ends no press. */
  private button: "up" | "down" | "stale" = "up";
  private lastAt = 0;
  private closing: Promise<void> | null = null;

  constructor(private readonly options: HardwareOptions) {
    const { settings, clock, ports = systemPorts } = options;
    this.layout = new Layout(settings);
    this.bridge = new Bridge(ports, settings.board.port, clock, {
      found: (report, at): void => this.find(report, at),
      changed: (report, at): void => this.change(report, at),
      measured: ({ tile, fields }): void =>
        fields.forEach((mT, n) => (this.fields[tile * TILE_MATRIX.sensors + n] = mT)),
      lost: (trouble): void => this.emit({ type: "lost", at: clock.now(), ...trouble }),
      // Dated no later than the last event, so that the changes that are sent again keep their own times.
      noisy: (): void => this.emit({ type: "warning", at: this.lastAt, source: "link", ...message("bridge-noisy") }),
    });
  }

  start(listener: (event: HardwareEvent) => void): void {
    if (this.closing) return;
    this.listener = listener;
    this.bridge.start();
    const { settings, pi = realPi } = this.options;
    if (settings.leds.driver === "ws281x") {
      this.strip = this.attempt("leds", () => openWs281x(pi, settings.leds.pin, this.layout.ledCount));
      if (this.chain) this.strip?.show(this.chain);
    }
    if (settings.button.driver === "gpio") this.openButton(BUTTON_TRIES);
  }

  show(frame: Frame): void {
    this.chain = this.layout.toChain(frame);
    if (this.options.settings.leds.driver === "bridge") this.bridge.show(this.chain);
    else this.strip?.show(this.chain);
  }

  health(): LinkHealth {
    const { tiles } = this;
    return {
      ...this.bridge.health(),
      ...(tiles && { tiles, poles: this.poles, strengths: this.layout.bySensor(this.fields) }),
    };
  }

  close(): Promise<void> {
    this.listener = null;
    this.strip?.close();
    this.freeButton?.();
    this.strip = this.freeButton = null;
    return (this.closing ??= this.bridge.close());
  }

  private openButton(tries: number): void {
    const { settings, clock, pi = realPi } = this.options;
    const onChange = (pressed: boolean): void => this.emit({ type: pressed ? "press" : "release", at: clock.now() });
    this.freeButton = this.attempt("button", () => {
      try {
        return openGpioButton(pi, settings.button.pin, onChange);
      } catch (error) {
        if (tries === 1 || messageOf(error).code !== "button-denied") throw error;
        const timer = clock.setTimeout(() => this.openButton(tries - 1), BUTTON_RETRY_MS);
        return () => clock.clearTimeout(timer);
      }
    });
  }

  private attempt<Driver>(source: "leds" | "button", open: () => Driver): Driver | null {
    try {
      return open();
    } catch (error) {
      // Not from within `start`, whose caller may not be ready for events yet.
      queueMicrotask(() => this.emit({ type: "warning", at: this.options.clock.now(), source, ...messageOf(error) }));
      return null;
    }
  }

  private take({ rows, tiles }: Report): void {
    this.occupied = this.layout.occupied(rows);
    this.poles = this.layout.bySensor((this.options.settings.board.poles === "read" && tiles?.poles) || []);
    this.tiles = tiles?.count;
  }

  private find(report: Report, at: number): void {
    this.take(report);
    this.button = report.pressed ? "stale" : "up";
    this.emit({ type: "found", at, occupied: this.occupied, ...(report.tiles && { poles: this.poles }) });
  }

  private change(report: Report, at: number): void {
    const { occupied: before, poles: polesBefore } = this;
    this.take(report);
    const { occupied: after, poles } = this;
    // Another pole is another piece, which came too quickly for the gap between them to be seen.
    const stays = (sensor: Sensor): boolean =>
      before.includes(sensor) && after.includes(sensor) && poles[sensor] === polesBefore[sensor];
    // Within one scan no order is known. A piece leaves one square before it reaches another.
    for (const sensor of before) if (!stays(sensor)) this.emit({ type: "change", at, sensor, occupied: false });
    for (const sensor of after) {
      if (!stays(sensor)) this.emit({ type: "change", at, sensor, occupied: true, pole: poles[sensor] });
    }
    const was = this.button;
    if (this.options.settings.button.driver !== "bridge" || report.pressed === (was !== "up")) return;
    this.button = report.pressed ? "down" : "up";
    if (was !== "stale") this.emit({ type: report.pressed ? "press" : "release", at });
  }

  private emit(event: HardwareEvent): void {
    this.lastAt = Math.max(this.lastAt, event.at);
    this.listener?.({ ...event, at: this.lastAt });
  }
}
