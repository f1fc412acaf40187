import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "../../src/package-path.js";

/** By Debian's name: GNU's, and that of the folder in which serialport keeps its binary. */
export const ARCHITECTURES = {
  arm64: { triplet: "aarch64-linux-gnu", prebuild: "linux-arm64" },
  amd64: { triplet: "x86_64-linux-gnu", prebuild: "linux-x64" },
} as const;
export type Architecture = keyof typeof ARCHITECTURES;

export const SUITE = "trixie";
export const MIRROR = process.env.DEBIAN_MIRROR ?? "http://deb.debian.org/debian";
const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

export const MANIFEST = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as {
  readonly version: string;
  readonly files: readonly string[];
};

export function debPath(architecture: Architecture): string {
  return packagePath("build", `casilla_${MANIFEST.version}_${architecture}.deb`);
}

/** Gives what the program prints. Its complaints go to the terminal. */
export function run(program: string, args: readonly string[], cwd?: string): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1e8 });
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function emptied(directory: string): string {
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  return directory;
}

/** Installs the Debian package of each program or file that this machine lacks. */
export function ensureInstalled(wanted: Readonly<Record<string, string>>): void {
  const isThere = (name: string): boolean =>
    spawnSync("sh", ["-c", '[ -e "$0" ] || command -v "$0"', name]).status === 0;
  const missing = Object.entries(wanted).flatMap(([name, from]) => (isThere(name) ? [] : [from]));
  if (missing.length === 0) return;
  if (!isThere("apt-get")) throw new Error(`This needs Debian or a system built on it, with ${missing.join(", ")}.`);
  console.log(`Installing ${missing.join(", ")}`);
  const [program, ...args] = [
    ...(process.getuid?.() === 0 ? [] : ["sudo"]),
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "-qq",
  ];
  run(program, [...args, "update"]);
  run(program, [...args, "install", "--no-install-recommends", ...missing]);
}

/** Unpacks packages of the Pi's Debian into `root`, through an apt state of its own: no root, and nothing is installed. */
export function unpackFromDebian(
  root: string,
  architecture: Architecture,
  packages: readonly string[],
  { withDependencies = false } = {},
): void {
  ensureInstalled({ [KEYRING]: "debian-archive-keyring" });
  const apt = emptied(`${root}-apt`);
  const archives = join(apt, "archives");
  for (const directory of ["lists/partial", "archives/partial", "none"])
    mkdirSync(join(apt, directory), { recursive: true });
  write(join(apt, "sources.list"), `deb [arch=${architecture} signed-by=${KEYRING}] ${MIRROR} ${SUITE} main\n`);
  write(join(apt, "status"), "");
  const settings = {
    "APT::Architecture": architecture,
    "APT::Architectures::": architecture,
    "APT::Sandbox::User": "root",
    "Acquire::Languages": "none",
    "Dir::State": apt,
    "Dir::State::status": join(apt, "status"),
    "Dir::Cache": apt,
    "Dir::Etc::SourceList": join(apt, "sources.list"),
    "Dir::Etc::SourceParts": join(apt, "none"),
    "Dir::Etc::PreferencesParts": join(apt, "none"),
  };
  const options = ["-qq", ...Object.entries(settings).flatMap(([name, value]) => ["-o", `${name}=${value}`])];
  run("apt-get", [...options, "--error-on=any", "update"]);
  const fetch = withDependencies ? ["install", "--download-only", "--no-install-recommends"] : ["download"];
  run("apt-get", [...options, ...fetch, ...packages], archives);
  for (const name of readdirSync(archives))
    if (name.endsWith(".deb")) run("dpkg-deb", ["-x", join(archives, name), root]);
  rmSync(apt, { recursive: true });
}
