import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { Clock } from "../../src/contracts/clock.js";
import type { Speaker, Utterance } from "../../src/contracts/voice.js";
import { packagePath } from "../../src/package-path.js";
import { type Message, message, messageOf } from "../../src/words/message.js";
import type { Speech } from "./programs.js";

export interface SpeakerRequest {
  readonly speech: Speech;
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
const HEAP_LIMITS = ["--max-semi-space-size=1", "--max-old-space-size=32"];

class ProgramSpeaker implements Speaker {
  private child: ChildProcess | null = null;
  private readonly failedAt = { speech: -Infinity, speaker: -Infinity };
  private hasTold = false;

  constructor(private readonly options: SpeakerOptions) {}

  get speaks(): boolean {
    return this.works("speech") && this.works("speaker");
  }

  say({ sound, sentences, language, replaces }: Utterance, volume: number): void {
    const text = this.speaks ? sentences.join(" ") : "";
    if (!this.works("speaker") || volume === 0 || (text === "" && sound === null)) return;
    const speech = { sound, text, language, volume, command: this.options.command };
    this.child ??= this.startProcess();
    // A process that cannot be told has ended, which its exit reports.
    if (this.child?.connected) this.child.send({ speech, replaces } satisfies SpeakerRequest, () => undefined);
  }

  async close(): Promise<void> {
    const { child } = this;
    this.child = null;
    if (!child?.connected) return;
    child.disconnect();
    await once(child, "exit").catch(() => undefined);
  }

  private works(part: SpeakerNews["part"]): boolean {
    return this.options.clock.now() - this.failedAt[part] > RETRY_MS;
  }

  private startProcess(): ChildProcess | null {
    const lost = (cause: string): void => this.failed({ part: "speaker", reason: message("no-speaker", { cause }) });
    try {
      const child = fork(packagePath("dist/hardware/speaker/process.js"), {
        execArgv: HEAP_LIMITS,
        stdio: ["ignore", "ignore", "ignore", "ipc"],
      });
      const ended = (cause: string): void => void (child === this.child && lost(cause));
      child.on("message", (news: SpeakerNews) => this.failed(news));
      child.on("error", (error) => ended(error.message));
      return child.on("exit", (code, signal) => ended(signal ?? `exit code ${code}`));
    } catch (error) {
      // Too little memory is thrown, where other causes come as events.
      lost(messageOf(error).message);
      return null;
    }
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
