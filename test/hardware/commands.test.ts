import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CASILLA } from "../../bench/casilla-process.js";
import { systemPorts } from "../../hardware/bridge/ports.js";
import { Contacts, type Edge } from "../../hardware/emulator/contacts.js";
import { parseIntelHex } from "../../hardware/emulator/intel-hex.js";
import { openEmulatedHardware } from "../../hardware/emulator/open.js";
import { workPanelFrom } from "../../hardware/emulator/panel-input.js";
import { openTerminal } from "../../hardware/emulator/terminal.js";
import { startBoxThread } from "../../hardware/emulator/thread.js";
import { FIRMWARE_IMAGE } from "../../hardware/firmware-image.js";
import { flash } from "../../hardware/flash.js";
import type { Hardware } from "../../hardware/hardware.js";
import { openHardware } from "../../hardware/open.js";
import { VirtualClock } from "../../machines/virtual-clock.js";
import { systemClock as clock } from "../../src/box/system-clock.js";
import { SMALL_SQUARES } from "../../src/core/board.js";
import type { HardwareEvent } from "../../src/core/hardware-event.js";
import { loadSettings } from "../../src/records/settings.js";
import { casilla, launch, scratchDirectory } from "../support/processes.js";
import { settingsFor } from "../support/stepped-hardware.js";
import { bootloader } from "./bootloader.js";
import { fileTree } from "./file-tree.js";
import { brief, rainbow } from "./rig.js";

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

function listenTo(hardware: Hardware) {
  const events: HardwareEvent[] = [];
  hardware.start((event) => events.push(event));
  onTestFinished(() => hardware.close());
  const endsWith = (...wanted: string[]) =>
    eventually(() => expect(events.slice(-wanted.length).map(brief)).toEqual(wanted));
  return { events, endsWith };
}

describe("emulate", () => {
  test("serves the real drivers over a pseudo-terminal, and can be pulled out and plugged in again", async () => {
    const link = join(scratchDirectory(), "bridge");
    const hardware = openHardware({ settings: settingsFor("basic", { port: link }), clock });
    const { endsWith } = listenTo(hardware);
    await endsWith("lost searching");

    const first = launch(["emulate", "--link", link]);
    expect(await first.seen("ready")).toEqual({ event: "ready", port: link });
    await endsWith("found");
    first.child.stdin.end("+a1\r\n-A1\n\n + b2 \n+e5\nPRESS\nrelease");
    await endsWith("+a1", "-a1", "+b2", "press", "release");
    hardware.show(rainbow(16));
    await first.seen("lights", ({ colours }) => colours?.length === 32 && colours[0] === "#9e3779");
    expect(first.errors).toMatch(/^casilla: Cannot do "\+e5".*\n$/);

    // Killed outright it cannot clean up, yet socat must go with it.
    await first.stop("SIGKILL");
    await endsWith("lost unplugged");
    const second = launch(["emulate", "--link", link, "--profile", "BASIC"]);
    await endsWith("found");
    await second.seen("lights", ({ colours }) => colours?.length === 16 && colours[0] === "#9e3779");
    await hardware.close();
    await second.seen("lights", ({ colours }) => colours?.every((colour) => colour === "#000000"));
    expect(await second.stop()).toBe(0);
    expect(lstatSync(link, { throwIfNoEntry: false })).toBeUndefined();
  });

  test("refuses an unknown profile, and a link over a file, in one line each", () => {
    const file = join(fileTree({ notes: "mine" }), "notes");
    expect(casilla(["emulate", "--profile", "huge"]).stderr).toMatch(/^casilla: .*basic, tray, draughts, table\.\n$/);
    expect(casilla(["emulate", "--link", file])).toMatchObject({
      status: 1,
      stderr: `casilla: Cannot make the link ${file}: it exists already.\n`,
    });
    expect(readFileSync(file, "utf8")).toBe("mine");
  });

  test("names the package that it lacks", () => {
    const env = { PATH: scratchDirectory() };
    const { status, stderr } = spawnSync(process.execPath, [CASILLA, "emulate"], { env, encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringContaining("apt install socat")]);
  });
});

describe("the emulated box in a worker", () => {
  test("takes input from before the link is up", async () => {
    const { hardware, panel } = openEmulatedHardware({ settings: settingsFor("basic"), clock });
    const input = new PassThrough();
    workPanelFrom(input, panel, "basic", expect.unreachable);
    input.end("\ufeff+d4 # a comment\npress\nrelease\n");
    await listenTo(hardware).endsWith("found", "+d4", "press", "release");
  });

  test("is not given up for silent while its worker loads", async () => {
    // On this clock every limit runs out at once, as it seems to on a machine that is far too busy.
    const hasty = new VirtualClock();
    const { hardware } = openEmulatedHardware({ settings: settingsFor("basic"), clock: hasty });
    const events = [];
    hardware.start((event) => events.push(event.type));
    for (let turns = 0; turns < 20; turns++) {
      for (let steps = 0; steps < 20; steps++) await new Promise((done) => process.nextTick(done));
      hasty.advance(1000);
    }
    expect(events).toEqual([]);
    await hardware.close();
  });

  test("keeps the length of a press that it hears of late", () => {
    const contacts = new Contacts(0);
    contacts.change({ contact: "button", active: true }, 100, 1000);
    contacts.change({ contact: "button", active: false }, 900, 1000);
    const edges: Edge[] = [];
    for (; contacts.next; contacts.shift()) edges.push(contacts.next);
    expect([edges[0], edges[edges.length / 2]]).toMatchObject([
      { at: 1000, active: true },
      { at: 1800, active: false },
    ]);
  });
});

describe("doctor", () => {
  test("checks the system alone, and fails without a bridge or with bad settings", async () => {
    const { port } = await launch(["emulate"]).seen("ready");
    const data = scratchDirectory();
    const well = casilla(["doctor", "--system", "--port", port, "--data", data]);
    expect(well).toMatchObject({ status: 0, stdout: expect.stringMatching(/runs Casilla 1\.2[^]*No fault/) });
    const broken = fileTree({ "settings.toml": "[leds]\nbrightness = 900\n" });
    expect(casilla(["doctor", "--port", join(data, "none"), "--data", broken])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/FAULT +Settings.*brightness[^]*FAULT +Bridge: none was found/),
      stderr: expect.stringMatching(/^casilla: The doctor found 2 faults; the first: Settings.*brightness.*\n$/),
    });
    expect(existsSync(join(data, "settings.toml"))).toBe(false);
  });

  test("learns a mirrored board over a pseudo-terminal and saves it", { tags: ["long"] }, async () => {
    const sensorOrder = SMALL_SQUARES.map((_, n) => SMALL_SQUARES[n ^ 3]);
    const terminal = await openTerminal((bytes) => box.send({ type: "bytes", bytes }));
    const box = startBoxThread(
      { profile: "basic", sensorOrder },
      (output) => output.type === "bytes" && terminal.write(output.bytes),
    );
    const data = scratchDirectory();
    const doctor = spawn(process.execPath, [CASILLA, "doctor", "--port", terminal.path, "--data", data]);
    onTestFinished(async () => void (await Promise.all([doctor.kill(), terminal.close(), box.stop()])));
    let said = "";
    doctor.stdout.on("data", (text) => (said += text));
    const prompt = (text: string) => eventually(() => expect(said).toContain(text));

    await prompt("tap the box's button");
    for (const active of [true, false]) box.send({ type: "contact", contact: "button", active });
    for (const [n, square] of SMALL_SQUARES.entries()) {
      await prompt(`Put the piece on ${square}.`);
      if (n > 0) box.send({ type: "contact", contact: SMALL_SQUARES[n - 1], active: false });
      box.send({ type: "contact", contact: square, active: true });
    }
    for (const part of ["on the light", "just these"]) await prompt(part).then(() => doctor.stdin.write("skip\n"));
    expect(await once(doctor, "exit")).toEqual([0, null]);
    expect(loadSettings(data)).toMatchObject({ problem: null, settings: { board: { sensorOrder, port: null } } });
  });
});

describe("flash", () => {
  test.each([115_200, 57_600])("writes the image through avrdude to a bootloader at %d baud", async (baudRate) => {
    const { path, memory } = await bootloader(baudRate);
    let shown = "";
    await flash(systemPorts, path, (text) => (shown += text));
    expect(memory.equals(parseIntelHex(readFileSync(FIRMWARE_IMAGE, "utf8"), memory.length))).toBe(true);
    expect(shown).toMatch(new RegExp(`at ${baudRate} baud[^]*Writing \\| #+`));
  });

  test("writes it to a copy with an ATmega328PB", async () => {
    const { path, memory } = await bootloader(115_200, [0x1e, 0x95, 0x16]);
    await flash(systemPorts, path, () => {});
    expect(memory.equals(parseIntelHex(readFileSync(FIRMWARE_IMAGE, "utf8"), memory.length))).toBe(true);
  });

  test("tells a board that never answers from one with another chip", async () => {
    const [mute, other] = [await bootloader(9600), await bootloader(115_200, [0x1e, 0x94, 0x06])];
    await expect(flash(systemPorts, mute.path, () => {})).rejects.toThrow(/No bootloader answered.*either speed/);
    await expect(flash(systemPorts, other.path, () => {})).rejects.toThrow(/not an ATmega328P/);
  });

  test("leaves a port alone that is missing or in use, and names the package that it lacks", async () => {
    const { path } = await bootloader(115_200);
    const data = scratchDirectory();
    expect(casilla(["flash", "--port", join(data, "none"), "--data", data]).stderr).toMatch(/^casilla: There is no /);
    const args = [CASILLA, "flash", "--port", path, "--data", data];
    expect(spawnSync(process.execPath, args, { env: { PATH: data } }).stderr.toString()).toContain(
      "apt install avrdude",
    );
    const port = await systemPorts.open({ path, baudRate: 9600 });
    await expect(flash(systemPorts, path, () => {})).rejects.toThrow(/another program has it/);
    await port.close();
  });
});
