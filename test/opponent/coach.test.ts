import { describe, expect, it } from "vitest";
import { GAME_IDS, matchAt, movesOf, playMove } from "../../src/index.js";
import { markMoves, reviewMatch } from "../../src/opponent/coach.js";
import { expertFor } from "../../src/opponent/experts.js";
import { solverFor } from "../../src/opponent/solved/index.js";
import { effortOf, matchOf, randomMatch } from "./support.js";

const marks = (match) => markMoves(expertFor(match.game), match, effortOf(Infinity));
const review = (match) => reviewMatch(expertFor(match.game), match, [], effortOf(Infinity));

const SHUFFLE = "a2-a3 d3-d2 a3-a2 d2-d3";

describe("marks", () => {
  it.each(["kudosu", "mix3", "chasm", "dao", "damas rules=mini"])("are the solver's values in %s", (setup) => {
    const end = randomMatch(setup, 1);
    const match = matchAt(end, end.ply - 3);
    const values = solverFor(match.game).moves(match.position);
    expect(marks(match)).toEqual(Object.fromEntries(values.map(({ move, value }) => [move, value])));
  });

  it("call a move that ends the match by repetition a draw, even where the position is won", () => {
    const match = matchOf("damas rules=english fen=B:WK32:BK1,K2,K3", "1-5 32-27 5-1 27-32 1-5 32-27 5-1");
    expect(marks(match)["27-32"]).toBe("draw");
  });

  it("leave out what is not proven", () => {
    expect(marks(matchOf("damas"))).toEqual({});
    expect(marks(matchOf("ludo"))).toEqual({});
  });
});

describe("a review", () => {
  it.each(["kudosu", "quadrangle", "mix3", "chasm", "dao"])("of %s names a better move for every slip", (setup) => {
    const end = randomMatch(setup, 2);
    const solver = solverFor(end.game);
    const verdicts = review(end);
    movesOf(end).forEach((played, ply) => {
      const { position } = matchAt(end, ply);
      const valueOf = (move) => solver.moves(position).find((each) => each.move === move).value;
      const { before, after, better } = verdicts[ply];
      expect([before, after]).toEqual([solver.value(position), valueOf(played)]);
      expect(better && valueOf(better)).toBe(before === after ? null : before);
    });
    expect(verdicts.some(({ better }) => better !== null)).toBe(true);
  });

  it("follows Quarto's two plies in a turn", () => {
    const verdicts = review(matchOf("quarto", "p3 a3 p5 b3 p2 c4 p11 d1 p9 c1 p7 c3 p1 d3"));
    expect(verdicts.at(-1)).toEqual({ before: "win", after: "win", better: null });
    expect(verdicts.at(-2).after).toBe("loss");
  });

  it("finds the move that dropped a man in Damas, without claiming a proof", () => {
    const verdicts = review(matchOf("damas rules=english fen=B:W23,29,30,31,32:B1,2,3,4,14", "14-18 23x14"));
    expect(verdicts.map(({ better }) => better !== null)).toEqual([true, false]);
    expect(verdicts[0]).toMatchObject({ before: null, after: null });
  });

  it("goes on past a repetition in an imported match", () => {
    const verdicts = review(matchOf("trix", `${SHUFFLE} ${SHUFFLE} ${SHUFFLE} b1-b2`));
    expect(verdicts).toHaveLength(13);
    expect(verdicts.slice(8, 12)).toEqual(verdicts.slice(0, 4));
  });

  it("is the same when it is stopped and taken up again", () => {
    const end = randomMatch("mix3", 3);
    const expert = expertFor(end.game);
    const part = reviewMatch(expert, end, [], effortOf(5));
    expect(part.length).toBeOneOf([1, 2, 3, 4, 5]);
    expect(reviewMatch(expert, end, part, effortOf(Infinity))).toEqual(review(end));
  });

  it.each(GAME_IDS)("of %s is empty before the first move", (id) => {
    expect(review(matchOf(id))).toEqual([]);
  });

  it("has a verdict for each roll of Ludo and each real piece of Fullend", () => {
    const unproven = { before: null, after: null, better: null };
    expect(review(matchOf("ludo", "r2 r6 m1"))).toEqual([unproven, unproven, unproven]);
    expect(review(playMove(matchOf("fullend", "lid"), "lid")).at(-1)).toEqual(unproven);
  });
});
