import { setImmediate } from "node:timers/promises";
import type { Steps } from "../kit/in-steps.js";

/** Even on a Pi, which is ten times slower over each step, this leaves the lights well within their time. */
const SLICE_MS = 1;

/** Lets the timers run. Twice, since the first turn may come straight after a read, before them. */
export async function rest(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/** Does the work on this thread, and lets everything else have its turn every ms. */
export async function withRests<Result>(steps: Steps<Result>): Promise<Result> {
  for (let since = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await rest();
    since = performance.now();
  }
}
