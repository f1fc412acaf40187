import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../src/package-path.js";
import { signPackage } from "../../src/upkeep/update/signature.js";
import { signingKey, USUAL_KEY } from "../deb/signing-key.js";
import { debPath, emptied, ensureInstalled, MANIFEST, MIRROR, run, SUITE, unpackFromDebian } from "../deb/system.js";

// What the virtual machine is made of. Whatever does not depend on the checkout is made once, and kept in build/vm.

export const vmPath = (...names: readonly string[]): string => packagePath("build", "vm", ...names);

const LAST_RELEASE = "34cfb90";
const AS_PI_OS =
  "systemd,systemd-sysv,udev,dbus,kmod,network-manager,wpasupplicant,dnsmasq-base,iw,rfkill,curl,iproute2,e2fsprogs";
/** The machine has no network card, so what the package depends on is there already. */
const LATER = "linux-image-amd64 cloud-init nodejs avrdude espeak-ng alsa-utils avahi-daemon avahi-utils passwd";

function once(name: string, make: (path: string) => void): void {
  if (existsSync(vmPath(`${name}.made`))) return;
  console.log(`Making build/vm/${name}`);
  make(emptied(vmPath(name)));
  writeFileSync(vmPath(`${name}.made`), "");
}

export function makeSystem(): void {
  ensureInstalled({ debootstrap: "debootstrap", mke2fs: "e2fsprogs", socat: "socat" });
  once("qemu", (root) => unpackFromDebian(root, "amd64", ["qemu-system-x86"], { withDependencies: true }));
  once("base", (root) => {
    run("debootstrap", ["--variant=minbase", `--include=${AS_PI_OS}`, SUITE, root, MIRROR]);
    const script = `apt-get -qq update && apt-get -qq install --no-install-recommends ${LATER}`;
    const shell = ["env", "-i", "PATH=/usr/sbin:/usr/bin", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", script];
    run("unshare", ["--pid", "--fork", `--mount-proc=${root}/proc`, "chroot", root, ...shell]);
  });
}

export function bootFile(kind: "vmlinuz" | "initrd"): string {
  return vmPath("base/boot", readdirSync(vmPath("base/boot")).find((name) => name.startsWith(kind)) ?? kind);
}

/** Its package, and its own `casilla`. */
export function lastRelease(): { readonly deb: string; readonly program: string } {
  once("release", (checkout) => {
    run("git", ["archive", "--output", vmPath("release.tar"), LAST_RELEASE], packagePath());
    run("tar", ["--extract", "--file", vmPath("release.tar")], checkout);
    run("npm", ["run", "deb", "--", "--arch", "amd64"], checkout);
  });
  return { deb: vmPath("release/build/casilla_0.1.0_amd64.deb"), program: vmPath("release/dist/src/cli/main.js") };
}

/** Today's package as a later version. A `broken` one spoils the settings and then fails to start. */
export async function laterPackage(suffix: number, kind: "good" | "unsigned" | "broken"): Promise<string> {
  const [tree, path, version] = [vmPath("later"), vmPath(`${suffix}.deb`), `${MANIFEST.version}+${suffix}`];
  const change = (name: string, to: (text: string) => string): void =>
    writeFileSync(join(tree, name), to(readFileSync(join(tree, name), "utf8")));
  rmSync(tree, { recursive: true, force: true });
  run("dpkg-deb", ["--raw-extract", debPath("amd64"), tree]);
  for (const name of ["DEBIAN/control", "usr/lib/casilla/package.json"])
    change(name, (text) => text.replace(MANIFEST.version, version));
  change("DEBIAN/changelog", (text) => text.replace("## ", `## ${version}\n\n- Newer.\n\n## `));
  const spoil = 'import fs from "node:fs"; fs.writeFileSync("/var/lib/casilla/settings.toml", "?"); process.exit(1);';
  if (kind === "broken") change("usr/lib/casilla/dist/src/cli/main.js", () => spoil);
  run("dpkg-deb", ["-Zgzip", "-z1", "--build", tree, path]);
  if (kind !== "unsigned") await signPackage(path, signingKey(USUAL_KEY));
  return path;
}

/** A new card, with those files copied to those places. */
export function makeDisk(path: string, files: Readonly<Record<string, string>>): void {
  const root = vmPath("root");
  rmSync(root, { recursive: true, force: true });
  // Links are quick, and a file that is replaced below leaves the original alone.
  run("cp", ["--archive", "--link", vmPath("base"), root]);
  for (const name of ["var/lib/apt/lists", "var/cache/apt", "etc/machine-id"])
    rmSync(join(root, name), { recursive: true, force: true });
  run("cp", ["--recursive", "--remove-destination", `${packagePath("scripts/vm/files")}/.`, root]);
  writeFileSync(join(root, "etc/machine-id"), "");
  const units = ["enable", "trial-radios.service", "trial-shell.service"];
  run("chroot", [root, "env", "SYSTEMD_LOG_LEVEL=err", "systemctl", "--quiet", ...units]);
  const own = {
    "trial/phone.mjs": packagePath("dist/scripts/vm/phone.js"),
    "trial/node_modules/ws": packagePath("node_modules/ws"),
  };
  for (const [to, from] of Object.entries({ ...own, ...files })) cpSync(from, join(root, to), { recursive: true });
  rmSync(path, { force: true });
  run("mke2fs", ["-q", "-t", "ext4", "-d", root, path, "3G"]);
  rmSync(root, { recursive: true });
}
