import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { armRollback, installUpdate } from "../../src/upkeep/update/install.js";
import { examinePackage } from "../../src/upkeep/update/offer.js";
import { KEPT, rollBack, runProgram, UPDATE_HOME } from "../../src/upkeep/update/rollback.js";
import { outcomeIn } from "../../src/upkeep/update/updates.js";
import { fileTree } from "../hardware/file-tree.js";
import { MAKER_KEY, makePackage } from "./stand-ins.js";

const INSTALLED = { version: "0.2.0", key: MAKER_KEY };

describe("a package from the page", () => {
  test("shows what has changed since the installed version", async () => {
    expect(await examinePackage(await makePackage("0.10.0"), INSTALLED)).toEqual({
      version: "0.10.0",
      changes: "## 0.10.0\n\n- A **new** [game](x.md).\n\n## 0.9.0\n\n- Faster.",
    });
  });

  test.each([
    ["0.3.0", { key: null }, /not a signed package/],
    ["0.3.0", { key: generateKeyPairSync("ed25519").privateKey }, /not signed with the key/],
    ["0.3.0", { architecture: "s390x" }, /is for s390x/],
    ["0.2.0", {}, /already has 0.2.0/],
    ["0.1.9", {}, /already has 0.2.0/],
  ])("is refused: %s, case %#", async (version, how, why) =>
    expect(examinePackage(await makePackage(version, how), INSTALLED)).rejects.toThrow(why),
  );

  test.each([
    ["changed", (bytes) => Buffer.from(bytes.toString("latin1").replace("0.3.0", "0.4.0"), "latin1")],
    ["cut short", (bytes) => bytes.subarray(0, -1)],
    ["added to", (bytes) => Buffer.concat([bytes, bytes])],
    ["emptied", () => ""],
  ])("is refused once it has been %s", async (_, spoil) => {
    const path = await makePackage("0.3.0");
    writeFileSync(path, spoil(readFileSync(path)));
    await expect(examinePackage(path, INSTALLED)).rejects.toThrow(/signed/);
  });
});

/** The real dpkg in a scratch root. The new version changes the settings as it starts, and a move is played on it. */
function machineWith(old: string, offered: string, { comesUp = true, cutAt = Infinity } = {}) {
  const root = fileTree({
    "var/lib/dpkg/status": "",
    "data/settings.toml": "old",
    "data/matches/1": "a1\n",
    [`${UPDATE_HOME}/.keep`]: "",
  });
  const [home, data] = [join(root, UPDATE_HOME), join(root, "data")];
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  const dpkg = ["--root", root, "--force-not-root", "--force-bad-path", "--log", "/dev/null"];
  const machine = { steps: 0, moves: "a1\n", asked: [] };
  function run(program: string, ...args: string[]) {
    if (program === "dpkg" || (program === "apt-get" && !args.includes("--download-only")))
      return runProgram("dpkg", ...dpkg, "--install", args.at(-1));
    if (program === "dpkg-query") return runProgram(program, "--admindir", join(root, "var/lib/dpkg"), ...args);
    if (args[0] === "--create") {
      writeFileSync(args.at(-1), readFileSync(args.at(-1), "utf8").replace(/^\//gm, ""));
      return runProgram(program, "--directory", root, ...args);
    }
    if (program === "tar" || program === "dpkg-deb") return runProgram(program, ...args);
    machine.asked.push(args.join(" "));
    if (args.join(" ") === "start casilla.service") {
      writeFileSync(join(data, "settings.toml"), "new");
      appendFileSync(join(data, "matches/1"), "b2\n");
      machine.moves += "b2\n";
    }
    return `InvocationID=${comesUp ? 1 : machine.asked.length}\nActiveState=active\n`;
  }
  run("dpkg", old);
  armRollback(root, run);
  copyFileSync(offered, join(home, KEPT.offered));
  const state = () => ({
    files: readdirSync(join(root, "usr/lib/casilla")).sort().join(),
    settings: read("data/settings.toml"),
    lacksMoves: read("data/matches/1") !== machine.moves,
    isUnderWay: existsSync(join(home, KEPT.offered)),
  });
  function update() {
    const untilCut = (program, ...args) => {
      if (machine.steps++ >= cutAt) throw new Error("No power.");
      return run(program, ...args);
    };
    installUpdate({ root, version: "0.3.0", data, run: untilCut });
  }
  return { home, machine, state, update, startAgain: () => rollBack(home, run) };
}

describe("an update", () => {
  const AS_BEFORE = { files: "only-in-0.2.0,version", settings: "old", lacksMoves: false, isUnderWay: false };
  const UPDATED = { ...AS_BEFORE, files: "only-in-0.3.0,version", settings: "new" };
  const packages = async () => [await makePackage("0.2.0"), await makePackage("0.3.0")] as const;

  test("that comes up stays", async () => {
    const { home, state, update, startAgain } = machineWith(...(await packages()));
    update();
    startAgain();
    expect([state(), outcomeIn(home).code]).toEqual([UPDATED, "update-installed"]);
  });

  test("that does not stay up is undone, but for the moves that were played on it", async () => {
    const { home, machine, state, update, startAgain } = machineWith(...(await packages()), { comesUp: false });
    expect(update).toThrow("It did not stay up.");
    expect(machine.asked.at(-1)).toBe("start --no-block casilla-rollback.service");
    startAgain();
    expect([state(), outcomeIn(home).code]).toEqual([AS_BEFORE, "update-rolled-back"]);
  });

  test("that is cut at any step leaves one whole version with its own data", async () => {
    const both = await packages();
    const whole = machineWith(...both);
    whole.update();
    expect(whole.machine.steps).toBeGreaterThan(15);
    for (let cutAt = 0; cutAt < whole.machine.steps; cutAt++) {
      const { state, update, startAgain } = machineWith(...both, { cutAt });
      expect(update).toThrow("No power.");
      startAgain();
      expect(state(), `cut at ${cutAt}`).toEqual(cutAt === whole.machine.steps - 1 ? UPDATED : AS_BEFORE);
    }
  });

  test("is rolled back by a program that runs with no other file of the package", async () => {
    const { home } = machineWith(...(await packages()));
    execFileSync(process.execPath, [join(home, KEPT.program)]);
    expect(existsSync(join(home, KEPT.offered))).toBe(false);
  });

  test("that an earlier version left pending is rolled back", () => {
    const root = fileTree({ "home/data/settings.toml": "old", "data/settings.toml": "new" });
    const [home, data] = [join(root, "home"), join(root, "data")];
    const pending = readFileSync("test/fixtures/system-1/pending", "utf8");
    writeFileSync(join(home, KEPT.pending), pending.replace("/var/lib/casilla", data));
    copyFileSync("dist/src/upkeep/update/rollback.js", join(home, KEPT.program));
    rollBack(home, () => "");
    expect(readFileSync(join(data, "settings.toml"), "utf8")).toBe("old");
    expect(outcomeIn(home).message).toMatch(/^Version 0.3.0 did not come up/);
  });

  test("a stored outcome is told", () => {
    expect(outcomeIn("test/fixtures/system-1").message).toMatch(/^Version 0.3.0 did not come up/);
  });
});
