import { expect, test } from "vitest";
import { playOut, useChromium } from "./stage.js";

const { openTable } = useChromium({ scale: 1.5 });

test(
  "the table plays timed draughts on all of it, to an agreed draw, and then Chasm in its middle",
  { tags: ["long"] },
  async () => {
    const stage = await openTable(["--profile", "table"]);
    const { tab, box, begin, remote } = stage;
    await begin("damas rules=russian time=300+5");
    await playOut(stage, "c3-d4", (move) => tab.drag(...move.split("-")));
    expect(await tab.page.locator(".clock span").count()).toBe(2);
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.press("Offer a draw");
    await tab.says("offers a draw");
    await tab.press("Yes");
    await box.seen("position", ({ reason }) => reason === "agreed");

    await begin("chasm");
    await playOut(stage, "a1 b2", (square, ply) => tab.drag(`rack${8 * ply}`, square));
    expect(remote.view.occupied.toSorted()).toEqual(["c3", "d4"]);
  },
);
