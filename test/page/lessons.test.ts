import { expect, test } from "vitest";
import { useChromium } from "./stage.js";

const { openBox } = useChromium();

/** The page at one exercise of a lesson, with its pieces set up. */
async function exercise(game, number) {
  const { box, tab } = await openBox([game, "--lesson"]);
  for (let step = 1; step <= number; step++) {
    await box.seen("lesson", (event) => event.step === step && event.stage === "trying");
    await tab.isReady();
    if (step < number) await tab.press("Skip");
  }
  const judged = () => box.seen("lesson", ({ step, stage }) => step === number && /solved|retrying/.test(stage));
  return { tab, judged };
}

test("a tap on the right square moves the piece that stands on a wrong one", { tags: ["long"] }, async () => {
  const { tab, judged } = await exercise("chasm", 1);
  await tab.tap("d1");
  await tab.says("You already have a piece in that row or column.");
  await tab.tap("d4");
  expect((await judged()).stage).toBe("solved");
});

test("a chain of jumps may be tapped landing by landing", { tags: ["long"] }, async () => {
  const { tab, judged } = await exercise("trix", 3);
  await tab.tap("c1", "a1", "c3");
  expect((await judged()).stage).toBe("solved");
});
