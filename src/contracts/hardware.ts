import type { Message } from "../words/message.js";
import type { Frame, Sensor } from "./board.js";

export type LinkProblem = "searching" | "unplugged" | "silent" | "reset" | "noise" | "wrong-firmware" | "cannot-open";

/** What is wrong with the link. The message names the cause and what to do. */
export interface Trouble extends Message {
  readonly problem: LinkProblem;
}

/** `at` is box time: the bridge's timestamp, rebased. It never decreases and is never in the future. */
export type HardwareEvent =
  /** The link is up and this is the whole board. Nothing was seen since the last `lost`. */
  | { readonly type: "found"; readonly at: number; readonly occupied: readonly Sensor[] }
  /** Sent again only when the problem changes. */
  | ({ readonly type: "lost"; readonly at: number } & Trouble)
  | { readonly type: "change"; readonly at: number; readonly sensor: Sensor; readonly occupied: boolean }
  | { readonly type: "press" | "release"; readonly at: number }
  /** Trouble that leaves the link up: line noise, or a Pi driver that did not start. */
  | ({ readonly type: "warning"; readonly at: number; readonly source: "leds" | "button" | "link" } & Message);

export interface LinkHealth {
  readonly connected: boolean;
  readonly path: string | null;
  readonly firmware: string | null;
  readonly reports: number;
  readonly badMessages: number;
  readonly missedReports: number;
  readonly reconnects: number;
  /** From sending the latest frame to its acknowledgement. */
  readonly frameMs: number | null;
}

/** The sensors, button and LEDs of a box, real or emulated. */
export interface Hardware {
  /** Call once. Looks for the bridge, and after any fault looks again, until closed. Never throws. */
  start(listener: (event: HardwareEvent) => void): void;
  /** Levels exactly as the LEDs get them. Never waits: the newest frame wins, and is sent again after a fault. */
  show(frame: Frame): void;
  health(): LinkHealth;
  /** Darkens the LEDs and frees the port and the pins. No event follows. */
  close(): Promise<void>;
}

/** The outside of an emulated box: what a hand does to it and what an eye sees. */
export interface EmulatedPanel {
  setSensor(sensor: Sensor, occupied: boolean): void;
  setButton(pressed: boolean): void;
  /** Called with the colours decoded from the LED pin whenever they change. Returns the way to stop. */
  onLights(listener: (frame: Frame) => void): () => void;
}
