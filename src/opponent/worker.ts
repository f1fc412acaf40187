import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import { seededRandom } from "../kit/random.js";
import { openGame } from "../built-in.js";
import { markMoves, reviewMatch } from "./coach.js";
import { Mind } from "./mind.js";
import type { Answers, Request, Response, Task, WorkerData } from "./protocol.js";
import { stopAt, THINKING_MS } from "./time.js";

const { seed, interrupt } = workerData as WorkerData;
const random = seededRandom(seed);
const interrupted = (): boolean => Atomics.load(interrupt, 0) !== 0;

/** One game at a time: taking up another lets go of this one's tables. */
let current: Mind | null = null;

/** Tables lie outside the heap, so left to itself the collector lets those of many games pile up. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}

function mindFor(setup: string): Mind {
  const game = openGame(setup);
  if (current?.game.setup.text === game.setup.text) return current;
  const isFirst = current === null;
  current = new Mind(game);
  if (!isFirst) collectGarbage();
  return current;
}

/** What an interrupted search returns is only its best so far, so the task stays to be done. */
function unlessInterrupted(task: Task, answer: Answers[keyof Answers]): Response {
  return interrupted() ? { status: "interrupted", remaining: task } : { status: "answered", answer };
}

function perform({ task, askedAt }: Request): Response {
  if (task.kind === "prepare") {
    mindFor(task.setup).expert();
    return { status: "answered", answer: null };
  }
  const mind = mindFor(task.line.setup);
  const match = mind.follow(task.line.moves);
  const untimed = { random, shouldStop: interrupted };
  switch (task.kind) {
    case "reply": {
      // A solver keeps its own time: cut short on a slow machine, it would no longer be perfect.
      const exact = task.level === "perfect" && mind.expert().exact;
      const shouldStop = exact ? interrupted : stopAt(askedAt + THINKING_MS, interrupted);
      return unlessInterrupted(task, mind.reply(match, task.level, { random, shouldStop }));
    }
    case "marks":
      return unlessInterrupted(task, markMoves(mind.expert(), match, untimed));
    case "review": {
      const done = reviewMatch(mind.expert(), match, task.done, untimed);
      return unlessInterrupted({ ...task, done }, done);
    }
  }
}

function respond(request: Request): Response {
  try {
    return perform(request);
  } catch (error) {
    return { status: "failed", message: error instanceof Error ? error.message : String(error) };
  }
}

parentPort?.on("message", (request: Request) => parentPort?.postMessage(respond(request)));
