import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Clock } from "../../src/contracts/clock.js";
import type { Speaker, Utterance } from "../../src/contracts/voice.js";
import { packagePath } from "../../src/package-path.js";
import { type Message, message } from "../../src/words/message.js";
import type { Speech } from "./programs.js";

export interface SpeakerRequest {
  /** Null ends the worker. */
  readonly speech: Speech | null;
  readonly replaces: boolean;
}

export interface SpeakerNews {
  readonly part: "speech" | "speaker";
  readonly reason: Message;
}

export interface SpeakerOptions {
  readonly clock: Clock;
  readonly command: readonly string[] | null;
  /** Called once at most. */
  onTrouble(reason: Message): void;
}

/** A sound card can come up after the box has started, so a part that failed is tried again now and then. */
const RETRY_MS = 300_000;
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 1, maxOldGenerationSizeMb: 32 };

class ProgramSpeaker implements Speaker {
  private worker: Worker | null = null;
  private readonly failedAt = { speech: -Infinity, speaker: -Infinity };
  private hasTold = false;

  constructor(private readonly options: SpeakerOptions) {}

  get speaks(): boolean {
    return this.works("speech") && this.works("speaker");
  }

  say({ sound, sentences, language, replaces }: Utterance, volume: number): void {
    const text = this.speaks ? sentences.join(" ") : "";
    if (!this.works("speaker") || volume === 0 || (text === "" && sound === null)) return;
    this.worker ??= this.startWorker();
    this.send({ speech: { sound, text, language, volume, command: this.options.command }, replaces });
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.send({ speech: null, replaces: true });
    this.worker = null;
    if (worker) await once(worker, "exit").catch(() => undefined);
  }

  private send(request: SpeakerRequest): void {
    this.worker?.postMessage(request);
  }

  private works(part: SpeakerNews["part"]): boolean {
    return this.options.clock.now() - this.failedAt[part] > RETRY_MS;
  }

  private startWorker(): Worker {
    const worker = new Worker(packagePath("dist/hardware/speaker/worker.js"), {
      resourceLimits: HEAP_LIMITS,
      execArgv: [],
    });
    worker.on("message", (news: SpeakerNews) => this.failed(news));
    worker.on("error", (error: Error) => {
      this.worker = null;
      this.failed({ part: "speaker", reason: message("no-speaker", { cause: error.message }) });
    });
    return worker;
  }

  private failed({ part, reason }: SpeakerNews): void {
    this.failedAt[part] = this.options.clock.now();
    if (part === "speaker") void this.close();
    if (!this.hasTold) this.options.onTrouble(reason);
    this.hasTold = true;
  }
}

/** The box's own voice: espeak-ng or another speech command, played by aplay. */
export function openSpeaker(options: SpeakerOptions): Speaker {
  return new ProgramSpeaker(options);
}
