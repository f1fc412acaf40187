import { describe, expect, test } from "vitest";
import { matchOf, table } from "./support.js";

const name = (kind: string | null) => ({ type: "name", kind }) as const;
const withTray = (setup: string, moves = "", guidedSeats: number[] = []) =>
  table(setup, { profile: "tray", moves, guidedSeats });

describe("Kudosu with the tray", () => {
  test("either of a wood's slots names the piece", () => {
    const kudosu = withTray("kudosu").hand("-tray5 100");
    expect(kudosu.view).toMatchObject({ state: "moving", held: { seat: 0, kind: "Z" } });
    expect(kudosu.hand("+a1 1000 -tray8 500 +d1 1000 -tray1 500 +c2 300").moves).toBe("Za1 Md1 Zc2");
  });

  test("a piece put back, into either slot, is forgotten", () => {
    const kudosu = withTray("kudosu", "Za1 Md1").hand("-tray5 2000 +tray1 500");
    expect(kudosu.view).toMatchObject({ state: "steady", held: null });
    expect(kudosu.hand("-tray2 500 +b1 300").moves).toBe("Pb1");
  });

  test("the other seat's piece is refused, in the hand and on the board", () => {
    const kudosu = withTray("kudosu").hand("-tray8 999");
    expect(kudosu.view).toMatchObject({ state: "wrong", forbidden: ["tray8"], held: null });
    expect(kudosu.hand("+a1 999").view).toMatchObject({ forbidden: ["a1", "tray8"], question: null });
    expect(kudosu.hand("-a1 500 +tray8 500 -tray0 500 +a1 300").moves).toBe("Ma1");
  });

  test("but the next player may pick one early", () => {
    const kudosu = withTray("kudosu").hand("-tray0 300 -tray9 2000");
    expect(kudosu.view.forbidden).toEqual([]);
    expect(kudosu.hand("+a1 1000 +b1 300").moves).toBe("Ma1 Zb1");
  });

  test("a square that is illegal for that wood is refused", () => {
    const kudosu = withTray("kudosu", "Ma1").hand("-tray8 500 +a3 999");
    expect([kudosu.moves, kudosu.view.forbidden, kudosu.offered]).toEqual(["", ["a3"], []]);
    expect(kudosu.hand("-a3 300 +b3 300").moves).toBe("Mb3");
  });

  test("a piece that left no slot is asked about, and its wood is still read afterwards", () => {
    const kudosu = withTray("kudosu").hand("+a1 999");
    expect([kudosu.moves, kudosu.view.question?.about, kudosu.view.forbidden]).toEqual(["", "piece", []]);
    kudosu.choose("Pa1").hand("1000 -tray8 500 +d1 1000 -tray2 500 +c2 300");
    expect(kudosu.moves).toBe("Pa1 Md1 Pc2");
  });

  test("with two woods in hand the button chooses", () => {
    const kudosu = withTray("kudosu").hand("-tray0 500 -tray1 500 +a1 999");
    expect([kudosu.view.question?.about, kudosu.offered.toSorted()]).toEqual(["piece", ["Ma1", "Za1"]]);
    expect(kudosu.hand("+tray0 500").moves).toBe("Za1");
  });

  test("the placed piece may be exchanged for another wood", () => {
    const kudosu = withTray("kudosu").hand("-tray0 500 +a1 2000 -tray1 500 -a1 300 +a1 500 +tray0 1000");
    expect(kudosu.moves).toBe("Za1");
  });

  test("a piece that lay in the wrong slot leaves no complaint once it is renamed", () => {
    const kudosu = withTray("kudosu").hand("-tray0 500 +a1 2000");
    kudosu.tell({ type: "match", match: matchOf("kudosu", "Za1") }).hand("2000");
    expect(kudosu.view).toMatchObject({ state: "steady", put: [], forbidden: [] });
    expect(kudosu.hand("-tray8 500 +b1 300").allMoves).toBe("Za1 Mb1");
  });

  test("a piece put back into another wood's slot is sent home, and the move made meanwhile then counts", () => {
    const kudosu = withTray("kudosu").hand("-tray0 800 +a1 2000 -tray9 800 +c3 2000 -tray1 1500 +tray0 600");
    expect(kudosu.view.state).toBe("moving");
    const misfiled = { state: "wrong", take: ["tray0"], put: [{ sensor: "tray1" }], reason: { rule: "wrong-slot" } };
    expect(kudosu.hand("100").view).toMatchObject(misfiled);
    expect(kudosu.hand("-tray2 800 +d4 3000").view).toMatchObject(misfiled);
    expect(kudosu.hand("-tray0 600 +tray1 1000").moves).toBe("Ma1 Zc3 Pd4");
    expect(kudosu.view.state).toBe("steady");
  });

  test("a placed piece that is exchanged for a wood that may not stand there is asked back", () => {
    const kudosu = withTray("kudosu").hand("-tray0 800 +a1 2000 -tray9 800 +a3 2000");
    kudosu.hand("-tray8 300 -a3 500 +tray9 300 +a3 4000");
    expect(kudosu.view).toMatchObject({ take: ["a3"], put: [{ sensor: "a3", piece: { kind: "Z" } }] });
    expect(kudosu.hand("-a3 300 +tray8 300 -tray9 300 +a3 4000").view.state).toBe("steady");
    expect(kudosu.moves).toBe("Ma1 Za3");
  });

  test("a slot that sticks can be played on without", () => {
    const kudosu = withTray("kudosu").hand("-tray0 800 +a1 2000 +tray0 21000").insist().insist();
    expect(kudosu.view.suspect).toBe("tray0");
    expect(kudosu.tell({ type: "ignore", sensor: "tray0" }).hand("-tray9 800 +c3 1000").moves).toBe("Ma1 Zc3");
  });

  test("the computer's wood must be the one that it chose", () => {
    const kudosu = withTray("kudosu", "", [0]).tell({ type: "allow", moves: ["Pb2"] });
    expect(kudosu.hand("-tray0 500 +b2 999").moves).toBe("");
    expect(kudosu.hand("-b2 500 +tray0 500 -tray6 500 +b2 300").moves).toBe("Pb2");
  });
});

describe("Quarto with the tray", () => {
  test("lifting a slot gives the piece once it has settled", () => {
    const quarto = withTray("quarto").hand("-tray7 400 +tray7 1000 -tray5 499");
    expect([quarto.moves, quarto.view.pending]).toEqual(["", "p5"]);
    expect(quarto.hand("1").view.held?.kind).toBe("p5");
    expect([quarto.hand("1000 +a1 300").moves, quarto.run.withdrawn]).toEqual(["p5 a1", 0]);
  });

  test("putting it back or picking another revises the give", () => {
    expect(withTray("quarto").hand("-tray5 2000 +tray5 500").moves).toBe("");
    expect(withTray("quarto").hand("-tray5 2000 -tray6 2000 +tray5 500").moves).toBe("p6");
  });

  test("a piece may be given and placed in one breath, and the next picked before that", () => {
    expect(withTray("quarto").hand("-tray5 200 +a1 300").moves).toBe("p5 a1");
    expect(withTray("quarto").hand("-tray5 200 -tray6 200 +a1 500").moves).toBe("p5 a1 p6");
  });

  test("the placed piece may be moved after the next is given", () => {
    expect(withTray("quarto").hand("-tray5 900 +a1 900 -tray6 900 -a1 200 +b1 500").moves).toBe("p5 b1 p6");
  });

  test("a piece given from the page is asked for, and no other will do", () => {
    const quarto = withTray("quarto")
      .tell({ type: "match", match: matchOf("quarto", "p5") })
      .hand("2000");
    expect([quarto.allMoves, quarto.view.take]).toEqual(["p5", ["tray5"]]);
    expect(quarto.hand("-tray6 500 +a1 999").view.forbidden).toEqual(["a1", "tray6"]);
    expect(quarto.hand("-a1 300 +tray6 500 -tray5 500 +a1 300").allMoves).toBe("p5 a1");
  });

  test("a give taken back from the page is not made again by the empty slot", () => {
    const quarto = withTray("quarto")
      .hand("-tray5 2000")
      .tell({ type: "match", match: matchOf("quarto") });
    expect([quarto.hand("2000").allMoves, quarto.toPut]).toEqual(["", ["tray5"]]);
  });

  test("a given piece that is put down in a played piece's slot is asked out again", () => {
    const quarto = withTray("quarto").hand("-tray4 1500 +a2 2000 -tray8 2000 +tray4 1000");
    expect(quarto.view).toMatchObject({ state: "wrong", take: ["tray4"], put: [], reason: { rule: "wrong-slot" } });
    expect(quarto.hand("-tray4 500 +c4 1000").moves).toBe("p4 a2 p8 c4");
  });

  test("the computer's give is made by lifting its slot", () => {
    const quarto = withTray("quarto", "", [0]).tell({ type: "allow", moves: ["p9"] });
    expect(quarto.hand("-tray5 999").view.forbidden).toEqual(["tray5"]);
    expect(quarto.hand("+tray5 500 -tray9 500").moves).toBe("p9");
  });
});

describe("without a tray", () => {
  test("a name serves for one piece, wherever it ends up", () => {
    const kudosu = table("kudosu").tell(name("R"));
    expect(kudosu.view.held).toEqual({ seat: 0, kind: "R" });
    expect(kudosu.hand("+a1 1000 -a1 200 +b1 1000 +c3 1000").moves).toBe("Rb1");
    expect(kudosu.offered).toEqual(["Mc3", "Zc3", "Pc3", "Rc3"]);
  });

  test("an unnamed piece is asked about even where only one wood fits", () => {
    const kudosu = table("kudosu", { moves: "Ma1 Zb1 Pc1" }).hand("+d1 5000");
    expect([kudosu.moves, kudosu.view.question?.about, kudosu.offered]).toEqual(["", "piece", ["Rd1"]]);
  });

  test("a name may come after the piece, or be forgotten", () => {
    expect(table("kudosu").hand("+a1 2000").tell(name("Z")).hand("300").moves).toBe("Za1");
    expect(table("kudosu").tell(name("Z")).tell(name(null)).hand("+a1 2000").moves).toBe("");
  });

  test("two unnamed pieces are asked about in the order of their placing", () => {
    const kudosu = table("kudosu").hand("+d4 1500 +a1 1000").choose("Md4").hand("1000");
    expect(kudosu.choose("Za1").moves).toBe("Md4 Za1");
  });

  test("a named wood is refused where it may not stand", () => {
    const kudosu = table("kudosu", { moves: "Ma1" }).tell(name("M")).hand("+b1 999");
    expect([kudosu.view.forbidden, kudosu.offered]).toEqual([["b1"], []]);
  });

  test("a piece placed on a square that was taken back is asked about again", () => {
    const kudosu = table("kudosu").tell(name("M")).hand("+a1 2000 -a1 5000 +a1 1000");
    expect([kudosu.moves, kudosu.offered.length]).toEqual(["", 4]);
  });

  test("a Quarto piece placed before any was given is asked about, give and all", () => {
    const quarto = table("quarto", { moves: "p0 a1" }).hand("+b1 1000");
    expect(quarto.offered).toHaveLength(15);
    expect(quarto.choose("p7 b1").moves).toBe("p7 b1");
  });

  test("a give that arrives while the hand is moving does not interrupt it", () => {
    const quarto = table("quarto")
      .hand("+a1 100")
      .tell({ type: "match", match: matchOf("quarto", "p3") });
    expect(quarto.hand("100 -a1 50 +a2 300").allMoves).toBe("p3 a2");
  });

  test("taking a Quarto piece back leaves it given", () => {
    expect(table("quarto", { moves: "p0 a1 p1 b1 p2" }).hand("-b1 3000").allMoves).toBe("p0 a1 p1");
  });
});
