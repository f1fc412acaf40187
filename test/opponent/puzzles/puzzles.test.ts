import { expect, it } from "vitest";
import { playMove, replayMatch } from "../../../src/core/match.js";
import { seededRandom } from "../../../src/core/random.js";
import { openGame } from "../../../src/games/built-in.js";
import { PuzzleMaker } from "../../../src/opponent/puzzles/puzzle-maker.js";
import { openRig } from "../../support/box-rig.js";
import { casilla } from "../../support/processes.js";

/** A search of its own, through the rules alone: can `seat` win before its turn begins more than `turns` times more? */
function checker(game, seat) {
  const memo = new Map();
  const after = (position, move, turns) => {
    const next = game.play(position, move);
    const result = game.result(next);
    if (result) return result.winner === seat;
    const left = game.turn(position) === seat && game.turn(next) !== seat ? turns - 1 : turns;
    if (left === 0) return false;
    const key = `${left} ${game.key(next)}`;
    if (!memo.has(key)) {
      memo.set(
        key,
        game.legal(next)[game.turn(next) === seat ? "some" : "every"]((reply) => after(next, reply, left)),
      );
    }
    return memo.get(key);
  };
  return (position, turns) => game.legal(position).filter((move) => after(position, move, turns));
}

function expectSound({ setup, moves, answers, winIn }) {
  const { game, position, outcome } = replayMatch(openGame(setup), moves).value;
  const winning = checker(game, game.turn(position));
  expect(outcome).toBeNull();
  expect(winning(position, winIn), moves.join(" ")).toEqual(answers);
  if (winIn > 1) expect(winning(position, winIn - 1), moves.join(" ")).toEqual([]);
  expect([1, 2]).toContain(answers.length);
}

/** How many are asked for at each grade. The hard ones are slow to find and slower to check. */
const COUNTS = {
  kudosu: [70, 50, 8, 2],
  quadrangle: [70, 50, 8, 2],
  mix3: [0, 60, 30, 10],
  chasm: [70, 60, 20, 5],
  trix: [78, 41, 1, 0],
  quarto: [80, 36, 4, 0],
  dao: [70, 60, 20, 5],
  "damas rules=mini": [5, 3, 0, 0],
  "damas rules=english": [40, 30, 10, 2],
};

it("the puzzles that are checked below number a thousand", () => {
  expect(
    Object.values(COUNTS)
      .flat()
      .reduce((a, b) => a + b),
  ).toBe(1000);
});

function expectAllSound(setup, counts) {
  const maker = new PuzzleMaker(openGame(setup), seededRandom(1), () => false);
  const puzzles = counts.flatMap((count, index) => Array.from({ length: count }, () => maker.nearest(index + 1)));
  puzzles.forEach(expectSound);
  expect(puzzles.filter(({ winIn }) => winIn > 1).length).toBeGreaterThanOrEqual(counts[1]);
  expect(new Set(puzzles.map(({ moves }) => moves.join())).size).toBe(puzzles.length);
}

it.each(Object.entries(COUNTS))(
  "the puzzles of %s have exactly their answers, and no quicker win",
  { tags: ["long"] },
  expectAllSound,
);

it.each(Object.entries(COUNTS))("so have the first few of %s", (setup, counts) =>
  expectAllSound(
    setup,
    counts.map((count) => Math.round(count / 10)),
  ),
);

it("prints the same puzzles for the same seed, of a plug-in too, and says which games have none", () => {
  const args = ["puzzle", "three", "--plugin", "docs/examples/three.js", "--count", "3", "--seed", "4"];
  const { stdout, status } = casilla(args);
  const puzzles = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([status, puzzles.length, Object.keys(puzzles[0])]).toEqual([0, 3, ["setup", "moves", "answers", "winIn"]]);
  expect(casilla(args).stdout).toBe(stdout);
  expect(casilla(["puzzle", "ludo"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Ludo has no puzzles"),
  });
  expect(casilla(["puzzle", "dao", "--count", "many"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("whole number"),
  });
});

/** Plays right moves, and the defence's moves for it, until the puzzle is solved. Gives the number of turns. */
async function solve(rig) {
  const { game } = rig.match();
  const seat = game.turn(rig.match().position);
  for (let turns = 1; ;) {
    await rig.reach("trying", "defending", "solved");
    const { stage, winIn } = rig.view().training;
    if (stage === "solved") return turns;
    const before = rig.match();
    const move = stage === "trying" ? checker(game, seat)(before.position, winIn)[0] : rig.shown().suggestion.move;
    if (stage === "defending" && game.turn(playMove(before, move).position) === seat) turns++;
    await (stage === "trying" ? rig.play(move) : rig.make(move));
  }
}

it.each([
  ["en", "chasm", /^That does not win/],
  ["es", "quadrangle", /^Así no ganas/],
])(
  "in %s, a puzzle of %s at each grade is solved through the firmware, and a wrong try refuted",
  { tags: ["long"] },
  async (language, game, wrong) => {
    const rig = await openRig({ training: { kind: "puzzle", game, name: "" }, voice: { language }, firmware: true });
    for (const grade of [1, 2, 3, 4]) {
      await rig.reach("trying");
      expect(rig.view().training).toMatchObject({ step: grade, winIn: grade });
      if (grade === 4) {
        const { game: rules, position, ply } = rig.match();
        const answers = checker(rules, rules.turn(position))(position, grade);
        await rig.play(rules.legal(position).find((move) => !answers.includes(move)));
        await rig.reach("refuting");
        expect(rig.shown().suggestion).toMatchObject({ kind: "reply" });
        expect(rig.seen.said).toContainEqual(expect.stringMatching(wrong));
        await rig.reach("trying");
        await rig.tap();
        expect(rig.match().ply).toBe(ply);
        expect(answers).toContain(rig.shown().suggestion.move);
      }
      expect(await solve(rig)).toBe(grade);
      await rig.tap();
    }
    expect(rig.seen.learned.map(({ grade }) => grade)).toEqual([1, 2, 3, 4]);
    await rig.box.stop();
  },
);

it.each(["kudosu", "mix3", "trix", "quarto", "dao", "damas"])("a puzzle of %s is solved on the wood", async (game) => {
  const rig = await openRig({ training: { kind: "puzzle", game, name: "" } });
  for (let puzzles = 0; puzzles < 2; puzzles++) {
    await rig.reach("trying");
    const { step } = rig.view().training;
    expect(await solve(rig)).toBe(step);
    await rig.tap();
  }
});
