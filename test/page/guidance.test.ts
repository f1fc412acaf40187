import { describe, expect, test } from "vitest";
import { pick, seededRandom } from "../../src/core/random.js";
import { GAME_IDS } from "../../src/games/built-in.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { loadGames } from "../../src/page-kit/games/known-games.js";
import { TEXTS } from "../../src/page-kit/text.js";
import { guidanceOf, warningsOf } from "../../src/page/text/guidance.js";
import { importGames } from "../../src/records/exchange/import.js";
import { openRig } from "../support/box-rig.js";
import { scratchDirectory } from "../support/processes.js";

const { en, es } = TEXTS;
await loadGames(BUILT_IN_GAMES);

async function firstReports(file) {
  for await (const reports of importGames(scratchDirectory(), BUILT_IN_GAMES, Buffer.from(file), { writers: 1 }))
    return reports;
}

function said(rig, text = en) {
  const { headline, sentence } = guidanceOf(text, rig.view());
  return `${headline} | ${sentence}`;
}

describe("the sentence", () => {
  test("follows a hand through set-up, a lift, a wrong square and a move", async () => {
    const rig = await openRig({ setup: "dao", board: ["b1"] });
    expect(said(rig)).toMatch(/^Set up the pieces \| Take the pieces that blink white: b1\. Put .* and 2 more\.$/);
    await rig.obey();
    expect(said(rig)).toBe("Amber to play | The bright pieces can move. Lift one to see where.");
    await rig.work("-a1 300");
    expect(said(rig)).toContain("where the piece from a1 may go");
    await rig.work("+a2 1500");
    expect(said(rig)).toContain(`That is not allowed | ${rig.shown().hand.reason.message.message}`);
    await rig.work("-a2 200 +a3 1500");
    expect(said(rig, es)).toMatch(/^Juega Azul/);
  });

  test("sends a piece home from another wood's slot", async () => {
    const rig = await openRig({ setup: "kudosu", profile: "tray" });
    await rig.obey();
    await rig.work("-tray0 800 +a1 2000 -tray9 800 +c3 2000 -tray1 1500 +tray0 1500");
    expect(said(rig)).toMatch(/wrong place in the tray\. Take .*: slot 0\. Put .*: slot 1\.$/);
  });

  test("tells the computer's thinking from its move", async () => {
    const rig = await openRig({ setup: "quadrangle", seats: ["easy", "human"] });
    await rig.wait(1000);
    expect(said(rig)).toMatch(/^The computer is thinking/);
    await rig.answer("reply", "c2");
    expect(said(rig)).toBe("The computer plays c2 | Make the move: put the piece on the pulsing light.");
  });

  test("names a lost link, which beside a game on the page is only a warning", async () => {
    const [onBoard, onPage] = [await openRig({ setup: "dao" }), await openRig({ setup: "damas" })];
    for (const rig of [onBoard, onPage]) rig.faults.begin();
    expect(said(onBoard)).toMatch(/^The bridge is unplugged \| ./);
    expect(said(onPage)).toMatch(/^Amber to play/);
    expect(warningsOf(es, onPage.view())).toEqual([expect.stringMatching(/^El puente está desenchufado\. ./)]);
  });

  test("does not call it a draw when one of three gives up", async () => {
    const rig = await openRig({ setup: "chasm players=3" });
    rig.box.command({ type: "give-up" });
    expect(said(rig)).toMatch(/^No winner \| The game was given up\./);
  });

  test("names the computer that thinks, where it has a name", async () => {
    const rig = await openRig();
    rig.box.command({
      type: "start",
      setup: "quadrangle",
      seats: ["easy", "medium"],
      names: ["Hal", "Eva"],
      coach: false,
    });
    await rig.wait(1000);
    expect(said(rig)).toMatch(/^Hal is thinking/);
  });

  test("says who ran out of time, and why a game was won", async () => {
    const [timed, dao] = [await openRig({ setup: "damas clock=10" }), await openRig({ setup: "dao" })];
    await timed.wait(10_000);
    expect(said(timed)).toMatch(/^Blue wins \| Amber ran out of time\./);
    await dao.obey();
    await dao.make("a1-a3 c2-d2 d4-d3 b3-b4 b2-b3");
    expect(said(dao)).toMatch(/^Amber wins \| Amber holds a whole line\./);
  });

  test("of an import's error names no flag of the command line", async () => {
    const [{ error }] = await firstReports("1. 11-15 11-15 *");
    expect(error.message).toContain("--rules");
    expect(en.say(error)).toMatch(/no GameType.*name its rules\.$/);
  });

  test("has Spanish for the refusals that a player meets", async () => {
    const [rig, ludo] = [await openRig({ setup: "damas" }), await openRig({ setup: "ludo" })];
    const refusals = [
      rig.box.command({ type: "take-back" }),
      rig.box.command({ type: "act" }),
      rig.box.command({ type: "yes" }),
      rig.box.command({ type: "name", kind: "M", square: null }),
      rig.box.command({ type: "move", move: "37-32", ply: 5 }),
      ludo.box.command({ type: "hint" }),
      rig.box.command({ type: "give-up" }) ?? rig.box.command({ type: "hint" }),
    ];
    for (const refusal of refusals) expect(es.say(refusal)).not.toBe(refusal.message);
  });

  test.each(GAME_IDS.flatMap((setup) => ["basic", "tray"].map((profile) => [setup, profile])))(
    "is whole, and in both languages, whatever is done in %s on the %s profile",
    async (setup, profile) => {
      const rig = await openRig({ setup, profile });
      const random = seededRandom(3);
      const sensors = ["a1", "b2", "c3", "d1", ...(profile === "tray" ? ["tray0", "tray9"] : [])];
      const flip = (sensor) => rig.work(`${rig.view().occupied.includes(sensor) ? "-" : "+"}${sensor} 700`);
      await rig.obey();
      for (let step = 0; step < 60; step++) {
        await pick(random, [rig.tap, rig.tap, rig.hold, () => flip(pick(random, sensors)), () => flip("a1")])();
        for (const text of [en, es]) expect(said(rig, text)).toMatch(/^(?!.*(undefined|null|NaN)).+ \| .+\.$/);
        expect(said(rig, es)).not.toBe(said(rig));
      }
    },
  );
});
