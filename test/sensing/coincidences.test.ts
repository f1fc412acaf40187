import { describe, expect, test } from "vitest";
import { CHASM, table } from "./support.js";

// Two things that happen close together, and could pass for one.

describe("while pieces are placed", () => {
  const mix = () => table("mix3", { moves: "c4 d1" }).hand("+a1 2000");

  test("the last piece but one, nudged just as the next lands far from it, keeps its place in the order", () => {
    expect(mix().hand("+c3 110 -a1 170 +a1 4000").moves).toBe("a1 c3");
  });

  test("the same piece, gone for long and then placed anew, was moved", () => {
    expect(mix().hand("+c3 60 -a1 2500 +a1 4000").moves).toBe("c3 a1");
  });

  test("a knock that begins with the last piece takes nothing back, however slowly they return", () => {
    const game = mix().hand("-a1 130 -c4 4000 +c4 4000 +a1 4000");
    expect([game.moves, game.run.withdrawn]).toEqual(["a1", 0]);
  });

  test("a piece that was taken back stays so, although another is later put on its square", () => {
    const game = mix().hand("+b2 2000 -b2 4000 -a1 4000 +b2 2000 +c2 2000 +a1 2000");
    expect(game.moves).toBe("b2 c2 a1");
  });
});

describe("with the tray", () => {
  test("a wood that went back to the tray is not the one placed next", () => {
    const kudosu = table("kudosu", { profile: "tray" });
    kudosu.hand("-tray7 900 +a4 2000 -a4 900 +tray7 2000 -tray0 900 +d2 2000 -tray10 900 +c3 2000 -tray7 900 +b1 2000");
    expect(kudosu.moves).toBe("Md2 Pc3 Rb1");
  });

  test("a piece that was given and put back is given later, not in its old turn", () => {
    const quarto = table("quarto", { profile: "tray" });
    quarto.hand("-tray1 2000 +tray1 2000 -tray8 700 +c4 200 -tray1 1800 +c2 2000");
    expect(quarto.moves).toBe("p8 c4 p1 c2");
  });
});

describe("in Chasm", () => {
  test("a push straight back is a reply, however soon it comes", () => {
    const chasm = table("chasm", { moves: "a1 b1 b2 a2 c3 d3 d4 c4" });
    chasm.hand("-a1 20 -b1 150 +c1 40 +b1 250 -b1 200 +a1 250 -c1 200 +b1 4000");
    expect(chasm.moves).toBe("a1-b1 c1-b1");
  });

  test("the first part of a push is not announced while the pusher is held in thought", () => {
    const chasm = table("chasm", { moves: `${CHASM.moves} b2-c2 a2-a3` });
    expect(chasm.hand("-c2 200 +c1 400 -c3 5000 +c2 4000").moves).toBe("c3-c2");
    expect(chasm.run.withdrawn).toBe(0);
  });
});

test("a change of mind beside an early lift and a weak magnet upsets nothing", () => {
  const dao = table("dao").hand("-a1 300 +a3 2000 -a3 90 -d1 20 -d4 40 +c1 10 +d4 300 +d3 2000");
  expect(dao.moves).toBe("a1-c1 d1-d3");
});

describe("a piece that is dragged, and so lands before it leaves", () => {
  test("is the one that leaves last, where the next player lifts a piece in between", () => {
    const trix = table("trix start=rows", { moves: "b1-b2" });
    expect(trix.hand("-c4 200 +b3 1000 +c3 45 -b2 55 -b3 460 +b3 4000").moves).toBe("c4-c3 b2-b3");
  });

  test("has not been knocked off, however long the piece that it pushes over the edge was away", () => {
    expect(table("chasm", CHASM).hand("-d3 4000 +d3 50 -c3 800").moves).toBe("c3-d3");
  });
});

test("two slides that rest on the same square on their way place no piece there", () => {
  const chasm = table("chasm players=4", { moves: "a4 a1 c3 b1 d2 c2" });
  chasm.hand("+d1 500 -d1 33 +d3 492 -d3 155 +d4 523 +d1 482 -d1 258 +d3 4000");
  expect(chasm.moves).toBe("d4 d3");
});
