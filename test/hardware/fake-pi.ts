import * as fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import type { Pi } from "../../hardware/drivers/pi.js";
import { type Files, fileTree } from "./file-tree.js";

const require = createRequire(import.meta.url);

/** npm leaves these out where there is no compiler, and then their JavaScript cannot be tested either. */
export const HAS_PI_PACKAGES = ["onoff", "rpi-ws281x"].every((name) => {
  try {
    return !!require.resolve(name);
  } catch {
    return false;
  }
});

/** Runs a package's real JavaScript with some of its imports replaced. */
function loadWith(name: string, standIns: Record<string, unknown>): unknown {
  const file = require.resolve(name);
  const module = { exports: {} };
  const load = compileFunction(fs.readFileSync(file, "utf8"), ["module", "require"]);
  load(module, (id: string) => standIns[id] ?? createRequire(file)(id));
  return module.exports;
}

interface Options {
  readonly model?: string;
  readonly base?: number;
  readonly isRoot?: boolean;
  readonly files?: Files;
  /** The level at which an exported pin starts. */
  readonly level?: 0 | 1;
  readonly exportError?: string;
  /** Whether udev has opened the exported pins to this user yet. */
  readonly isGranted?: () => boolean;
  readonly initError?: string;
  readonly missing?: string;
}

/** A Pi of files, with the real onoff on its sysfs and the real rpi-ws281x over a strict stand-in for its C++. */
export function fakePi({
  model = "Raspberry Pi 4 Model B Rev 1.4",
  base = 512,
  isRoot = true,
  ...options
}: Options = {}) {
  const root = fileTree({
    "proc/device-tree/model": `${model}\0`,
    "sys/class/gpio/gpiochip1/label": "raspberrypi-exp-gpio\n",
    "sys/class/gpio/gpiochip1/base": "1000\n",
    [`sys/class/gpio/gpiochip${base}/label`]: model.includes("Pi 5") ? "pinctrl-rp1\n" : "pinctrl-bcm2711\n",
    [`sys/class/gpio/gpiochip${base}/base`]: `${base}\n`,
    ...options.files,
  });
  const exported = new Set<number>();
  const lineDirectory = (line: number) => join(root, `sys/class/gpio/gpio${line}`);
  let interrupt = () => {};

  function writeSysfs(path: string, text: string) {
    const line = Number(text);
    if (path.endsWith("/unexport")) exported.delete(line);
    if (!path.endsWith("/export")) return fs.writeFileSync(root + path, text);
    const code = options.exportError ?? (line < base || line > base + 53 ? "EINVAL" : null);
    if (code) throw Object.assign(new Error(`${code}, write`), { code });
    exported.add(line);
    fs.mkdirSync(lineDirectory(line));
    for (const file of ["value", "direction", "edge", "active_low"]) {
      fs.writeFileSync(join(lineDirectory(line), file), String(options.level ?? 1));
    }
  }
  const sysfs = {
    ...fs,
    existsSync: (path: string) => fs.existsSync(root + path),
    openSync(path: string, flags: string) {
      if (options.isGranted?.() === false) throw Object.assign(new Error("EACCES, open"), { code: "EACCES" });
      return fs.openSync(root + path, flags);
    },
    writeFileSync: writeSysfs,
  };
  class Epoll {
    constructor(private readonly callback: () => void) {}
    add = () => (interrupt = this.callback);
    remove = () => (interrupt = () => {});
  }

  const strip = { configuration: null as unknown, pixels: [] as number[], state: "new" };
  const addon = {
    configure(configuration: unknown) {
      strip.state = options.initError ? "failed" : "running";
      if (options.initError) throw new Error(`configure(): ws2811_init() failed: ${options.initError}`);
      strip.configuration = configuration;
    },
    render(pixels: Uint32Array) {
      if (strip.state !== "running") throw new Error("render(): ws281x not configured.");
      strip.pixels = [...pixels];
    },
    reset() {
      strip.state = strip.state === "running" ? "freed" : "segmentation fault";
      strip.pixels.fill(0);
    },
  };

  const pi: Pi = {
    root,
    isRoot,
    require(name) {
      if (name === options.missing) throw new Error(`Cannot find module '${name}'\nRequire stack:`);
      return loadWith(name, { fs: sysfs, epoll: { Epoll }, bindings: () => addon });
    },
  };
  function setLevel(line: number, level: 0 | 1) {
    fs.writeFileSync(join(lineDirectory(line), "value"), String(level));
    interrupt();
  }
  return { pi, exported, setLevel, strip };
}
