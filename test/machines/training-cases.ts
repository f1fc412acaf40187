import { expect, it } from "vitest";

export function trainingCases(open) {
  it("a lesson goes on by itself, shows the move to one who waits, and keeps its set-up from being taken back", async () => {
    const rig = await open({ training: { kind: "lesson", game: "quadrangle", name: "" } });
    await rig.play("c3");
    await rig.wait(5000);
    await rig.reach("trying");
    expect(rig.view()).toMatchObject({ training: { step: 2 }, match: { suggestion: null } });
    await rig.work("-d2 4000");
    expect(rig.shown()).toMatchObject({ moves: { length: 6 }, hand: { put: [{ sensor: "d2" }] } });
    await rig.work("+d2 5000");
    expect(rig.shown().suggestion).toMatchObject({ move: "c2" });
    await rig.play("a4");
    await rig.reach("trying");
    for (const move of ["c2", "a2", "b3"]) {
      await rig.reach("trying");
      await rig.play(move);
      await rig.reach("solved", "finished");
    }
    await rig.reach("finished");
    await rig.wait(9000);
    expect(rig.view()).toMatchObject({ match: null, menu: { game: "quadrangle", seats: ["human", "easy"] } });
    expect(rig.seen.trace).toBe("");
  });

  it("an exercise asks for a piece of the wrong colour to be changed, although its sensor cannot tell", async () => {
    const rig = await open({ training: { kind: "lesson", game: "quadrangle", name: "" } });
    await rig.play("d4");
    await rig.wait(5000);
    await rig.work("+a1 100 +b1 100 +c4 100 +c1 100 +d2 2000");
    expect(rig.shown().hand).toMatchObject({ state: "setting-up", take: ["d4"] });
  });

  it("puzzles begin at the learner's grade, stay there after a hint, and get easier when one is skipped", async () => {
    const rig = await open({ learns: true });
    rig.seen.learned.push({ grade: 2 });
    await rig.pick("dao");
    await rig.pick("puzzle");
    await rig.reach("trying");
    await rig.tap();
    const { move } = rig.shown().suggestion;
    const { game, position } = rig.match();
    await rig.play(game.legal(position).find((other) => other !== move));
    await rig.reach("trying");
    for (let plies = 0; plies < 3; plies++) {
      await rig.reach("trying", "defending");
      await rig.tap();
      await rig.make(rig.shown().suggestion.move);
    }
    await rig.reach("solved");
    await rig.reach("trying");
    expect(rig.view().training.step).toBe(2);
    await rig.hold();
    await rig.pick("skip");
    await rig.reach("trying");
    expect(rig.view().training.step).toBe(1);
  });
}
