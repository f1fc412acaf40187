import { existsSync, openSync, readSync } from "node:fs";

const SCHEDULING = "/proc/thread-self/schedstat";
// Both are kept: a file read afresh at every tick makes garbage enough to cause the stalls that are being measured.
const file = existsSync(SCHEDULING) ? openSync(SCHEDULING, "r") : null;
const line = Buffer.alloc(128);

/** How long this thread has been ready to run while other work had the processor; 0 where Linux does not say. */
function crowdedOutMs(): number {
  if (file === null) return 0;
  return Number(line.toString("latin1", 0, readSync(file, line, 0, line.length, 0)).split(" ")[1]) / 1e6;
}

/**
 * The longest time, in ms, for which this thread's own work kept it from a timer while `work` was under way. Time in
 * which it had nothing to do, or was not let run, is left out: a busy host wakes even an empty process 10 ms late.
 */
export async function longestStall(work: () => Promise<unknown>): Promise<number> {
  // Garbage from before is no part of this work.
  globalThis.gc?.();
  const clocks = (): number[] => [performance.now(), performance.nodeTiming.idleTime, crowdedOutMs()];
  let [last, longest] = [clocks(), 0];
  const tick = (): void => {
    const now = clocks();
    const [passed, idle, crowdedOut] = now.map((ms, clock) => ms - last[clock]);
    // The two overlap where the thread is woken late.
    longest = Math.max(longest, passed - Math.max(idle, crowdedOut));
    last = now;
  };
  const timer = setInterval(tick, 1);
  await work().finally(() => clearInterval(timer));
  tick();
  return longest;
}
