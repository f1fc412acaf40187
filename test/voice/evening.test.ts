import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openRig } from "../support/box-rig.js";

/** A game that a beginner might win against `easy`: their moves and the computer's, in turn. */
const GAME = "c2 a2 a1 c3 d4 b4 b3 d1 b3-a3 b4-b3 c2-c3 b3-a3 c3-c4 a2-a1 c4-d4".split(" ");

/** Lines of Markdown: what the family does in italics, and after it all that the box says. */
async function firstEvening(language) {
  const rig = await openRig({ learns: true, voice: { language } });
  const lines = [];
  let heard = 0;
  async function does(what, act = () => undefined) {
    await act();
    await rig.wait(800);
    const said = rig.seen.said.slice(heard).join(" ");
    heard = rig.seen.said.length;
    if (said) lines.push(`- *${what}* ${said}`);
  }
  const exercise = async (move) => {
    await rig.play(move);
    await rig.reach("solved", "finished");
  };
  const setUp = async () => {
    await rig.wait(4500);
    await rig.reach("trying");
  };

  await does("Switch on.");
  await does("Tap.", rig.tap);
  await does("Tap.", rig.tap);
  await does("Tap.", rig.tap);
  await does("Hold.", rig.hold);
  await does("A piece on the green light.", () => rig.work("+a4 0"));
  await does("Set up.", () => rig.work("-a4 1000").then(rig.obey));
  await does("A piece in the wrong row.", () => rig.work("+d1 1500"));
  await does("The right square.", () => rig.work("-d1 300").then(() => exercise("d4")));
  await does("Set up.", setUp);
  await does("A push.", () => exercise("a1-b1"));
  await does("Wait.", setUp);
  await does("Over the edge.", () => exercise("b2-b1"));
  await does("Set up.", setUp);
  await does("The win.", () => exercise("c4-d4"));
  await does("Wait.", () => rig.wait(8000));
  await does("Hold.", rig.hold);
  await does("Clear the board.", rig.obey);
  for (const [ply, move] of GAME.entries()) {
    if (ply === 8) await does("Think for long.", () => rig.wait(10_000));
    if (ply % 2 === 1) await does(`${GAME[ply - 1]}.`, () => rig.answer("reply", move));
    await rig.make(move);
  }
  await does(`${GAME.at(-1)}.`);
  await does("Tap.", rig.tap);
  return lines;
}

it("docs/playing.md has all that the box says on a first evening", async () => {
  const lines = await firstEvening("en");
  expect(readFileSync("docs/playing.md", "utf8")).toContain(lines.join("\n"));
});

it("says nothing in English on a Spanish evening", async () => {
  const [english, spanish] = [await firstEvening("en"), await firstEvening("es")];
  expect(spanish).toHaveLength(english.length);
  expect(spanish.map((line) => line.split("* ")[1]).join(" ")).not.toMatch(/\b(the|you|to|and|piece)\b/i);
});
