import type { Frame, Pole } from "../../src/core/board.js";
import { COUNTS } from "../linear.js";
import { LINEAR } from "../model/sizes.js";
import { ROW_PINS, TILE_MATRIX, TILE_PINS } from "../pin-map.js";

// docs/bridge.md describes these messages. The firmware's config.h is generated from the constants.

/** Divides a 16 MHz clock exactly. */
export const BAUD_RATE = 500_000;
export const FIRMWARE_NAME = "Casilla";
/** Host and firmware work together when their major versions are equal. */
export const FIRMWARE_VERSION = { major: 1, minor: 2 } as const;
/** How many changes the bridge can send again. */
export const HISTORY_LENGTH = 32;
export const MAX_LEDS = 64;

export const FIRMATA = { startSysex: 0xf0, endSysex: 0xf7, reportVersion: 0xf9, queryFirmware: 0x79 } as const;
/** In the range that Firmata leaves to its users. */
export const SYSEX = {
  change: 1,
  heartbeat: 2,
  shown: 3,
  hello: 4,
  poll: 5,
  frame: 6,
  goodbye: 7,
  tileChange: 8,
  tileHeartbeat: 9,
  strengths: 10,
} as const;

export const SEQUENCE_RANGE = 2 ** 14;
export const TIME_RANGE = 2 ** 28;
export const CHECKSUM_BYTES = 3;
/** The session of a bridge that no host has greeted since it started. */
export const NO_SESSION = 0;

/** Session, sequence, time, the number of tiles, two bytes for each rank of each tile, and the button. */
export const TILE_REPORT_BYTES = 10 + 2 * TILE_MATRIX.ranks * TILE_PINS.length;
/** By the two bits of a linear sensor that feels something. One that is pinned at a rail shows no pole. */
const POLES = [undefined, "n", "s", undefined] as const;

/** The bytes between each message's command and its checksum. */
export const PAYLOAD_LENGTHS: ReadonlyMap<number, number> = new Map([
  [SYSEX.change, 9 + ROW_PINS.length],
  [SYSEX.heartbeat, 9 + ROW_PINS.length],
  [SYSEX.tileChange, TILE_REPORT_BYTES],
  [SYSEX.tileHeartbeat, TILE_REPORT_BYTES],
  [SYSEX.strengths, 1 + TILE_MATRIX.sensors],
  [SYSEX.shown, 1],
]);

/** The whole debounced matrix, after a change or as a heartbeat. */
export interface Report {
  readonly type: "change" | "heartbeat";
  readonly session: number;
  /** Counts changes. A heartbeat repeats the number of the latest. */
  readonly sequence: number;
  /** The bridge's clock, in ms. */
  readonly time: number;
  /** One number per row, with a bit set for each closed column. A tile is four rows of four. */
  readonly rows: readonly number[];
  /** Left out for a matrix of switches. The poles count along each row in turn. */
  readonly tiles?: { readonly count: number; readonly poles: readonly (Pole | undefined)[] };
  readonly pressed: boolean;
}

/** The field at each sensor of one tile, in mT. */
export interface Strengths {
  readonly type: "strengths";
  readonly tile: number;
  readonly fields: readonly number[];
}

export type BridgeMessage = Report | Strengths | { readonly type: "shown"; readonly id: number };

/** Sysex carries seven bits a byte, the lowest first. */
function toSeptets(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, n) => (value >> (7 * n)) & 0x7f);
}

function fromSeptets(septets: readonly number[]): number {
  return septets.reduceRight((value, septet) => value * 128 + septet, 0);
}

/** CRC-16/MCRF4XX, which avr-libc has as `_crc_ccitt_update`. */
export function checksum(bytes: readonly number[]): number {
  let crc = 0xffff;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0x8408 : 0);
  }
  return crc;
}

/** A sysex body: the command and payload, then their checksum. */
export function sealed(content: readonly number[]): number[] {
  return [...content, ...toSeptets(checksum(content), CHECKSUM_BYTES)];
}

export function isIntact(body: readonly number[]): boolean {
  return (
    PAYLOAD_LENGTHS.get(body[0]) === body.length - 1 - CHECKSUM_BYTES &&
    checksum(body.slice(0, -CHECKSUM_BYTES)) === fromSeptets(body.slice(-CHECKSUM_BYTES))
  );
}

function decodeTiles([count, ...septets]: readonly number[]): Pick<Report, "rows" | "tiles"> {
  const felt = Array.from({ length: septets.length / 2 }, (_, row) => {
    const bits = fromSeptets(septets.slice(2 * row, 2 * row + 2));
    return Array.from({ length: TILE_MATRIX.files }, (_, file) => (bits >> (2 * file)) & 3);
  });
  return {
    rows: felt.map((row) => row.reduce((mask, bits, file) => mask | (Number(bits !== 0) << file), 0)),
    tiles: { count, poles: felt.flat().map((bits) => POLES[bits]) },
  };
}

/** Reads what follows the command of a message that `isIntact` has passed. */
export function decodeMessage(command: number, bytes: readonly number[]): BridgeMessage {
  const payload = bytes.slice(0, PAYLOAD_LENGTHS.get(command));
  if (command === SYSEX.shown) return { type: "shown", id: payload[0] };
  if (command === SYSEX.strengths) {
    const fields = payload.slice(1).map((strength) => (strength * COUNTS.perStrength) / LINEAR.countsPerMillitesla);
    return { type: "strengths", tile: payload[0], fields };
  }
  const sensors = payload.slice(8, -1);
  return {
    type: command === SYSEX.change || command === SYSEX.tileChange ? "change" : "heartbeat",
    session: fromSeptets(payload.slice(0, 2)),
    sequence: fromSeptets(payload.slice(2, 4)),
    time: fromSeptets(payload.slice(4, 8)),
    ...(command === SYSEX.change || command === SYSEX.heartbeat ? { rows: sensors } : decodeTiles(sensors)),
    pressed: payload.at(-1) !== 0,
  };
}

export function helloMessage(session: number): number[] {
  return sealed([SYSEX.hello, ...toSeptets(session, 2)]);
}

/** Keeps the bridge reporting, and asks again for every change after `sequence`. */
export function pollMessage(sequence: number): number[] {
  return sealed([SYSEX.poll, ...toSeptets(sequence, 2)]);
}

/** Sets as many LEDs as `chain` has, from the input of the chain. The others keep their colours. */
export function frameMessage(id: number, chain: Frame): number[] {
  const content: number[] = [SYSEX.frame, id];
  for (const colour of chain) {
    const topBits = ((colour >> 15) & 1) | ((colour >> 22) & 2) | ((colour >> 5) & 4);
    content.push((colour >> 8) & 0x7f, (colour >> 16) & 0x7f, colour & 0x7f, topBits);
  }
  return sealed(content);
}

export function goodbyeMessage(): number[] {
  return sealed([SYSEX.goodbye]);
}

/** How far a counter that wraps at `range` has gone from `from` to `to`; negative when `to` is the older. */
export function wrappedDistance(from: number, to: number, range: number): number {
  const ahead = (((to - from) % range) + range) % range;
  return ahead < range / 2 ? ahead : ahead - range;
}
