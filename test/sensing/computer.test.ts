import { describe, expect, test } from "vitest";
import { CHASM, DAO_START, table } from "./support.js";

const allow = (...moves: string[]) => ({ type: "allow", moves }) as const;
const afterOpening = () => table("dao", { guidedSeats: [1] }).hand("-a1 200 +a3 1000");

describe("a person makes the computer's move", () => {
  test("only the allowed move is accepted", () => {
    const dao = afterOpening().tell(allow("d1-a1")).hand("-a4 200 +c4 999");
    expect([dao.moves, dao.view.forbidden]).toEqual(["a1-a3", ["c4"]]);
    expect(dao.hand("-c4 200 +a4 1000 -d1 200 +a1 300").moves).toBe("a1-a3 d1-a1");
  });

  test("the right piece on the wrong square may be carried on", () => {
    const dao = afterOpening().tell(allow("d1-a1"));
    expect(dao.hand("-d1 200 +d3 3000 -d3 200 +a1 300").moves).toBe("a1-a3 d1-a1");
  });

  test("the wrong push is put right", () => {
    const chasm = table("chasm", { ...CHASM, guidedSeats: [0] }).tell(allow("a1-b1"));
    expect(chasm.hand("-a1 20 -a2 150 +a2 20 +a3 999").view.state).toBe("wrong");
    chasm.hand("-a3 20 -a2 150 +a2 20 +a1 2000 -a1 20 -b1 150 +b1 20 +c1 800");
    expect([chasm.moves, chasm.run.withdrawn]).toEqual(["a1-b1", 0]);
  });

  test("a slow push over the edge is accepted without the wait for a knock", () => {
    const script = "-d3 300 -c3 2000 +d3 800";
    expect(table("chasm", CHASM).hand(script).moves).toBe("");
    const chasm = table("chasm", { ...CHASM, guidedSeats: [0] }).tell(allow("c3-d3"));
    expect(chasm.hand(script).moves).toBe("c3-d3");
  });

  test("a knock of just those pieces is taken for it only until the pusher is back", () => {
    const chasm = table("chasm", { ...CHASM, guidedSeats: [0] }).tell(allow("c3-d3"));
    expect(chasm.hand("-c3 40 -d3 900 +d3 2500 +c3 5000").moves).toBe("");
  });

  test("a move made before the computer has spoken is accepted once it is named", () => {
    const dao = afterOpening().hand("-d1 200 +a1 5000");
    expect(dao.moves).toBe("a1-a3");
    expect(dao.tell(allow("d1-a1")).hand("300").moves).toBe("a1-a3 d1-a1");
  });

  test("even if it takes the piece that has only just moved", () => {
    const damas = table("damas rules=english", { moves: "11-15 22-18", guidedSeats: [1] });
    expect(damas.hand("-e5 200 +c3 200 -d4 200 -c3 200 -b2 200 +d4 1000").moves).toBe("15x22");
    expect(damas.tell(allow("25x18")).hand("300").moves).toBe("15x22 25x18");
  });

  test("or was made while the link was down", () => {
    const dao = afterOpening().tell({ type: "lost" }).found(DAO_START.replace("d1", "a3")).hand("2000");
    expect(dao.moves).toBe("a1-a3");
    expect(dao.tell(allow("d1-a1")).hand("300").moves).toBe("a1-a3 d1-a1");
  });

  test("the person's own move stays open meanwhile, and the reply lapses with it", () => {
    const dao = afterOpening().tell(allow("a4-c4")).hand("-a3 200 +c1 1000");
    expect(dao.moves).toBe("a1-c1");
    expect(dao.hand("-a4 200 +c4 1000").moves).toBe("a1-c1");
  });

  test("the computer's move can be taken back but not changed", () => {
    const dao = afterOpening().tell(allow("d1-a1")).hand("-d1 200 +a1 1000 -a1 200 +d3 1000");
    expect([dao.moves, dao.view.forbidden]).toEqual(["a1-a3 d1-a1", ["d3"]]);
    expect(dao.hand("-d3 200 +d1 1000 -a3 200 +a1 1000").moves).toBe("");
  });

  test("and may then be made again", () => {
    const dao = afterOpening().tell(allow("d1-a1")).hand("-d1 200 +a1 2000 -a1 200 +d1 2000 -d1 200 +a1 300");
    expect(dao.moves).toBe("a1-a3 d1-a1");
  });

  test("its piece, held in thought and put back, stands whatever it would play now", () => {
    const mix = table("mix3", { guidedSeats: [0] })
      .tell(allow("a1"))
      .hand("+a1 2000 -a1 5000");
    expect(mix.tell(allow("b2")).hand("+a1 1000").moves).toBe("a1");
  });
});

describe("touch and move", () => {
  test("only the touched piece may move, until the limit is lifted", () => {
    const damas = table("damas rules=english").hand("-b6 100").tell(allow("9-13", "9-14"));
    expect(damas.hand("500 +b6 1000 -d6 200 +e5 999").view.forbidden).toEqual(["e5"]);
    expect(damas.tell({ type: "allow", moves: null }).hand("300").moves).toBe("10-15");
  });

  test("the limit does not bind the next player", () => {
    const damas = table("damas rules=english").hand("-b6 100").tell(allow("9-13", "9-14"));
    expect(damas.hand("+a5 1000 -g3 200 +h4 300").moves).toBe("9-13 24-20");
  });
});
