import { expect, it } from "vitest";
import { GAME_IDS } from "../../src/index.js";

export function menuCases(open) {
  it("shows the ten games in turn, and stays when there is nothing to go back to", async () => {
    const rig = await open();
    await rig.tap(10);
    await rig.longHold();
    expect(rig.seen.menus).toEqual([...GAME_IDS, GAME_IDS[0]]);
    expect(rig.view().menu.step).toBe("game");
  });

  it("opens over a game on continue, take back, give up and the emblems", async () => {
    const rig = await open({ setup: "quadrangle" });
    await rig.make("a1");
    await rig.hold();
    const entries = [];
    for (let n = 0; n < 4; n++, await rig.tap()) entries.push(rig.view().menu.action ?? rig.view().menu.game);
    expect(entries).toEqual(["continue", "take-back", "give-up", "kudosu"]);
    await rig.longHold();
    await rig.make("b1");
    expect(rig.view()).toMatchObject({ menu: null, match: { moves: ["a1", "b1"] } });
  });

  it("leaves the old game whole in the history while the board is cleared for a fresh one", async () => {
    const rig = await open({ setup: "quadrangle" });
    await rig.make("a1 b1");
    const { id } = rig.shown();
    await rig.hold();
    await rig.work("-b1 3000 -a1 3000");
    await rig.pick("quadrangle");
    await rig.hold();
    expect(rig.shown().moves).toEqual([]);
    expect(rig.box.command({ type: "resume", id })).toBeNull();
    expect(rig.shown()).toMatchObject({ id, moves: ["a1", "b1"] });
  });

  it("does not take a piece left over from the last game for a move", async () => {
    const rig = await open({ board: ["c3"] });
    await rig.pick("mix3");
    await rig.hold();
    await rig.wait(3000);
    expect(rig.shown()).toMatchObject({ moves: [], hand: { take: ["c3"] } });
  });

  it("offers two people and the computer, and begins with that choice the next time", async () => {
    const rig = await open();
    await rig.pick("chasm");
    await rig.tap(7);
    expect(rig.view().menu.seats).toEqual(["human", "human", "perfect"]);
    await rig.hold();
    expect(rig.shown().setup).toBe("chasm players=3");
    expect(rig.opponent.prepared).toEqual(["chasm players=3"]);
    await rig.hold();
    await rig.pick("chasm");
    expect(rig.view().menu.seats).toEqual(["human", "human", "perfect"]);
  });

  it("sets the options, the coach and any seat behind more", async () => {
    const rig = await open();
    await rig.pick("dao");
    await rig.tap(4);
    expect(rig.view().menu.step).toBe("more");
    await rig.hold();
    await rig.tap();
    expect(rig.view().menu).toMatchObject({ name: "rules", value: "commercial", valueIndex: 1, valueCount: 2 });
    await rig.hold();
    await rig.longHold();
    expect(rig.view().menu).toMatchObject({ name: "rules", value: "commercial" });
    await rig.hold();
    await rig.tap();
    await rig.hold();
    await rig.tap(2);
    expect(rig.view().menu).toMatchObject({ step: "seat", seat: 0, seats: ["medium", "human"] });
    for (let holds = 0; holds < 3; holds++) await rig.hold();
    expect(rig.shown()).toMatchObject({ setup: "dao rules=commercial", seats: ["medium", "human"], coach: true });
  });

  it.each(GAME_IDS)("starts %s after every value behind more has been stepped through", async (id) => {
    const rig = await open();
    await rig.pick(id);
    while (rig.view().menu.step !== "more") await rig.tap();
    await rig.hold();
    while (rig.view().menu.step === "option") {
      const values = new Set();
      const { valueCount } = rig.view().menu;
      for (let n = 0; n < valueCount; n++, await rig.tap()) values.add(rig.view().menu.value);
      expect(values.size).toBe(valueCount);
      await rig.tap();
      await rig.hold();
    }
    while (rig.view().menu) await rig.hold();
    expect(rig.shown()).toMatchObject({ game: id, coach: true });
  });

  it("offers Damas on the squares even after a game of it on the page", async () => {
    const rig = await open({ setup: "damas rules=international" });
    expect(rig.shown().hand).toBeNull();
    await rig.hold();
    await rig.pick("damas");
    await rig.hold();
    expect(rig.shown().setup).toBe("damas rules=mini");
  });
}
