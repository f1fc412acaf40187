// Tries the amd64 package under real systemd, udev, cloud-init and NetworkManager. Names on the command line choose trials.
import { existsSync, renameSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { CASILLA, CasillaProcess } from "../../bench/casilla-process.js";
import { packagePath } from "../../src/package-path.js";
import { debPath, run } from "../deb/system.js";
import { lastRelease, laterPackage, makeDisk, makeSystem, vmPath } from "./disks.js";
import { VirtualMachine } from "./machine.js";
import { Owner } from "./owner.js";
import { firstBoot, fromLastRelease, play, updates, wifi } from "./trials.js";

/** The card after its first boot. */
const INSTALLED = vmPath("installed.img");

async function tryOn(disk: string, trial: (owner: Owner) => Promise<void>, emulator = CASILLA): Promise<void> {
  const board = new CasillaProcess(["emulate", "--profile", "basic"], emulator);
  const vm = new VirtualMachine(disk, (await board.seen("ready")).port ?? "");
  try {
    await vm.start();
    await trial(new Owner(vm, board));
  } catch (error) {
    throw new Error(`A trial has failed. The machine's journal is in ${disk}.log.`, { cause: error });
  } finally {
    await Promise.all([vm.pullPlug(), board.stop()]);
  }
}

async function onInstalled(trial: (owner: Owner) => Promise<void>): Promise<void> {
  if (!existsSync(INSTALLED)) await newCard();
  const disk = vmPath(`${trial.name}.img`);
  run("cp", ["--sparse=always", INSTALLED, disk]);
  await tryOn(disk, trial);
  rmSync(disk);
}

async function newCard(): Promise<void> {
  const disk = vmPath("new.img");
  makeDisk(disk, {
    [`boot/firmware/${basename(debPath("amd64"))}`]: debPath("amd64"),
    "boot/firmware/vendor-data": packagePath("build/vendor-data"),
    "trial/1.deb": await laterPackage(1, "unsigned"),
    "trial/2.deb": await laterPackage(2, "good"),
    "trial/3.deb": await laterPackage(3, "broken"),
    "trial/4.deb": await laterPackage(4, "good"),
  });
  await tryOn(disk, firstBoot);
  renameSync(disk, INSTALLED);
}

async function oldCard(): Promise<void> {
  const disk = vmPath("old.img");
  const { deb, program } = lastRelease();
  makeDisk(disk, { "trial/old.deb": deb, "trial/new.deb": debPath("amd64") });
  // A box of that time has switches, and keeps the firmware that it came with.
  await tryOn(disk, fromLastRelease, program);
  rmSync(disk);
}

const TRIALS: Readonly<Record<string, () => Promise<void>>> = {
  card: newCard,
  play: () => onInstalled(play),
  wifi: () => onInstalled(wifi),
  updates: () => onInstalled(updates),
  release: oldCard,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TRIALS);
if (process.getuid?.() !== 0) throw new Error("Making the machine's disk needs root. Run: sudo npm run test:vm");
if (!wanted.every((name) => name in TRIALS)) throw new Error(`The trials are ${Object.keys(TRIALS).join(", ")}.`);
makeSystem();
for (const name of wanted) await TRIALS[name]();
console.log("All passed.");
