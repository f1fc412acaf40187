import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BindingInterface, PortInfo } from "./binding.js";

/** On some copies, and on many things that are no Arduino, such as Zigbee sticks. */
const CP210X = "10c4:ea60";

/** Vendor and product of the USB chips on Unos and Nanos. Opening a port can reset a device, so no other is tried. */
export const BRIDGE_USB_IDS: readonly string[] = [
  "2341:0043", // Uno R3
  "2341:0001", // Uno
  "2341:0243", // Genuino Uno
  "2a03:0043", // Uno R3 from arduino.org
  "1a86:7523", // CH340, on most copies
  "0403:6001", // FT232R, on the Nano
  CP210X,
];

/** A CP210x counts only where there is nothing likelier. */
export function likelyBridges(ports: readonly PortInfo[]): PortInfo[] {
  const idOf = ({ vendorId, productId }: PortInfo): string => `${vendorId}:${productId}`.toLowerCase();
  const possible = ports.filter((port) => BRIDGE_USB_IDS.includes(idOf(port)));
  const likely = possible.filter((port) => idOf(port) !== CP210X);
  return likely.length > 0 ? likely : possible;
}

function describePort(root: string, name: string): PortInfo {
  let device = realpathSync(join(root, "sys/class/tty", name, "device"));
  while (!existsSync(join(device, "idVendor")) && device !== dirname(device)) device = dirname(device);
  const read = (file: string): string | undefined =>
    existsSync(join(device, file)) ? readFileSync(join(device, file), "utf8").trim() : undefined;
  return {
    path: join(root, "dev", name),
    vendorId: read("idVendor"),
    productId: read("idProduct"),
    serialNumber: read("serial"),
    manufacturer: read("manufacturer"),
    pnpId: undefined,
    locationId: undefined,
  };
}

/** Linux's USB serial ports, from sysfs. serialport's own list starts `udevadm` each time, and rejects without it. */
export function listUsbPorts(root = "/"): PortInfo[] {
  const ttys = join(root, "sys/class/tty");
  const names = existsSync(ttys) ? readdirSync(ttys).filter((name) => /^tty(USB|ACM)\d+$/.test(name)) : [];
  return names.sort().flatMap((name) => {
    try {
      return [describePort(root, name)];
    } catch {
      // It was unplugged while it was being read.
      return [];
    }
  });
}

/** Loaded late: the emulated box needs no native code. */
async function nativeBinding(): Promise<BindingInterface> {
  return (await import("serialport")).SerialPort.binding;
}

/** The machine's real serial ports. */
export const systemPorts: BindingInterface = {
  list: async () => (process.platform === "linux" ? listUsbPorts() : (await nativeBinding()).list()),
  open: async (options) => (await nativeBinding()).open(options),
};
