import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import type { Sound } from "../../src/contracts/voice.js";
import { type Language, type Message, MessageError, message } from "../../src/words/message.js";
import { soundWav } from "./sounds.js";
import { atVolume } from "./wav.js";

// Runs the two programs that make the voice. No shell is involved, and the text only ever goes to standard input.

/** Words a minute: a little under espeak-ng's usual 175, for children. */
const ESPEAK = ["espeak-ng", "--stdin", "--stdout", "-b", "1", "-s", "150", "-v", "{language}"];
/** A short buffer lets a sound start soon, and a stale sentence stop soon. */
const APLAY = ["aplay", "-q", "--buffer-time=100000"];

export interface Speech {
  readonly sound: Sound | null;
  readonly text: string;
  readonly language: Language;
  readonly volume: number;
  readonly command: readonly string[] | null;
}

/** `part` is the one that has failed: without speech the sounds still play. */
export class SpeakerError extends MessageError {
  constructor(
    readonly part: "speech" | "speaker",
    reason: Message,
  ) {
    super(reason);
  }
}

interface Running {
  readonly child: ChildProcessWithoutNullStreams;
  /** Why it failed; null if it did not, or was stopped on purpose. */
  readonly failure: Promise<{ readonly isMissing: boolean; readonly cause: string } | null>;
}

function run([program, ...args]: readonly string[], signal: AbortSignal): Running {
  const child = spawn(program, args, { signal, killSignal: "SIGKILL" });
  let errors = "";
  let isMissing = false;
  child.stderr.on("data", (chunk: Buffer) => (errors = `${errors}${chunk}`.slice(-500)));
  child.stdin.on("error", () => undefined);
  child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    isMissing = code === "ENOENT";
    errors = message;
  });
  const failure: Running["failure"] = new Promise((resolve) =>
    child.on("close", (code) => {
      const cause = errors.trim().split("\n").at(-1) || `exit code ${code}`;
      resolve(code === 0 || signal.aborted ? null : { isMissing, cause });
    }),
  );
  return { child, failure };
}

async function play(wav: AsyncIterable<Buffer> | Iterable<Buffer>, volume: number, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  const { child, failure } = run(APLAY, signal);
  child.stdout.resume();
  await pipeline(atVolume(wav, volume), child.stdin).catch(() => undefined);
  const failed = await failure;
  if (failed)
    throw new SpeakerError("speaker", failed.isMissing ? message("no-player") : message("no-speaker", failed));
}

/** espeak-ng obeys control characters and reads `[[…]]` as phonemes, and either could stand in a player's name. */
function plain(text: string): string {
  return text
    .replace(/[\p{Cc}[\]]/gu, " ")
    .replace(/\b([a-j])(\d+)\b/g, (_, file: string, rank: string) => `${file.toUpperCase()}${rank}`);
}

/** Resolves once all has been heard, or `signal` has stopped it. Throws a `SpeakerError`. */
export async function speak({ sound, text, language, volume, command }: Speech, signal: AbortSignal): Promise<void> {
  const words = (command ?? ESPEAK).map((word) => word.replaceAll("{language}", language));
  const sounding = sound ? play([soundWav(sound)], volume, signal) : null;
  if (text === "") return void (await sounding);

  // The speech is made while the sound plays.
  const { child, failure } = run(words, signal);
  try {
    child.stdin.end(`${plain(text)}\n`);
    await Promise.all([sounding, once(child.stdout, "readable").catch(() => undefined)]);
    // A program that plays its speech by itself writes nothing.
    if (child.stdout.readableLength > 0) await play(child.stdout, volume, signal);
  } catch (error) {
    child.kill("SIGKILL");
    throw error;
  } finally {
    child.stdout.resume();
  }
  const failed = await failure;
  if (!failed) return;
  const reason =
    failed.isMissing && !command ? message("no-espeak") : message("speech-failed", { program: words[0], ...failed });
  throw new SpeakerError("speech", reason);
}
