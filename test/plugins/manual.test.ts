import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.js";
import { casilla, scratchDirectory } from "../support/processes.js";

const [, GAME] = /```js\n([^]*?)```/.exec(readFileSync(packagePath("docs/adding-a-game.md"), "utf8"));

test("the manual's game is counted, solved, explained, read from a trace, imported and exported", () => {
  const data = scratchDirectory();
  mkdirSync(join(data, "games"));
  writeFileSync(join(data, "games", "row.js"), GAME);
  const run = (args: string, input?: string) => casilla([...args.split(" "), "--data", data], input).stdout;
  const lines = (text: string) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  expect(run("perft row --depth 3")).toBe(`${16 * 15 * 14}\n`);
  expect(lines(run("analyse row --solve", "a1 b1 c1\na1 a1\n"))).toMatchObject([
    { value: "win", best: "d1" },
    { rule: "square-taken" },
  ]);
  const moves = ["a1", "b1", "c1", "d1"];
  const trace = ["game row", ...moves.map((square, ply) => `${2000 * (ply + 1)} +${square}`)].join("\n");
  expect(lines(run("replay -", trace))).toMatchObject([{ moves }]);
  expect(lines(run("import -", `game row\nmoves ${moves.join(" ")}`))).toMatchObject([{ setup: "row", moves }]);
  expect(run("export")).toContain("result winner 1 rules");
});

test("faulty plug-ins are each named in one line, and the rest play on", () => {
  const data = scratchDirectory();
  const files = {
    "cut.js": GAME.slice(0, -9),
    "row.js": GAME,
    "taken.js": GAME.replace('"row"', '"dao"'),
    "throws.js": GAME.replace('"row"', '"throws"').replace("({ turn }) => turn", "({ no }) => no.turn"),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(data, name), text);
  const plugins = Object.keys(files).flatMap((name) => ["--plugin", join(data, name)]);
  const { stdout, stderr } = casilla(["perft", "row", "--depth", "1", "--data", data, ...plugins]);
  const named = [/cut\.js was not loaded/, /taken\.js .* already taken by Dao/, /throws\.js .* failed in turn/];
  expect([stdout, stderr.trim().split("\n")]).toEqual(["16\n", named.map((line) => expect.stringMatching(line))]);
});
