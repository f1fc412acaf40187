import { expect, it } from "vitest";

export function computerCases(open) {
  const againstComputer = (setup, more = {}) => open({ setup, seats: ["human", "medium"], ...more });

  it("counts a reply only once a hand has made it, and no tap hides it", async () => {
    const rig = await againstComputer("quadrangle");
    await rig.make("a1");
    expect(rig.shown().thinking).toBe(true);
    expect(rig.opponent.asked).toMatchObject([{ level: "medium", line: { setup: "quadrangle", moves: ["a1"] } }]);
    await rig.answer("reply", "c3");
    await rig.tap();
    await rig.wait(10_000);
    expect(rig.shown()).toMatchObject({ moves: ["a1"], suggestion: { move: "c3", kind: "reply" } });
    await rig.make("c3");
    expect(rig.shown()).toMatchObject({ moves: ["a1", "c3"], suggestion: null });
  });

  it("refuses the wrong move for the computer, and keeps the reply through the menu", async () => {
    const rig = await againstComputer("quadrangle");
    await rig.make("a1");
    await rig.answer("reply", "c3");
    await rig.hold();
    await rig.pick("continue");
    await rig.work("+c2 2000");
    expect(rig.shown()).toMatchObject({ moves: ["a1"], hand: { state: "wrong" } });
    await rig.work("-c2 300 +c3 2000");
    expect(rig.moves()).toEqual(["a1", "c3"]);
    expect(rig.opponent.asked).toEqual([]);
  });

  it("lets one move and one reply stand after a slide that rests on each square", async () => {
    const rig = await againstComputer("quadrangle");
    await rig.work("+a1 500");
    const [stale] = rig.opponent.asked;
    await rig.work("-a1 40 +b1 500 -b1 40 +c1 1500");
    stale.resolve("d4");
    expect(stale.signal.aborted).toBe(true);
    expect(rig.opponent.asked).toMatchObject([{ line: { moves: ["c1"] } }]);
    await rig.answer("reply", "b3");
    await rig.make("b3");
    expect(rig.store.current().moves).toEqual(["c1", "b3"]);
  });

  it("takes back the reply together with the move before it", async () => {
    const rig = await againstComputer("quadrangle");
    await rig.make("a1");
    await rig.answer("reply", "c3");
    await rig.make("c3");
    rig.box.command({ type: "take-back" });
    expect(rig.shown()).toMatchObject({ moves: [], turn: 0 });
  });

  it("plays a reply by itself where no hand is needed, but not behind the menu", async () => {
    const rig = await againstComputer("damas");
    rig.box.command({ type: "move", move: "36-31", ply: 0 });
    await rig.hold();
    await rig.wait(5000);
    expect(rig.opponent.asked).toEqual([]);
    await rig.pick("continue");
    await rig.answer("reply", "11-16");
    await rig.wait(1000);
    expect(rig.moves()).toEqual(["36-31", "11-16"]);
  });

  it.each(["basic", "tray"])("gives and places Quarto pieces on %s", async (profile) => {
    const rig = await open({ setup: "quarto", seats: ["easy", "human"], profile });
    await rig.answer("reply", "p3");
    await rig.make("p3");
    await rig.make("a1");
    await (profile === "tray" ? rig.make("p9") : rig.choose("p9"));
    await rig.answer("reply", "b2");
    await rig.make("b2");
    expect(rig.moves()).toEqual(["p3", "a1", "p9", "b2"]);
  });

  it.each(["basic", "tray"])("places its Kudosu wood on %s without a question", async (profile) => {
    const rig = await open({ setup: "kudosu", seats: ["easy", "human"], profile });
    await rig.answer("reply", "Pb2");
    await rig.make("Pb2");
    expect(rig.moves()).toEqual(["Pb2"]);
  });

  it("says so when the thinking fails, and tries again", async () => {
    const rig = await open({ setup: "mix3", seats: ["perfect", "human"] });
    await rig.answer("reply", new Error("out of memory"));
    expect(rig.view().notices).toMatchObject([
      { source: "opponent", message: expect.stringContaining("out of memory") },
    ]);
    await rig.wait(2000);
    await rig.answer("reply", "a1");
    expect(rig.view()).toMatchObject({ notices: [], match: { suggestion: { move: "a1" } } });
  });

  it("starts no worker for people until a tap asks for a hint, which binds nobody", async () => {
    const rig = await open({ setup: "mix3" });
    expect([...rig.opponent.prepared, ...rig.opponent.asked]).toEqual([]);
    await rig.tap();
    expect(rig.opponent.asked).toMatchObject([{ level: "perfect" }]);
    await rig.answer("reply", "b2");
    expect(rig.shown().suggestion).toMatchObject({ move: "b2", kind: "hint" });
    await rig.make("d1");
    expect(rig.shown()).toMatchObject({ moves: ["d1"], suggestion: null });
  });

  it("marks each turn's moves while the coach is on", async () => {
    const rig = await open({ setup: "mix3" });
    rig.box.command({ type: "coach", on: true });
    await rig.answer("marks", { a1: "draw" });
    expect(rig.shown().marks).toEqual({ a1: "draw" });
    await rig.make("a1");
    expect(rig.shown().marks).toBeNull();
    expect(rig.opponent.asked).toMatchObject([{ kind: "marks", line: { moves: ["a1"] } }]);
    expect(rig.store.current().coach).toBe(true);
  });

  it("shows the loser's move that lost, not the winner's slip", async () => {
    const rig = await open({ setup: "quadrangle", coach: true });
    await rig.make("a1 c1 a2 c2 b1 d4 b2");
    const sound = { before: "draw", after: "draw", better: null };
    const slip = (better) => ({ before: "draw", after: "loss", better, mistake: "loses" });
    await rig.answer("review", [sound, sound, sound, slip("b2"), slip("d1"), sound, sound]);
    expect(rig.shown().lesson).toEqual({ ply: 3, played: "c2", better: "b2" });
  });
}
