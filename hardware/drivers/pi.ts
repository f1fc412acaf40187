import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { message, MessageError } from "../../src/words/message.js";

/** The machine as the Pi drivers see it. Tests put a made-up tree of files in its place. */
export interface Pi {
  /** Where `/sys`, `/proc`, `/dev` and `/boot` are. */
  readonly root: string;
  readonly isRoot: boolean;
  require(name: string): unknown;
}

export const realPi: Pi = { root: "/", isRoot: process.getuid?.() === 0, require: createRequire(import.meta.url) };

export function readSystemFile(pi: Pi, path: string): string | null {
  try {
    return readFileSync(join(pi.root, path), "utf8").replaceAll("\0", "").trim();
  } catch {
    return null;
  }
}

export const BOOT_CONFIGS = ["/boot/firmware/config.txt", "/boot/config.txt"] as const;

/** The lines of `config.txt`. */
export function bootConfig(pi: Pi): string[] {
  const text = readSystemFile(pi, BOOT_CONFIGS[0]) ?? readSystemFile(pi, BOOT_CONFIGS[1]) ?? "";
  return text.split("\n").map((line) => line.trim());
}

/** As in "Raspberry Pi 4 Model B Rev 1.4"; null on any other machine. */
export function piModel(pi: Pi): string | null {
  const model = readSystemFile(pi, "proc/device-tree/model");
  return model?.startsWith("Raspberry Pi") ? model : null;
}

/** 3 for a Pi 3 or Compute Module 3, and 4 also for a Pi 400. Null for a Zero and the first Pi. */
export function piGeneration(model: string): number | null {
  const digit = /^Raspberry Pi (?:Compute Module )?(\d)/.exec(model)?.[1];
  return digit === undefined ? null : Number(digit);
}

/** What sysfs adds to a BCM number: 0 on old kernels, and since 6.6 mostly 512, or 571 on a Pi 5. */
export function gpioBase(pi: Pi): number | null {
  const directory = join(pi.root, "sys/class/gpio");
  const chips = existsSync(directory) ? readdirSync(directory).filter((name) => name.startsWith("gpiochip")) : [];
  const read = (chip: string, file: string): string => readSystemFile(pi, `sys/class/gpio/${chip}/${file}`) ?? "";
  const header = chips.find((chip) => /^pinctrl-(bcm|rp1)/.test(read(chip, "label")));
  return header === undefined ? null : Number(read(header, "base"));
}

/** Loads a native package that npm leaves out, without a word, where it cannot compile it. */
export function requireOptional(pi: Pi, name: string): unknown {
  try {
    return pi.require(name);
  } catch (cause) {
    const reason = (cause as Error).message.split("\n")[0];
    throw new MessageError(message("addon-missing", { name, cause: reason }), { cause });
  }
}
