import { Worker } from "node:worker_threads";
import type { Opponent } from "../contracts/opponent.js";
import type { GameList } from "../kit/game-list.js";
import { packagePath } from "../package-path.js";
import type { Answers, Request, Response, Task, WorkerData } from "./protocol.js";
import { now } from "./time.js";

export interface OpponentOptions {
  /** Makes the random choices repeatable. A search that is stopped by the clock can still differ. */
  readonly seed?: number;
  /** The worker's script, for tests that need one that misbehaves. */
  readonly script?: string;
}

/** A running task gives way to a more urgent one, and is taken up again afterwards. */
const URGENCY: Readonly<Record<Task["kind"], number>> = { prepare: 2, reply: 2, marks: 1, review: 0 };

/** Tables are typed arrays outside the heap. A small heap keeps the searches' garbage from piling up. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 96 };

interface Job {
  task: Task;
  askedAt: number;
  readonly resolve: (answer: Answers[keyof Answers]) => void;
  readonly reject: (reason: unknown) => void;
}

class WorkerOpponent implements Opponent {
  private readonly interrupt = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  /** Every job whose promise is still open, oldest first. */
  private readonly jobs = new Set<Job>();
  /** What the worker is busy with. A cancelled job stays here until the worker has let go of it. */
  private running: Job | null = null;
  private worker: Worker | null = null;
  private closed = false;

  constructor(
    private readonly games: GameList,
    private readonly options: OpponentOptions,
  ) {}

  prepare(setup: string): void {
    // Whatever went wrong here goes wrong again in the first reply, which has a caller to tell.
    this.ask({ kind: "prepare", setup }).catch(() => undefined);
  }

  reply: Opponent["reply"] = (line, level, signal) => this.ask({ kind: "reply", line, level }, signal);

  marks: Opponent["marks"] = (line, signal) => this.ask({ kind: "marks", line }, signal);

  review: Opponent["review"] = (line, signal) => this.ask({ kind: "review", line, done: [] }, signal);

  async close(): Promise<void> {
    this.closed = true;
    await this.abandonWorker(new Error("The opponent was closed."))?.terminate();
  }

  private ask<T extends Task>(task: T, signal?: AbortSignal): Promise<Answers[T["kind"]]> {
    let cancel = (): void => undefined;
    const answer = new Promise<Answers[keyof Answers]>((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.closed) throw new Error("The opponent was closed.");
      const job: Job = { task, askedAt: now(), resolve, reject };
      cancel = () => {
        this.jobs.delete(job);
        reject(signal?.reason);
        this.schedule();
      };
      signal?.addEventListener("abort", cancel);
      this.jobs.add(job);
      this.schedule();
    });
    return answer.finally(() => signal?.removeEventListener("abort", cancel)) as Promise<Answers[T["kind"]]>;
  }

  private schedule(): void {
    let next: Job | null = null;
    for (const job of this.jobs) if (next === null || URGENCY[job.task.kind] > URGENCY[next.task.kind]) next = job;
    if (this.running !== null) {
      if (next !== this.running) Atomics.store(this.interrupt, 0, 1);
    } else if (next === null) {
      this.worker?.unref();
    } else {
      const request: Request = { task: next.task, askedAt: next.askedAt };
      Atomics.store(this.interrupt, 0, 0);
      this.worker ??= this.startWorker();
      this.worker.ref();
      this.worker.postMessage(request);
      this.running = next;
    }
  }

  private startWorker(): Worker {
    const { seed = Math.floor(Math.random() * 2 ** 32), script = packagePath("dist/src/opponent/worker.js") } =
      this.options;
    const workerData: WorkerData = { seed, interrupt: this.interrupt };
    const worker = new Worker(script, { workerData, resourceLimits: HEAP_LIMITS, execArgv: [] });
    const crashed = (cause: string): void => {
      if (worker === this.worker) this.abandonWorker(new Error(`The opponent's worker stopped: ${cause}`));
    };
    worker.on("message", (response: Response) => {
      if (worker === this.worker) this.receive(response);
    });
    worker.on("error", (error) => crashed(error.message));
    worker.on("exit", (code) => crashed(`exit code ${code}`));
    return worker;
  }

  private receive(response: Response): void {
    const job = this.running;
    if (job === null) return;
    this.running = null;
    if (response.status === "interrupted") {
      job.task = response.remaining;
    } else {
      this.jobs.delete(job);
      // A reply that waited for another would have no time left to think.
      if (job.task.kind === "reply") for (const waiting of this.jobs) waiting.askedAt = now();
      if (response.status === "answered") job.resolve(response.answer);
      else job.reject(new Error(response.message));
    }
    this.schedule();
  }

  /** Rejects all that is open. The next request starts a new worker, so one that cannot start does not loop. */
  private abandonWorker(reason: Error): Worker | null {
    const { worker } = this;
    this.worker = null;
    this.running = null;
    for (const job of this.jobs) job.reject(reason);
    this.jobs.clear();
    return worker;
  }
}

/** The opponent and coach. All thinking happens in one worker, which starts on first use. */
export function createOpponent(games: GameList, options: OpponentOptions = {}): Opponent {
  return new WorkerOpponent(games, options);
}
