import { expect, it } from "vitest";
import { journalsIn, scratch, watchedStore } from "../records/support.js";

export function pageCases(open) {
  it("a test of the sensors makes no move and takes no press, even where a piece is left standing", async () => {
    const rig = await open({ setup: "quadrangle" });
    await rig.make("a1");
    rig.box.command({ type: "wiring", on: true });
    await rig.work("+b2 1500 +c3 1500 -c3 1500");
    await rig.hold();
    expect([rig.view().menu, rig.lit()]).toEqual([null, ["a1", "b2"]]);
    rig.box.command({ type: "wiring", on: false });
    await rig.wait(5000);
    expect([rig.moves(), rig.shown().hand.take]).toEqual([["a1"], ["b2"]]);
  });

  it("Wiring stops the clock, outlasts the LED test, and ends at a long hold or a move", async () => {
    const rig = await open({ setup: "damas clock=30" });
    rig.box.command({ type: "wiring", on: true });
    for (const on of [true, false]) rig.box.command({ type: "led-test", on });
    await rig.wait(60_000);
    expect(rig.view()).toMatchObject({ wiring: true, match: { outcome: null } });
    await rig.longHold();
    expect(rig.view()).toMatchObject({ wiring: false, menu: null, match: { clock: { deadline: expect.any(Number) } } });
    rig.box.command({ type: "wiring", on: true });
    expect(rig.box.command({ type: "move", move: "37-32", ply: 0 })).toBeNull();
    expect(rig.view().wiring).toBe(false);
  });

  it.each([
    ["an illegal move", "dao", "a1-a3", "-a4 200 +b4 2000"],
    [
      "a push that has yet to settle",
      "chasm players=2",
      "a1 b1 c2 d2 b3 a3 d4 c4 c2-d2",
      "1500 -b1 25 -a1 160 +a1 200",
    ],
  ])("a take-back after %s undoes that alone", async (_, setup, moves, slip) => {
    const rig = await open({ setup });
    await rig.obey();
    await rig.make(moves);
    await rig.work(slip);
    expect(rig.box.command({ type: "take-back" })).toBeNull();
    await rig.wait(5000);
    await rig.obey();
    expect([rig.moves().join(" "), rig.shown().hand.state]).toEqual([moves, "steady"]);
    rig.box.command({ type: "take-back" });
    await rig.wait(1);
    expect(rig.moves()).toEqual(moves.split(" ").slice(0, -1));
  });

  it("a piece touched on the page must move", async () => {
    const rig = await open({ setup: "damas touch=true" });
    rig.box.command({ type: "touch", square: "c3" });
    expect(rig.shown().allowed.toSorted()).toEqual(["37-31", "37-32"]);
    expect(rig.box.command({ type: "move", move: "39-34", ply: 0 })).not.toBeNull();
  });

  it("resuming an imported match, or trying again, leaves the original as it was", async () => {
    const dataDir = scratch();
    const journals = journalsIn(dataDir);
    const [{ id }] = await journals.import(Buffer.from('game quadrangle\nname 0 "Ana"\nname 1 "Bea"\nmoves a1 b2 c3'));
    const original = await journals.read(id);
    const rig = await open({ store: (await watchedStore(dataDir)).store });
    rig.box.command({ type: "resume", id });
    rig.box.command({ type: "move", move: "d4", ply: 3 });
    const copy = rig.shown().id;
    rig.box.command({ type: "resume", id: copy, again: { keep: 1, add: ["b1"], seats: ["human", "easy"] } });
    await rig.store.close();
    expect(rig.shown()).toMatchObject({ moves: ["a1", "b1"], names: ["Ana", ""] });
    expect((await journals.list(0, 9)).records.map(({ moves }) => moves.join())).toEqual([
      "a1,b1",
      "a1,b2,c3,d4",
      "a1,b2,c3",
    ]);
    expect(await journals.read(id)).toEqual(original);
  });

  it("brightness and dimming change at once", async () => {
    const rig = await open({ setup: "quadrangle" });
    const bright = Math.max(...rig.box.lights());
    await rig.box.changeSettings({ leds: { brightness: 10, dimAfterSeconds: 5 } });
    await rig.wait(1);
    expect(Math.max(...rig.box.lights())).toBeLessThan(bright);
    await rig.wait(5000);
    expect(rig.view().dimmed).toBe(true);
  });
}
