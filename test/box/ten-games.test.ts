import { describe, expect, it } from "vitest";
import { movesOf, playWithPasses, startMatch } from "../../src/core/match.js";
import { pick, seededRandom } from "../../src/core/random.js";
import { GAME_IDS, openGame } from "../../src/games/built-in.js";
import { openRig } from "../support/box-rig.js";
import { replayAll } from "../support/replay.js";

/** The shortest of some random games that the rules end. */
function shortGame(setup, tries = 200) {
  const random = seededRandom(7);
  let best = null;
  for (let n = 0; n < tries; n++) {
    let match = startMatch(openGame(setup));
    while (!match.outcome && match.ply < (best?.ply ?? 2000)) {
      match = playWithPasses(match, pick(random, match.game.legal(match.position)));
    }
    if (match.outcome?.reason === "rules") best = match;
  }
  return best;
}

async function playOut(rig, planned) {
  for (const move of movesOf(planned).filter((move) => move !== "pass")) {
    const { phase, question } = rig.shown();
    if (phase === "rolling") {
      rig.rolls.push(Number(move.slice(1)));
      await rig.tap();
    } else if (phase === "choosing") {
      const { square } = rig.match().game.motion(rig.match().position, move);
      await rig.work(`-${square} 120 +${square} 20`);
    } else if (phase === "giving" && question) {
      await rig.choose(move);
    } else {
      if (phase === "naming") await rig.choose(move[0]);
      await rig.make(move);
    }
  }
}

async function chooseWithButton(id, profile, rolls = []) {
  const rig = await openRig({ firmware: true, profile, rolls });
  await rig.pick(id);
  expect(rig.view().menu).toMatchObject({ step: "seats", game: id });
  await rig.hold();
  await rig.obey();
  return rig;
}

async function expectResult(rig, planned) {
  expect(rig.moves()).toEqual(movesOf(planned));
  expect(rig.shown()).toMatchObject({ phase: "over", outcome: planned.outcome });
  expect(rig.store.current()).toMatchObject({ moves: movesOf(planned), outcome: planned.outcome });
  expect(rig.lit()).not.toEqual([]);
  expect(replayAll(rig.seen.trace)[0]).toMatchObject({
    moves: movesOf(planned),
    error: undefined,
  });
  await rig.box.stop();
}

describe("chosen with the button and played through the firmware", () => {
  const onSquares = GAME_IDS.filter((id) => id !== "fullend" && id !== "ludo");
  it.each([...onSquares.map((id) => [id, "tray"]), ["kudosu", "basic"], ["quarto", "basic"]])(
    "%s on %s",
    async (id, profile) => {
      const rig = await chooseWithButton(id, profile);
      expect(rig.shown().setup).toBe(id === "damas" ? "damas rules=mini" : openGame(id).setup.text);
      const planned = shortGame(rig.shown().setup, id === "trix" ? 3000 : 200);
      await playOut(rig, planned);
      await expectResult(rig, planned);
    },
  );

  it.each([3, 4])("chasm for %i", { tags: ["long"] }, async (players) => {
    const rig = await openRig({ firmware: true });
    await rig.pick("chasm");
    while (rig.view().menu.seats?.length !== players) await rig.tap();
    await rig.hold();
    const planned = shortGame(`chasm players=${players}`);
    await playOut(rig, planned);
    await expectResult(rig, planned);
  });

  it("ludo", { tags: ["long"] }, async () => {
    const rig = await chooseWithButton("ludo", "basic", [6, 2]);
    await rig.work("+a1 +b1 +c1 +d1 +a2 +b2 +c2 +d2 200");
    await rig.tap(2);
    await rig.wait(3000);
    const planned = shortGame("ludo", 30);
    await playOut(rig, planned);
    await expectResult(rig, planned);
  });

  it("fullend, with the box keeping the turn", async () => {
    const rig = await chooseWithButton("fullend", "basic");
    await rig.tap(5);
    expect(rig.shown()).toMatchObject({ phase: "keeping", turn: 1 });
    await rig.hold();
    await expectResult(rig, { ...rig.match(), outcome: { winner: 0, reason: "gave-up" } });
  });

  it("the leaflet's Damas on the draughts profile, which starts straight into it", async () => {
    const rig = await openRig({ firmware: true, profile: "draughts" });
    expect(rig.shown()).toMatchObject({ setup: "damas", hand: { state: "setting-up" } });
    await rig.obey();
    const planned = shortGame("damas", 60);
    await playOut(rig, planned);
    await expectResult(rig, planned);
  });
});
