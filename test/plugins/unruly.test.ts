import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it } from "vitest";
import { checkGame } from "../../src/plugins/conformance.js";
import { loadGames } from "../../src/plugins/load.js";
import { openRig } from "../support/box-rig.js";
import { casilla, launch, scratchDirectory } from "../support/processes.js";

const THREE = JSON.stringify(join(process.cwd(), "docs/examples/three.js"));

function plugin(top, changes = "", directory = scratchDirectory(), id = "three") {
  const file = join(directory, `${id}.js`);
  writeFileSync(file, `import three from ${THREE};\n${top}\nexport default { ...three, id: "${id}", ${changes} };`);
  return file;
}

describe("a plug-in that fails as it loads is named, and the others load", () => {
  it.each([
    ["loops", "for (;;);", /more than 5 seconds/],
    ["leaves a rejection", 'Promise.reject(new Error("oh"));', /: oh/],
    ["throws a moment later", 'setTimeout(() => { throw new Error("late"); }, 20);', /: late/],
    ["exits", "process.exit(3);", /it ended/],
    ["waits for ever", "await new Promise(() => {});", /never comes/],
  ])("one that %s", async (_, top, why) => {
    const { games, problems } = await loadGames({ files: [plugin(top), "docs/examples/pawns.js"] });
    expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(why)]);
    expect([problems[0].message.includes("three.js"), games.ids.slice(10)]).toEqual([true, ["pawns"]]);
  });
});

it("a plug-in that loops in play is set aside until it is saved again", { tags: ["long"] }, async () => {
  const data = scratchDirectory();
  mkdirSync(join(data, "games"));
  const loops = "legal(at) { while (at.cells.a1 === 0); return three.legal(at); }";
  const file = plugin("", loops, join(data, "games"));
  const start = (...game) => launch(["play", ...game, "--simulate", "--data", data, "--http", "0"]);
  const box = start("three");
  await box.seen("ready");
  box.type("+a1");
  await box.seen("menu");
  await box.until(() => /three\.js has been set aside: its function legal did not answer/.test(box.errors));
  const loaded = async () => (await loadGames({ dataDirectory: data, forBox: true })).games.ids.includes("three");
  await expect.poll(loaded, { timeout: 30_000 }).toBe(false);
  utimesSync(file, 1, 1);
  expect(await loaded()).toBe(true);
});

it("an error that a plug-in leaves uncaught in play is named, and the box plays on", async () => {
  const stray =
    'play(at, move) { if (at.cells.a1 === 0) Promise.reject(new Error("oh")); return three.play(at, move); }';
  const box = launch([
    "play",
    "three",
    "--simulate",
    "--plugin",
    plugin("", stray),
    "--data",
    scratchDirectory(),
    "--http",
    "0",
  ]);
  await box.seen("ready");
  box.type("+a1");
  await box.until(() => /three\.js left an error uncaught \(oh\)/.test(box.errors));
  box.type("+d4");
  await box.seen("position", ({ moves }) => moves.length === 2);
});

it("what a plug-in logs stays out of the output", () => {
  const file = plugin(
    'console.log("loading");',
    'legal(at) { if (!at.cells.a1) console.log("hi"); return three.legal(at); }',
  );
  const { stdout, stderr } = casilla(["analyse", "three", "--solve", "--plugin", file], "a1 d4 a2 d3\n");
  expect([JSON.parse(stdout).value, stderr]).toEqual(["win", expect.stringContaining("loading")]);
});

it.each([
  ['{ moves: "z9 z9", answers: ["a1"], task: { en: "Go." } }', /Exercise 1 .* Move 1: "z9" is not a legal move/],
  ['{ moves: "a1", answers: ["a1"], task: { en: "Go." } }', /Its answer "a1" is not a legal move/],
  ['{ moves: ["a1"], answers: ["b1"] }', /It must be like/],
])("check refuses the exercise %s", async (exercise, why) => {
  const { games } = await loadGames({ files: [plugin("", `lesson: { exercises: [${exercise}] }`)] });
  expect(checkGame(games.get("three"), { steps: 1000 }).breach.promise.message).toMatch(why);
});

describe("on the sensors", () => {
  let rig;
  afterEach(() => rig.box.stop());
  async function open(file, setup, options = {}) {
    const { games } = await loadGames({ files: [`test/cases/plugins/${file}`], forBox: true });
    rig = await openRig({ games, setup, ...options });
    await rig.obey();
  }

  it("a game that begins with a roll has its placings read", async () => {
    await open("die-first.js", "dado", { rolls: [2, 6] });
    await rig.work("+b2 1000");
    expect(rig.shown().hand.reason.rule).toBe("roll-first");
    await rig.work("-b2 1000");
    await rig.tap();
    await rig.work("+b2 1000");
    await rig.tap();
    await rig.work("-b2 5000");
    expect(rig.moves()).toEqual(["r2", "b2", "r6", "xb2"]);
  });

  it("each piece that changes colour is asked for, and waited for", async () => {
    await open("flips.js", "othello");
    await rig.work("+d2 1000");
    expect(rig.shown()).toMatchObject({ moves: ["d2"], hand: { take: ["c2"] } });
    await rig.work("+d1 5000");
    expect(rig.moves()).toEqual(["d2"]);
    await rig.work("-c2 300");
    expect(rig.shown().hand.put).toEqual([{ sensor: "c2", piece: { seat: 0, kind: null } }]);
    await rig.work("+c2 1000");
    expect(rig.shown()).toMatchObject({ moves: ["d2", "d1"], hand: { take: ["c2"] } });
    await rig.obey();
    rig.box.command({ type: "take-back" });
    await rig.work("-d1 1000");
    expect(rig.shown()).toMatchObject({ moves: ["d2"], hand: { state: "setting-up", take: ["c2"] } });
  });

  it("a piece that was turned before the placing is not asked for again", async () => {
    await open("flips.js", "othello");
    await rig.work("-c2 400 +c2 400 +d2 1000");
    expect(rig.shown()).toMatchObject({ moves: ["d2"], hand: { state: "steady" } });
  });
});
