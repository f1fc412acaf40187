import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { packagePath } from "../../src/package-path.js";
import { scratchDirectory } from "../support/processes.js";

const { definitions, ids } = BUILT_IN_GAMES;

const SOURCES = ["src", "machines", "hardware", "scripts"]
  .flatMap((folder) => readdirSync(packagePath(folder), { recursive: true }).map((path) => `${folder}/${path}`))
  .filter((path) => /\.(tsx?|css|html|scad)$/.test(path) && path !== "src/games/list.ts");

test.each(definitions)("no code outside its folder and its machine names $name", ({ id, name }) => {
  const capitalised = id[0].toUpperCase() + id.slice(1);
  const named = new RegExp(`(?<![a-zA-Z])(${id}|${id.toUpperCase()})(?![a-z])|(${capitalised}|${name})(?![a-z])`);
  const others = SOURCES.filter((path) => !path.startsWith(`src/games/${id}/`) && path !== `machines/games/${id}.ts`);
  expect(SOURCES.length - others.length).toBeGreaterThan(2);
  expect(others.filter((path) => named.test(readFileSync(packagePath(path), "utf8")))).toEqual([]);
});

test.each([
  ["src/lights/paint.ts", `../games/${ids[0]}/rules.js`],
  [`src/games/${ids[0]}/rules.ts`, `../${ids[1]}/rules.js`],
  [`src/games/${ids[0]}/rules.ts`, "../../box/box.js"],
  ["src/box/box.ts", "../index.js"],
  ["src/sensing/reader.ts", "../../machines/index.js"],
  ["src/page/app.tsx", "node:fs"],
  ["hardware/open.ts", "../src/games/list.js"],
])("the linter keeps %s from importing %s", async (path, target) => {
  const [{ messages }] = await new ESLint().lintText(`import "${target}";\n`, { filePath: packagePath(path) });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(["casilla/borders"]);
});

const run = (cwd, args, input = "") => spawnSync(process.execPath, args, { cwd, input, encoding: "utf8" });

/** A copy of these paths, without every second game: its folder, machine and benchmarks, and its lines in the list. */
function withoutHalf(half: number, paths: readonly string[], root: string, ending: string) {
  const copy = scratchDirectory();
  for (const path of ["package.json", ...paths]) cpSync(packagePath(path), join(copy, path), { recursive: true });
  for (const path of ["node_modules", "tables"]) symlinkSync(packagePath(path), join(copy, path));
  const [gone, kept] = [half, 1 - half].map((parity) => ids.filter((_, index) => index % 2 === parity));
  for (const path of gone.flatMap((id) => [`src/games/${id}`, `machines/games/${id}${ending}`, `bench/games/${id}`])) {
    rmSync(join(copy, root, path), { recursive: true, force: true });
  }
  const list = join(copy, root, `src/games/list${ending}`);
  const lines = readFileSync(list, "utf8").split("\n");
  writeFileSync(list, lines.filter((line) => !gone.some((id) => line.includes(id))).join("\n"));
  return { copy, kept };
}

function expectEachToPlay({ copy, kept }) {
  // For each game, a trace in which the page plays the opponent's first move.
  const program = `
    import { GAME_IDS } from "./dist/src/games/built-in.js";
    import { bestMove, openGame } from "./dist/src/index.js";
    for (const id of GAME_IDS) {
      const game = openGame(id);
      const moves = game.isChance(game.start) ? ["r6"] : [];
      const move = await bestMove({ setup: id, moves }, { level: "easy" });
      console.log(["game " + id, ...moves.map((roll) => "moves " + roll), "1000 page " + move].join("\\n"));
    }`;
  writeFileSync(join(copy, "traces.js"), program);
  const traces = run(copy, ["traces.js"]);
  expect(traces.stderr).toBe("");
  const replayed = run(copy, ["dist/src/cli/main.js", "replay", "-", "--data", join(copy, "data")], traces.stdout);
  const lines = replayed.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([replayed.stderr, lines.map(({ moves }) => moves.length > 0)]).toEqual(["", kept.map(() => true)]);
}

test.each([0, 1])("with half %i of the games deleted, each of the others still plays", (half) => {
  expectEachToPlay(withoutHalf(half, ["dist/src", "dist/machines", "dist/hardware"], "dist", ".js"));
});

test.for([0, 1])(
  "with half %i of the games deleted from the source, the rest compile, print and play",
  { tags: ["long"], timeout: 600_000 },
  (half) => {
    const sources = ["src", "machines", "hardware", "bench", "scripts", "docs", "tsconfig.json", "vite.config.ts"];
    const smaller = withoutHalf(half, sources, "", ".ts");
    const steps = [
      "node_modules/typescript/bin/tsc",
      "node_modules/typescript/bin/tsc -p src/page",
      "node_modules/vite/bin/vite.js build",
      ...["sheets", "write-diagrams", "write-rule-pictures", "write-animation"].map(
        (name) => `dist/scripts/${name}.js`,
      ),
    ];
    for (const step of steps) {
      const { status, stdout, stderr } = run(smaller.copy, step.split(" "));
      expect(status, `${step}\n${stdout}${stderr}`).toBe(0);
    }
    expectEachToPlay(smaller);
  },
);
