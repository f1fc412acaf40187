import { spawnSync } from "node:child_process";
import { existsSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.js";
import { CHASM, scratch, watchedStore } from "./support.js";

function casilla(args: string[], input = "") {
  const run = spawnSync(process.execPath, [packagePath("dist/src/cli/main.js"), ...args], { input, encoding: "utf8" });
  return {
    ...run,
    reports: () =>
      run.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

test("import prints a line for each game and goes on, beside a running box; export gives them back", async () => {
  const data = scratch();
  await (await watchedStore(data)).store.begin(CHASM).append();
  const file = join(scratch(), "games.txt");
  writeFileSync(file, "11-15 22-18 15x22 *\n11-15 22-18 9-13 *\n9-14 *\n");
  const first = casilla(["import", file, "--rules", "english", "--data", data]);
  expect(first.reports()).toEqual([
    { game: 1, id: expect.stringMatching(/^2-/), setup: "damas rules=english", moves: ["11-15", "22-18", "15x22"] },
    { game: 2, error: '"9-13" is not a legal move; the legal moves are 15x22.', ply: 3 },
    { game: 3, id: expect.stringMatching(/^4-/), setup: "damas rules=english", moves: ["9-14"] },
  ]);
  expect([first.status, first.stderr]).toEqual([
    1,
    expect.stringMatching(/^casilla: 1 of 3 games .*Game 2, ply 3: .*\n$/),
  ]);

  const pdn = casilla(["export", "--format", "PDN", "--data", data]).stdout;
  const again = casilla(["import", "-", "--data", scratch()], pdn);
  expect([again.status, again.reports().map(({ moves }) => moves)]).toEqual([
    0,
    [["11-15", "22-18", "15x22"], ["9-14"]],
  ]);
  expect(casilla(["export", "1", "--data", data]).stdout).toContain("game chasm players=2\n");
});

test("bad input gets one line and a non-zero exit, and makes no data directory", () => {
  const data = join(scratch(), "data");
  const huge = join(scratch(), "huge.pdn");
  writeFileSync(huge, "");
  truncateSync(huge, 3e9);
  const cases: [string[], RegExp][] = [
    [["import", huge], /limit of 20 MB/],
    [["import", `${huge}.absent`], /Cannot read .*no such file/],
    [["export", "7"], /no match "7"/],
    [["export", "--format", "csv"], /text, pdn/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = casilla([...args, "--data", data]);
    expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringMatching(message)]]);
  }
  expect(existsSync(data)).toBe(false);
});

test("export says so when there is nothing to write", () => {
  expect(casilla(["export", "--data", scratch()])).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("holds no matches"),
  });
});

test("an export that the disk takes only in part is an error", () => {
  const data = scratch();
  casilla(["import", "-", "--data", data], `game trix\nmoves ${"a2-a3 d3-d2 a3-a2 d2-d3 ".repeat(200)}`);
  const command = [process.execPath, packagePath("dist/src/cli/main.js"), "export", "--data", data];
  const run = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@" > all.txt', "sh", ...command], { cwd: scratch() });
  expect([run.status, String(run.stderr)]).toEqual([1, expect.stringMatching(/standard output: the disk is full/)]);
});
