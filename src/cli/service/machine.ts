import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The system that is being set up. */
export interface Machine {
  /** What stands for `/`. */
  readonly root: string;
  /** Null when the program succeeded; otherwise what it said. No shell reads the arguments. */
  run(program: string, args: readonly string[]): string | null;
}

export interface Account {
  readonly comment: string;
  readonly home: string;
}

export const thisMachine: Machine = {
  root: "/",
  run(program, args) {
    const { error, status, stderr } = spawnSync(program, args, {
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (error !== undefined) return error.message;
    return status === 0 ? null : stderr.trim() || `it ended with status ${status}`;
  },
};

/** Empty where there is no such file. */
export function textOf(machine: Machine, path: string): string {
  return has(machine, path) ? readFileSync(join(machine.root, path), "utf8") : "";
}

/** The deepest mount point of `/etc/fstab` on the way to `path`, other than the root, if its name needs no quoting. */
export function mountUnder(machine: Machine, path: string): string | null {
  const points = [...textOf(machine, "/etc/fstab").matchAll(/^[^#\s]\S*[ \t]+((?:\/[\w-]+)+)\/?[ \t]/gm)].map(
    ([, point]) => point,
  );
  return (
    points
      .filter((point) => `${path}/`.startsWith(`${point}/`))
      .sort()
      .at(-1) ?? null
  );
}

function entryOf(machine: Machine, file: string, name: string): string[] | undefined {
  const lines = textOf(machine, `/etc/${file}`).split("\n");
  return lines.map((line) => line.split(":")).find(([first]) => first === name);
}

export function accountOf(machine: Machine, user: string): Account | null {
  const entry = entryOf(machine, "passwd", user);
  return entry === undefined ? null : { comment: entry[4], home: entry[5] };
}

export function hasGroup(machine: Machine, group: string): boolean {
  return entryOf(machine, "group", group) !== undefined;
}

export function has({ root }: Machine, path: string): boolean {
  return existsSync(join(root, path));
}
