import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { speak } from "../../hardware/speaker/programs.js";
import { SOUNDS } from "../../src/contracts/voice.js";
import { launch, scratchDirectory } from "../support/processes.js";

afterEach(() => vi.unstubAllEnvs());

const located = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** A PATH with the named programs alone. Its aplay is the real one, with ALSA's file device for a speaker. */
function machineWith(...programs) {
  const directory = scratchDirectory();
  const script = (name, text) => writeFileSync(join(directory, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  if (programs.includes("espeak-ng")) symlinkSync(located("espeak-ng"), join(directory, "espeak-ng"));
  if (programs.includes("aplay"))
    script("aplay", `exec ${located("aplay")} -D "file:FILE=${directory}/$$.raw,FORMAT=raw" "$@"`);
  if (programs.includes("no card"))
    script("aplay", "echo 'aplay: main:831: audio open error: No such device' >&2; exit 1");
  const cat = located("cat");
  symlinkSync(process.execPath, join(directory, "node"));
  vi.stubEnv("PATH", directory);
  const played = () =>
    readdirSync(directory)
      .filter((name) => name.endsWith(".raw"))
      .map((name) => readFileSync(join(directory, name)));
  return { directory, script, cat, played };
}

function loudness(raw) {
  const samples = Array.from({ length: raw.length >> 1 }, (_, n) => raw.readInt16LE(2 * n));
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length);
}

const speech = { sound: null, text: "", language: "en", volume: 100, command: null };
const never = new AbortController().signal;

async function rendered(change) {
  vi.unstubAllEnvs();
  const { played } = machineWith("espeak-ng", "aplay");
  await speak({ ...speech, ...change }, never);
  return played()[0];
}

it("renders speech in both languages, and each sound, as more than silence", async () => {
  const all = [];
  for (const language of ["en", "es"]) all.push(await rendered({ text: "Dao, a1.", language }));
  for (const sound of SOUNDS) all.push(await rendered({ sound }));
  for (const raw of all) expect(loudness(raw)).toBeGreaterThan(1000);
  expect(new Set(all.map((raw) => raw.toString("hex"))).size).toBe(all.length);
});

it("is a quarter as loud at half the volume", async () => {
  const [full, half] = [await rendered({ text: "Your turn." }), await rendered({ text: "Your turn.", volume: 50 })];
  expect(loudness(half) / loudness(full)).toBeCloseTo(0.25, 2);
});

it("hands another speech command its text as data", async () => {
  const { directory, script, cat } = machineWith();
  script("say", `echo "$@" > ${directory}/arguments; ${cat} > ${directory}/text`);
  const text = `$(touch ${directory}/run) -w x; [[h@l'oU]] wins!`;
  await speak({ ...speech, text, language: "es", command: ["say", "--voice={language}"] }, never);
  expect(readFileSync(join(directory, "arguments"), "utf8")).toBe("--voice=es\n");
  expect(readFileSync(join(directory, "text"), "utf8")).toBe(`${text.replace(/[[\]]/g, " ")}\n`);
  expect(existsSync(join(directory, "run"))).toBe(false);
});

it("stops a stale sentence", async () => {
  const { script } = machineWith();
  script("endless", "while :; do :; done");
  const stale = new AbortController();
  const speaking = speak({ ...speech, text: "Dao.", command: ["endless"] }, stale.signal);
  stale.abort();
  await expect(speaking).resolves.toBeUndefined();
});

it.each([
  [["aplay"], /no espeak-ng/],
  [["espeak-ng"], /no aplay/],
  [["espeak-ng", "no card"], /No speaker.*No such device/],
])("with only %j the box says so once, prints its sentences and plays on", async (programs, trouble) => {
  machineWith(...programs);
  const box = launch(["play", "mix3", "--simulate", "--language", "es", "--data", scratchDirectory(), "--http", "0"]);
  await box.seen("ready");
  await box.until(() => trouble.test(box.errors));
  box.type("+b2");
  await box.seen("position", ({ moves }) => moves[0] === "b2");
  expect(box.events).toContainEqual({ event: "say", text: "Empieza Ámbar.", language: "es" });
  expect(box.errors.trim().split("\n")).toHaveLength(1);
});

it("the running box is heard through aplay", async () => {
  const { played } = machineWith("espeak-ng", "aplay");
  const box = launch(["play", "dao", "--lesson", "--simulate", "--data", scratchDirectory(), "--http", "0"]);
  await box.seen("lesson", ({ stage }) => stage === "setting-up");
  await vi.waitFor(() => expect(played().some((raw) => loudness(raw) > 300)).toBe(true), { timeout: 30_000 });
  expect(box.errors).toBe("");
});

/** A box whose speech never ends, with the ids of its speaker's process and of the program that this runs. */
async function boxInMidSentence() {
  const sleep = located("sleep");
  const { directory, script } = machineWith("aplay");
  script("espeak-ng", `echo $PPID $$ > ${directory}/ids; exec ${sleep} 600`);
  const box = launch(["play", "mix3", "--simulate", "--data", scratchDirectory(), "--http", "0"]);
  await box.seen("ready");
  const ids = () => /^(\d+) (\d+)\n/.exec(readFileSync(join(directory, "ids"), "utf8")).slice(1);
  const [speaker, program] = (await vi.waitFor(ids, { timeout: 60_000 })).map(Number);
  return { box, speaker, program };
}

/** One that has ended may wait for ever to be reaped, where the first process does not do that. */
function isRunning(id) {
  try {
    return !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${id}/stat`, "utf8"));
  } catch {
    return false;
  }
}

it.each(["SIGTERM", "SIGKILL"])("a box that gets %s leaves nothing speaking", async (signal) => {
  const { box, speaker, program } = await boxInMidSentence();
  expect(speaker).not.toBe(box.child.pid);
  box.child.kill(signal);
  await vi.waitFor(() => expect([speaker, program].filter(isRunning)).toEqual([]), { timeout: 30_000 });
  expect(box.errors).toBe("");
});

it("a box whose speaker's process is killed says so, and plays on", async () => {
  const { box, speaker, program } = await boxInMidSentence();
  for (const id of [speaker, program]) process.kill(id, "SIGKILL");
  await box.until(() => /No speaker.*SIGKILL/.test(box.errors));
  box.type("+b2");
  await box.seen("position", ({ moves }) => moves[0] === "b2");
});
