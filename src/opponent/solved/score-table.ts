import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { packagePath } from "../../package-path.js";
import { message, MessageError } from "../../words/message.js";
import type { State } from "./model.js";
import type { Score } from "./score.js";

/**
 * Canonical states in rising order, and the score of each. Its gzipped file holds the number of states in four bytes,
 * little-endian; a signed byte for each score; and then each state as its gap from the one before, lowest bits first.
 */
export interface ScoreTable {
  readonly states: Float64Array;
  readonly scores: Int8Array;
}

const COUNT_BYTES = 4;
/** Gaps between states are written seven bits to a byte; this bit says that another byte follows. */
const MORE = 0x80;

export function tablePath(name: string): string {
  return packagePath("tables", `${name}.gz`);
}

/** Reads a file of `tables/`. Gzip's checksum keeps a worn SD card from turning into bad play. */
export function readPacked(name: string): Buffer {
  try {
    return gunzipSync(readFileSync(tablePath(name)));
  } catch (cause) {
    throw new MessageError(message("table-damaged", { file: tablePath(name) }), { cause });
  }
}

export function saveTable(name: string, content: Uint8Array | string): void {
  const draft = `${tablePath(name)}.new`;
  writeFileSync(draft, gzipSync(content, { level: constants.Z_BEST_COMPRESSION }));
  renameSync(draft, tablePath(name));
}

export function encodeTable({ states, scores }: ScoreTable): Buffer {
  const count = Buffer.alloc(COUNT_BYTES);
  count.writeUInt32LE(states.length);
  const gaps: number[] = [];
  states.forEach((state, index) => {
    let gap = index === 0 ? state : state - states[index - 1];
    for (; gap >= MORE; gap = Math.floor(gap / MORE)) gaps.push(MORE + (gap % MORE));
    gaps.push(gap);
  });
  return Buffer.concat([count, Uint8Array.from(scores), Uint8Array.from(gaps)]);
}

export function decodeTable(bytes: Buffer): ScoreTable {
  const count = bytes.readUInt32LE();
  const states = new Float64Array(count);
  let offset = COUNT_BYTES + count;
  let state = 0;
  for (let index = 0; index < count; index++) {
    let weight = 1;
    for (; bytes[offset] >= MORE; weight *= MORE) state += (bytes[offset++] - MORE) * weight;
    state += bytes[offset++] * weight;
    states[index] = state;
  }
  return { states, scores: new Int8Array(bytes.subarray(COUNT_BYTES, COUNT_BYTES + count)) };
}

export function loadTable(name: string): ScoreTable {
  return decodeTable(readPacked(name));
}

export function lookUp({ states, scores }: ScoreTable, canonical: State): Score {
  let low = 0;
  for (let high = states.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (states[middle] < canonical) low = middle + 1;
    else high = middle;
  }
  if (states[low] !== canonical) throw new Error(`State ${canonical} is not in the table.`);
  return scores[low];
}
