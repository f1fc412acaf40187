import { once } from "node:events";
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { isOlderFirmware } from "../../hardware/bridge/troubles.js";
import { parseIntelHex } from "../../hardware/emulator/intel-hex.js";
import { openTerminal } from "../../hardware/emulator/terminal.js";
import { startBoxThread } from "../../hardware/emulator/thread.js";
import { FIRMWARE_IMAGE } from "../../hardware/firmware-image.js";
import { VirtualClock } from "../../machines/virtual-clock.js";
import { POWER_OFF } from "../../src/cli/service/power-off.js";
import { SMALL_SQUARES } from "../../src/core/board.js";
import { DEFAULT_SETTINGS, loadSettings } from "../../src/records/settings.js";
import { Calendar } from "../../src/upkeep/calendar.js";
import { awaitReplugging } from "../../src/upkeep/replugging.js";
import { Keeper, Upkeep } from "../../src/upkeep/upkeep.js";
import { bootloader } from "../hardware/bootloader.js";
import { casilla, launchWithPage, scratchDirectory } from "../support/processes.js";

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

async function visit(url: string) {
  const socket = new WebSocket(`${url}socket`);
  const messages = [];
  socket.on("message", (data) => messages.push(JSON.parse(data)));
  await once(socket, "open");
  let lastId = 0;
  async function ask(request) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, request }));
    while (!messages.some((message) => message.id === id)) await once(socket, "message");
    const { value, code, reason } = messages.find((message) => message.id === id);
    return code ? reason.code : value;
  }
  messages.push({ status: await ask({ type: "upkeep" }) });
  const reaches = (wanted) =>
    eventually(() => expect(messages.findLast(({ status }) => status).status).toMatchObject(wanted));
  return { ask, reaches, messages };
}

async function startBox(...args: string[]) {
  const data = scratchDirectory();
  const { box, url } = await launchWithPage(["play", ...args, "--data", data]);
  const restarted = () => box.until(() => box.events.filter(({ event }) => event === "ready").length === 2);
  const post = (path: string, body?: Buffer) => fetch(url + path, { method: "POST", body });
  return { box, data, url, restarted, post, page: await visit(url) };
}

test("a blank bridge lets a phone in by its plug, and is flashed from the page", async () => {
  const { path, memory } = await bootloader(115_200);
  const port = join(scratchDirectory(), "bridge");
  symlinkSync(path, port);
  const { page, data } = await startBox("--port", port);
  await page.reaches({ isNew: true, pairBy: "cable", firmware: "missing" });
  const pairing = page.ask({ type: "pair" });
  await eventually(() => expect(page.messages).toContainEqual({ type: "asking", by: "cable" }));
  await sleep(100);
  const replug = setInterval(() => (existsSync(port) ? rmSync(port) : symlinkSync(path, port)), 500);
  expect(await pairing.finally(() => clearInterval(replug))).toMatch(/^[\w-]{32}$/);

  await page.ask({ type: "flash" });
  expect(await page.ask({ type: "doctor", profile: "basic" })).toBe("upkeep-busy");
  await page.reaches({ job: { state: "done", findings: [{ verdict: "ok" }] } });
  expect(memory.equals(parseIntelHex(readFileSync(FIRMWARE_IMAGE, "utf8"), memory.length))).toBe(true);
  await page.ask({ type: "finish-first-start" });
  expect([await page.ask({ type: "first-start" }), existsSync(join(data, "first-start"))]).toMatchObject([
    { isNew: false },
    false,
  ]);
});

test("the page teaches the box a mirrored board, on which it then plays", { tags: ["long"] }, async () => {
  const sensorOrder = SMALL_SQUARES.map((_, n) => SMALL_SQUARES[n ^ 3]);
  const terminal = await openTerminal((bytes) => board.send({ type: "bytes", bytes }));
  const board = startBoxThread(
    { profile: "basic", sensorOrder },
    (output) => output.type === "bytes" && terminal.write(output.bytes),
  );
  onTestFinished(async () => void (await Promise.all([terminal.close(), board.stop()])));
  const touch = (contact, active) => board.send({ type: "contact", contact, active });
  const { box, page, data, url, restarted } = await startBox("quadrangle", "--port", terminal.path);
  await page.reaches({ pairBy: "button", firmware: "current" });

  await page.ask({ type: "doctor", profile: "basic" });
  await page.reaches({ job: { prompt: { part: "button" } } });
  expect(await page.ask({ type: "reply", reply: "skip" })).toBe("reply-unknown");
  for (const active of [true, false]) touch("button", active);
  for (const [n, square] of SMALL_SQUARES.entries()) {
    await page.reaches({ job: { prompt: { sensors: [square], progress: { step: n + 1, steps: 16 } } } });
    if (n > 0) touch(SMALL_SQUARES[n - 1], false);
    touch(square, true);
  }
  await page.reaches({ job: { prompt: { part: "leds" } } });
  touch("d4", false);
  await page.ask({ type: "stop-job" });
  await restarted();
  expect(loadSettings(data).settings.board).toMatchObject({ sensorOrder, port: null });
  await (await visit(url)).reaches({ firmware: "current", job: { state: "stopped" } });
  touch("a2", true);
  await box.seen("position", ({ moves }) => `${moves}` === "a2");
});

test.each([
  [undefined, "draughts"],
  [1, "basic"],
  [2, "tray"],
  [3, "tray"],
  [4, "table"],
])("a box with %s tiles, whose page says draughts, is tested as %s", (tiles, profile) => {
  const box = {
    settings: DEFAULT_SETTINGS,
    onView() {},
    view: () => ({ link: null }),
    health: () => ({ firmware: null, tiles }),
  };
  const board = { lend: () => new Promise(() => {}) };
  const upkeep = new Upkeep(box, { data: scratchDirectory(), board, keeper: new Keeper(() => {}) });
  upkeep.doctor("draughts");
  expect(upkeep.status()).toMatchObject({ tiles: tiles ?? 0, job: { profile } });
});

test("a running box is told the time, backed up, reported on, restored and shut down", async () => {
  vi.stubEnv(POWER_OFF.variable, "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { box, page, url, data, post, restarted } = await startBox("--simulate");
  expect(await page.ask({ type: "flash" })).toBe("flash-emulated");
  expect(await page.ask({ type: "tell-time", time: 0 })).toBe("malformed-request");
  await page.ask({ type: "tell-time", time: Date.UTC(2099, 5) });
  const command = {
    type: "start",
    setup: "quadrangle",
    seats: ["human", "human"],
    names: ["Marisol", "Tobias"],
    coach: false,
  };
  await page.ask({ type: "command", command });
  await page.reaches({ isNew: false, firmware: "current" });
  box.type("+b2");
  await box.seen("position", ({ moves }) => moves.length === 1);
  const [{ startedAt }] = (await page.ask({ type: "history", offset: 0 })).matches;
  expect(startedAt.startsWith("2099-06")).toBe(!existsSync("/run/systemd/timesync/synchronized"));
  const backup = Buffer.from(await (await post("backup")).arrayBuffer());
  box.type("+c3");
  await box.seen("position", ({ moves }) => moves.length === 2);

  const report = await (await post("bug-report")).text();
  expect(report).toMatch(/Casilla \d[^]*Machine:[^]*"firmware":"Casilla 1[^]*\ngame quadrangle[^]* \+c3\n/);
  expect(report).not.toMatch(new RegExp(`Marisol|Tobias|${data}`));
  const file = join(scratchDirectory(), "report.txt");
  writeFileSync(file, report);
  expect(JSON.parse(casilla(["replay", file]).stdout).moves).toEqual(["b2", "c3"]);

  for (const bad of [backup.subarray(0, -9), Buffer.alloc(3_000_000, 7)]) {
    const refused = await post("restore", bad);
    expect([refused.status, await refused.text()]).toEqual([422, expect.stringContaining("Nothing was restored")]);
  }
  expect(await (await post("restore", backup)).json()).toEqual({ matches: 1, leftOut: [] });
  await restarted();
  expect((await (await visit(url)).ask({ type: "history", offset: 0 })).matches).toMatchObject([{ plies: 2 }]);
  const exit = once(box.child, "exit");
  await (await visit(url)).ask({ type: "shut-down" });
  expect(await exit).toEqual([POWER_OFF.status, null]);
});

test(
  "a restore from the page keeps the flags, and takes the wiring only when it is told to",
  { tags: ["long"] },
  async () => {
    const [other, file] = [scratchDirectory(), join(scratchDirectory(), "box.backup")];
    writeFileSync(join(other, "settings.toml"), '[board]\ninverted = ["a1"]\n');
    casilla(["backup", file, "--data", other]);
    const spare = createServer().listen(0, "127.0.0.1");
    await once(spare, "listening");
    const { port } = spare.address() as AddressInfo;
    await new Promise((closed) => spare.close(closed));
    const { box, data, post } = await startBox("--simulate", "--guest-port", `${port}`);
    await box.seen("ready");
    for (const [index, [path, inverted]] of [
      ["restore", []],
      ["restore?same-box=true", ["a1"]],
    ].entries()) {
      expect((await post(path as string, readFileSync(file))).status).toBe(200);
      await box.until(() => box.events.filter(({ event }) => event === "ready").length === index + 2);
      expect(loadSettings(data).settings.board.inverted).toEqual(inverted);
      await eventually(() => fetch(`http://127.0.0.1:${port}/`));
    }
  },
);

test.each([
  ["10", false],
  ["01", false],
  ["1", false],
  ["1101", true],
  ["0101", true],
])("a plug that is seen as %s lets a phone in: %s", async (seen, isLetIn) => {
  const clock = new VirtualClock();
  let [looks, answer] = [0, undefined];
  const look = async () => seen[Math.min(looks++, seen.length - 1)] === "1";
  void awaitReplugging(look, clock, new AbortController().signal).then((given) => (answer = given));
  while (answer === undefined) await new Promise(setImmediate).then(() => clock.advance(1000));
  expect(answer).toBe(isLetIn);
});

test("a phone's time counts until the system's clock is set, and never against a time server", () => {
  let [wall, steady, isSynchronised] = [1e6, 0, false];
  const calendar = new Calendar({ wall: () => wall, steady: () => steady, isSynchronised: () => isSynchronised });
  calendar.tell(9e9);
  [wall, steady] = [wall + 500, 500];
  expect(+calendar.now()).toBe(9e9 + 500);
  [wall, isSynchronised] = [8e9, true];
  expect(+calendar.now()).toBe(8e9);
  calendar.tell(9e9);
  expect(+calendar.now()).toBe(8e9);
});

test("the released firmware counts as older", () => {
  expect(["Casilla 1.1", "Casilla 1.2", "Casilla 1.10", null].map(isOlderFirmware)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
