import type { Sound } from "../../src/contracts/voice.js";
import { wavOf } from "./wav.js";

const RATE = 22_050;
/** Leaves the sounds no louder than the speech beside them. */
const PEAK = 0.5 * 32_767;
/** A note that began or ended at once would click. */
const EDGE_MS = 5;

/** A note slides from its first pitch to its second, in Hz. A small speaker gives little under 300 Hz. */
type Note = readonly [ms: number, from: number, to?: number];

// prettier-ignore
const TUNES: Readonly<Record<Sound, readonly Note[]>> = {
  accepted: [[70, 880]],
  fall: [[320, 1100, 330]],
  wrong: [[130, 370], [200, 311]],
  win: [[110, 523], [110, 659], [110, 784], [300, 1047]],
};

function samplesOf([ms, from, to = from]: Note): number[] {
  const [count, edge] = [(RATE * ms) / 1000, (RATE * EDGE_MS) / 1000];
  return Array.from({ length: Math.round(count) }, (_, n) => {
    const cycles = ((from + ((to - from) * n) / count / 2) * n) / RATE;
    const envelope = Math.min(1, n / edge, (count - n) / edge) * (1 - (0.6 * n) / count);
    return Math.round(PEAK * envelope * Math.sin(2 * Math.PI * cycles));
  });
}

export function soundWav(sound: Sound): Buffer {
  return wavOf(Int16Array.from(TUNES[sound].flatMap(samplesOf)), RATE);
}
