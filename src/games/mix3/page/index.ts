import type { GamePage } from "../../../web/page/games/game-page.js";
import type { Language } from "../../../words/message.js";
import { mix3Scores } from "../rules.js";

const SCORING: Readonly<Record<Language, Record<"rectangle" | "trio" | "pincer", string>>> = {
  en: { rectangle: "rectangles", trio: "trios", pincer: "pincers" },
  es: { rectangle: "rectángulos", trio: "tríos", pincer: "pinzas" },
};

export default {
  sample: { moves: "c1 a1 a2 b1 c2 d1 d2 b2 b3 a3 c3 d3 a4 b4 c4 d4" },
  piecesEach: 8,
  count: ({ code }, game, position) =>
    [0, 1].map((seat) => {
      const own = game.figures(position).filter((figure) => figure.seat === seat);
      const pointsFor = (kind: string): number =>
        own.reduce((sum, figure) => sum + (figure.kind === kind ? figure.points : 0), 0);
      return Object.entries(SCORING[code])
        .map(([kind, name]) => `${name} ${pointsFor(kind)}`)
        .join(", ");
    }),
  tally: (text, game, position, seat) => text.match.points(mix3Scores(game.figures(position))[seat]),
} satisfies GamePage;
