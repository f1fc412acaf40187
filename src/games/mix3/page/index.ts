import type { GamePage } from "../../../web/page/games/game-page.js";
import { mix3Scores } from "../rules.js";

export default {
  sample: { moves: "c1 a1 a2 b1 c2 d1 d2 b2 b3 a3 c3 d3 a4 b4 c4 d4" },
  piecesEach: 8,
  tally: (text, game, position, seat) => text.match.points(mix3Scores(game.figures(position))[seat]),
} satisfies GamePage;
