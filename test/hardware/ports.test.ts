import { describe, expect, test } from "vitest";
import type { BindingInterface, PortInfo } from "../../hardware/bridge/binding.js";
import { listUsbPorts } from "../../hardware/bridge/ports.js";
import { EmulatedBox } from "../../hardware/emulator/box.js";
import { EmulatedPort } from "../../hardware/emulator/port.js";
import { findBoard } from "../../hardware/flash.js";
import { openHardware } from "../../hardware/open.js";
import { VirtualClock } from "../../machines/virtual-clock.js";
import type { HardwareEvent } from "../../src/core/hardware-event.js";
import { settingsFor } from "../support/stepped-hardware.js";
import { fileTree } from "./file-tree.js";
import { brief } from "./rig.js";

const NANO = "1a86:7523";
type Device = { id: string; is: "bridge" | "mute" | "chatty" | Error };

/** A machine with made-up USB devices, and the host code looking among them. */
function machine(named: string | null, devices: Record<string, Device>) {
  const clock = new VirtualClock();
  const opened: string[] = [];
  const events: HardwareEvent[] = [];
  let port: EmulatedPort | undefined;
  const box = new EmulatedBox({ profile: "basic" }, (output) => {
    if (output.type === "bytes" && devices[opened.at(-1)!]?.is === "bridge") port?.deliver(output.bytes);
  });
  const ports: BindingInterface = {
    list: async () =>
      Object.entries(devices).map(
        ([path, { id }]) => ({ path, vendorId: id.slice(0, 4), productId: id.slice(5) }) as PortInfo,
      ),
    async open(options) {
      const is = devices[options.path]?.is ?? new Error("Error: No such file or directory, cannot open");
      if (is instanceof Error) throw is;
      opened.push(options.path);
      return (port = new EmulatedPort(options, (bytes) => {
        if (is === "bridge") box.obey({ type: "bytes", bytes }, clock.now());
        if (is === "chatty") port?.deliver(Buffer.from("ok T:21.4\n"));
      }));
    },
  };
  const hardware = openHardware({ settings: settingsFor("basic", { port: named }), clock, ports });
  hardware.start((event) => events.push(event));
  async function wait(ms: number) {
    for (let passed = 0; passed < ms; passed += 50) {
      await new Promise(setImmediate);
      clock.advance(50);
      if (Object.values(devices).some(({ is }) => is === "bridge")) box.runUntil(clock.now());
    }
    await new Promise(setImmediate);
    return events.map(brief);
  }
  const unplug = (path: string) => delete devices[path] && port?.unplug();
  const lastMessage = () => events.findLast((event) => event.type === "lost")?.message;
  return { hardware, ports, opened, wait, unplug, lastMessage };
}

describe("looking for the bridge", () => {
  test("says once that there is none, names --simulate, and finds one later", async () => {
    const devices: Record<string, Device> = {};
    const { wait, lastMessage } = machine(null, devices);
    expect(await wait(5000)).toEqual(["lost searching"]);
    expect(lastMessage()).toContain("--simulate");
    devices.usb0 = { id: NANO, is: "bridge" };
    expect(await wait(1500)).toEqual(["lost searching", "found"]);
  });

  test("finds a copy with a CP210x, for playing and for flashing", async () => {
    const { wait, ports } = machine(null, { usb0: { id: "10c4:ea60", is: "bridge" } });
    expect([await wait(1500), await findBoard(ports)]).toEqual([["found"], "usb0"]);
  });

  test("never opens a device that is no Arduino, and passes one that is not the bridge", async () => {
    const { wait, opened } = machine(null, {
      zigbee: { id: "10c4:ea60", is: "mute" },
      printer: { id: NANO, is: "chatty" },
      usb2: { id: "2341:0043", is: "bridge" },
    });
    expect(await wait(6000)).toEqual(["lost wrong-firmware", "found"]);
    expect(opened).toEqual(["printer", "usb2"]);
  });

  test("disturbs a stranger ever more rarely, and names `casilla flash`", async () => {
    const { wait, opened, lastMessage } = machine(null, { usb0: { id: NANO, is: "mute" } });
    expect(await wait(300_000)).toEqual(["lost silent"]);
    expect(opened.length).toBeLessThan(12);
    expect(lastMessage()).toContain("casilla flash");
  });

  test("opens only a port that was named, but follows its device to another name", async () => {
    const devices: Record<string, Device> = { other: { id: NANO, is: "mute" } };
    const { wait, opened, unplug, hardware } = machine("usb0", devices);
    await wait(2000);
    devices.usb0 = { id: "10c4:ea60", is: "bridge" };
    await wait(2000);
    unplug("usb0");
    await wait(2000);
    devices.usb1 = { id: "10c4:ea60", is: "bridge" };
    expect(await wait(2000)).toEqual(["lost searching", "found", "lost unplugged", "found"]);
    expect(opened).toEqual(["usb0", "usb1"]);
    expect(hardware.health().path).toBe("usb1");
  });

  test.each([
    ["Error: Permission denied, cannot open usb0", "dialout"],
    ["Error Resource temporarily unavailable Cannot lock port", "another program"],
  ])("explains %j", async (text, advice) => {
    const { wait, lastMessage } = machine(null, { usb0: { id: NANO, is: new Error(text) } });
    expect(await wait(3000)).toEqual(["lost cannot-open"]);
    expect(lastMessage()).toContain(advice);
  });

  test("does not blame the user's rights while udev is still opening a new port", async () => {
    const denied = (): Device => ({ id: NANO, is: new Error("Error: Permission denied, cannot open usb0") });
    const devices: Record<string, Device> = {};
    const { wait, unplug } = machine(null, devices);
    for (let plugged = 0; plugged < 2; plugged++) {
      devices.usb0 = denied();
      await wait(1200);
      devices.usb0.is = "bridge";
      await wait(2500);
      unplug("usb0");
      await wait(1000);
    }
    expect(await wait(0)).toEqual(["lost searching", "found", "lost unplugged", "found", "lost unplugged"]);
  });

  test.each([0, 100])("can be closed after %d ms, and then stops", async (ms) => {
    const { wait, hardware, opened } = machine(null, { usb0: { id: NANO, is: "mute" } });
    await wait(ms);
    await hardware.close();
    expect(await wait(10_000)).toEqual([]);
    expect(opened.length).toBeLessThan(2);
  });

  test("to flash it never guesses", async () => {
    const nano: Device = { id: NANO, is: new Error("not to be opened") };
    const among = (devices: Record<string, Device>) => findBoard(machine("none", devices).ports);
    await expect(among({ usb0: nano, modem: { ...nano, id: "12d1:1506" } })).resolves.toBe("usb0");
    await expect(among({ usb0: nano, usb1: nano })).rejects.toThrow(/usb0, usb1.*--port/);
    await expect(among({})).rejects.toThrow(/No Nano or Uno/);
  });
});

test("USB ports are listed from sysfs, with no udevadm", () => {
  const root = fileTree({
    "sys/devices/usb1/1-1/idVendor": "1a86\n",
    "sys/devices/usb1/1-1/idProduct": "7523\n",
    "sys/devices/usb1/1-1/1-1:1.0/ttyUSB3/port_number": "0\n",
    "sys/class/tty/ttyUSB3/device": { link: "sys/devices/usb1/1-1/1-1:1.0/ttyUSB3" },
    "sys/class/tty/ttyACM0/device": { link: "sys/devices/just-unplugged" },
    "sys/class/tty/ttyAMA0/dev": "204:64\n",
  });
  expect(listUsbPorts(root)).toMatchObject([{ path: `${root}/dev/ttyUSB3`, vendorId: "1a86", productId: "7523" }]);
  expect(listUsbPorts(fileTree({}))).toEqual([]);
});
