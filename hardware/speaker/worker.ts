import { parentPort } from "node:worker_threads";
import { type Speech, SpeakerError, speak } from "./programs.js";
import type { SpeakerNews, SpeakerRequest } from "./speaker.js";

// Starting a program takes long enough to be seen in the lights, so it is done on this thread.

/** Where more than this waits, as when computers play each other, the oldest is stale. */
const MOST_WAITING = 3;
/** A program that hangs must not silence the box for good. */
const LONGEST_MS = 60_000;

const waiting: Speech[] = [];
let speaking: AbortController | null = null;

function tell(news: SpeakerNews): void {
  parentPort?.postMessage(news);
}

async function speakAll(): Promise<void> {
  for (let speech = waiting.shift(); speech; speech = waiting.shift()) {
    const current = (speaking = new AbortController());
    const limit = setTimeout(() => current.abort(), LONGEST_MS);
    try {
      await speak(speech, current.signal);
    } catch (error) {
      if (!(error instanceof SpeakerError)) throw error;
      waiting.length = 0;
      tell({ part: error.part, reason: error.reason });
    }
    clearTimeout(limit);
  }
  speaking = null;
}

parentPort?.on("message", ({ speech, replaces }: SpeakerRequest) => {
  if (replaces) speaking?.abort();
  waiting.splice(0, replaces ? Infinity : waiting.length + 1 - MOST_WAITING);
  if (!speech) return parentPort?.close();
  waiting.push(speech);
  if (!speaking) void speakAll();
});
