import { readFileSync } from "node:fs";

/** How long this thread has been ready to run while other work had the processor; 0 where Linux does not say. */
function crowdedOutMs(): number {
  try {
    return Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[1]) / 1e6;
  } catch {
    return 0;
  }
}

/** The longest time, in ms, for which this thread did not get round to a timer while `work` was under way. */
export async function longestStall(work: () => Promise<unknown>): Promise<number> {
  // Garbage from before is no part of this work.
  globalThis.gc?.();
  const now = (): number => performance.now() - crowdedOutMs();
  let [last, longest] = [now(), 0];
  const tick = (): void => {
    const at = now();
    longest = Math.max(longest, at - last);
    last = at;
  };
  const timer = setInterval(tick, 1);
  await work().finally(() => clearInterval(timer));
  tick();
  return longest;
}
