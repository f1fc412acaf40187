import { describe, expect, it } from "vitest";
import { DamasBoard, damasRulesOf, matchAt, openGame, playMove } from "../../src/index.js";
import { Evaluator } from "../../src/games/damas/opponent/evaluator.js";
import { damasExpert } from "../../src/games/damas/opponent/expert.js";
import { effortOf, matchOf, playOut, randomMatch } from "./support.js";

const RULES = ["leaflet", "international", "english"];

/** By plain minimax: 1 or -1 where the seat to move wins or loses within `plies`, else 0. */
function forcedEnd(game, position, plies) {
  if (game.result(position) !== null) return -1;
  if (plies === 0) return 0;
  return Math.max(...game.legal(position).map((move) => 0 - forcedEnd(game, game.play(position, move), plies - 1)));
}

describe("the Damas search", () => {
  it("gives a man to take two", () => {
    const match = matchOf("damas rules=international fen=W:W32,38,42:B3,22,24");
    const { best, outlook } = damasExpert(match.game).solve(match, effortOf(30));
    expect({ best, outlook }).toEqual({ best: "32-28", outlook: "win" });
  });

  it.each([
    ["two short kings against one in the double corner", "english fen=B:WK32:BK1,K2"],
    ["three short kings against two", "english fen=B:WK32,K5:BK1,K2,K3"],
    ["four flying kings against one on the long diagonal", "leaflet fen=W:WK47,K48,K49,K50:BK5"],
  ])("wins with %s before the match is drawn", (_, options) => {
    const start = matchOf(`damas rules=${options}`);
    const experts = [damasExpert(start.game), damasExpert(start.game)];
    const end = playOut(start, (match, seat) => experts[seat].choose(match, effortOf(seat === 0 ? 150 : 15)));
    expect(end.outcome).toEqual({ winner: 0, reason: "rules" });
  });

  it("takes a draw by repetition when it is behind", () => {
    const match = matchOf("damas rules=english fen=B:WK32:BK1,K2,K3", "1-5 32-27 5-1 27-32 1-5 32-27 5-1");
    const move = damasExpert(match.game).choose(match, effortOf(20));
    expect(playMove(match, move).outcome).toEqual({ winner: null, reason: "repetition" });
  });

  it.each(RULES)("proves every short end of %s that minimax finds, and keeps the wins", (rules) => {
    const game = openGame(`damas rules=${rules}`);
    const expert = damasExpert(game);
    let proofs = 0;
    for (let seed = 0; seed < 6; seed++) {
      const end = randomMatch(game.setup.text, seed);
      for (const back of [1, 2, 3]) {
        const match = matchAt(end, end.ply - back);
        const truth = forcedEnd(game, match.position, 3);
        if (truth === 0) continue;
        const { best, value } = expert.solve(match, effortOf(50));
        expect(value).toBe(truth > 0 ? "win" : "loss");
        if (truth > 0) expect(forcedEnd(game, game.play(match.position, best), 2)).toBe(-1);
        proofs++;
      }
    }
    expect(proofs).toBeGreaterThan(5);
  });

  it("proves nothing in a dead draw", () => {
    const match = matchOf("damas fen=W:WK47:BK5");
    expect(damasExpert(match.game).solve(match, effortOf(50)).value).toBeNull();
  });
});

describe("the Damas evaluation", () => {
  it.each(RULES)("is the same for either seat in %s", (rules) => {
    const end = randomMatch(`damas rules=${rules}`, 1);
    const { game } = end;
    const { squares, white } = damasRulesOf(game.setup.options);
    const board = new DamasBoard(damasRulesOf(game.setup.options));
    const evaluator = new Evaluator(board);
    const evaluate = (position) => (board.load(position), evaluator.evaluate());
    for (let match = end.previous; match !== null; match = match.previous) {
      const turned = (seat) =>
        [...game.pieces(match.position)]
          .filter(([, piece]) => piece.seat === seat)
          .map(([square, { kind }]) => `${kind ? "K" : ""}${squares.length - squares.indexOf(square)}`);
      const fen = `${game.turn(match.position) === white ? "B" : "W"}:W${turned(1 - white)}:B${turned(white)}`;
      expect(evaluate(openGame(`damas rules=${rules} fen=${fen}`).start), fen).toBe(evaluate(match.position));
    }
  });
});
