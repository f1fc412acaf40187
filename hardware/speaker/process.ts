import { type Speech, SpeakerError, speak } from "./programs.js";
import type { SpeakerNews, SpeakerRequest } from "./speaker.js";

// Starting a program copies the map of the starter's memory, and holds up all its threads meanwhile. So the voice has
// this small process, and the lights do not wait for each sound.

/** Where more than this waits, as when computers play each other, the oldest is stale. */
const MOST_WAITING = 3;
/** A program that hangs must not silence the box for good. */
const LONGEST_MS = 60_000;

const waiting: Speech[] = [];
let speaking: AbortController | null = null;

function tell(news: SpeakerNews): void {
  // A box that has gone needs no news.
  process.send?.(news, () => undefined);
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

function fallSilent(): void {
  waiting.length = 0;
  speaking?.abort();
}

process.on("message", ({ speech, replaces }: SpeakerRequest) => {
  // What came while this process was starting is stale if the box has gone since.
  if (!process.connected) return;
  if (replaces) fallSilent();
  waiting.splice(0, waiting.length + 1 - MOST_WAITING);
  waiting.push(speech);
  if (!speaking) void speakAll();
});
// Whether the box has stopped or was killed, this process ends once its programs have.
process.on("disconnect", fallSilent);
// Ctrl-C and systemd signal this process along with the box, which then lets go of it.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, fallSilent);
