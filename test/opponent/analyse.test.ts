import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { CASILLA } from "../../bench/casilla-process.js";
import { openGame } from "../../src/index.js";
import { analyseLine } from "../../src/opponent/analysis.js";
import { casilla } from "../support/processes.js";
import { expertFor, matchOf } from "./support.js";

function analyse(words, input) {
  const { stdout, stderr, status } = casilla(["analyse", ...words.split(" ")], input);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return stdout.split("\n").slice(0, -1);
}

function linesOf(name) {
  return readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");
}

async function solved(setup, line) {
  return analyseLine(openGame(setup), line, await expertFor(setup, { patient: true }));
}

describe("analyse", () => {
  it("prints a line for each line, whatever is wrong with one", () => {
    const [start, wrong, end, over] = analyse("quadrangle", "\na1 a1\na1 d4 b1 d3 a2 c4 b2\na1 d4 b1 d3 a2 c4 b2 c3\n");
    expect(start).toMatch(/^\{"turn":0,"legal":\["a1",("[a-d][1-4]",?){15}\],"result":null\}$/);
    expect(JSON.parse(wrong)).toEqual({
      error: expect.stringMatching(/^Move 2: "a1" is not a legal move; .* b1 c1/),
      rule: "square-taken",
    });
    expect(end).toBe('{"legal":[],"result":{"winner":0}}');
    expect(JSON.parse(over)).toEqual({ error: expect.stringContaining("the game is over"), rule: "game-over" });
  });

  it("reads a byte-order mark, CRLF, capitals, stray spaces and a last line with no end", () => {
    const clean = analyse("damas rules=english", "\n11-15 22-18 15x22\n9-13\n");
    expect(analyse("DAMAS Rules=English", "\uFEFF\r\n 11 - 15\t22-18  15 X 22 \r\n 9-13")).toEqual(clean);
    expect(clean.map((line) => JSON.parse(line).turn)).toEqual([0, 1, 1]);
  });

  it("answers a line before the input ends", async () => {
    const child = spawn(process.execPath, [CASILLA, "analyse", "mix3"]);
    onTestFinished(() => void child.stdin.end());
    child.stdin.write("c1 a1 a2 b1 c2 d1 d2 b2 b3 a3 c3 d3 a4 b4 c4 d4\n");
    expect(String(await once(child.stdout, "data"))).toBe('{"legal":[],"result":{"winner":1,"scores":[9,11]}}\n');
  });

  it("refuses an unknown game or option in one line", () => {
    expect(casilla(["analyse", "chess"])).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*kudosu.*\n$/) });
    expect(casilla(["analyse", "chasm", "players=5"])).toMatchObject({ status: 1, stdout: "" });
  });

  it("gives room in Fullend", () => {
    const [open, full] = analyse("fullend box=25x25", "\n12.5, 12.5, 0, FLAT\n");
    expect(JSON.parse(open)).toEqual({ turn: 0, room: expect.stringMatching(/,(flat|standing)$/), result: null });
    expect(full).toBe('{"room":null,"result":{"winner":0}}');
  });

  it("plays on past a repetition", async () => {
    const shuffle = "a2-a3 d3-d2 a3-a2 d2-d3 ".repeat(3);
    expect(matchOf("trix", shuffle).outcome?.reason).toBe("repetition");
    expect(await solved("trix", shuffle)).toEqual(await solved("trix", ""));
  });

  it("agrees with the recorded positions on the turn, the result and the number of moves", () => {
    for (const { setup, moves, legal, turn, result } of linesOf("positions.jsonl").map((line) => JSON.parse(line))) {
      const analysis = analyseLine(openGame(setup), moves, null);
      expect(analysis, `${setup}: ${moves}`).toEqual({ turn, result, legal: expect.any(Array) });
      expect(analysis.legal).toHaveLength(legal.length);
    }
  });
});

describe("analyse --solve", () => {
  it("gives the recorded values and one of the best moves", () => {
    const rows = linesOf("values.tsv")
      .slice(1)
      .map((row) => row.split("\t"));
    for (const setup of new Set(rows.map(([setup]) => setup))) {
      const cases = rows.filter(([each]) => each === setup);
      const answers = analyse(`${setup} --solve`, cases.map(([, moves]) => `${moves}\n`).join(""));
      cases.forEach(([, moves, value, best], index) => {
        const expected = { value, best: expect.toBeOneOf(best.split(" ")) };
        expect(JSON.parse(answers[index]), `${setup}: ${moves}`).toMatchObject(expected);
      });
    }
  });

  it("gives a move but no value where nothing is proven", async () => {
    const { value, best, legal } = await solved("damas", "");
    expect(value).toBeNull();
    expect(legal).toContain(best);
  });

  it.each([
    ["quadrangle", "", 11],
    ["kudosu", "", 16],
    ["quarto", "p0 a1 p1 b1 p2 c1 p15 d3 p14 a4 p3", 1],
  ])("gives the distance to the end of %s, and a line that gets there", async (setup, moves, most) => {
    const { value, best, plies, line, turn, score } = await solved(setup, moves);
    const { outcome, ply } = matchOf(setup, `${moves} ${line.join(" ")}`);
    expect([line[0], line.length, score]).toEqual([best, plies, undefined]);
    expect(plies).toBeLessThanOrEqual(most);
    expect([ply - matchOf(setup, moves).ply, outcome.winner === turn]).toEqual([plies, value === "win"]);
  });

  it("gives a draw no distance, and an estimate a score", async () => {
    expect(Object.keys(await solved("dao", ""))).toEqual(["turn", "legal", "result", "value", "best", "line"]);
    const [answer] = analyse("damas rules=english fen=B:W21-32:B1-8 --solve --time 0.1", "\n");
    expect(JSON.parse(answer).score).toBeLessThan(-2);
  });

  it("gives neither at a roll or after the end", async () => {
    expect(await solved("ludo", "")).toMatchObject({ value: null, best: null });
    expect(await solved("quadrangle", "a1 d4 b1 d3 a2 c4 b2")).toMatchObject({ value: null, best: null });
  });
});
