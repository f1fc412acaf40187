import { setFlagsFromString } from "node:v8";

/** For a process that runs the box or moves a large file. */
export function keepHeapSmall(): void {
  // A young generation that V8 has grown holds memory for good and takes long to collect.
  const stopGrowth = (): void => setFlagsFromString("--semi-space-growth-factor=1");
  stopGrowth();
  // V8 sets the factor back to 2 whenever a thread starts.
  process.on("worker", (worker) => worker.once("online", stopGrowth));
  // Such a small one is collected before helpers can be woken, and the lights would wait for the slowest of them.
  setFlagsFromString("--no-parallel-scavenge");
  // Garbage must not pile up in a Pi's memory.
  setFlagsFromString("--heap-growing-percent=20");
  // Those frequent collections would drop the code that has not run lately, to be compiled again at the next touch.
  setFlagsFromString("--no-flush-bytecode");
}
