import { darkSquares } from "../../../contracts/board.js";
import { type GamePage, piecesLeft } from "../../../web/page/games/game-page.js";

export default {
  sample: { moves: "37-32 11-17 38-33 14-19" },
  format: { name: "PDN", id: "pdn", option: "rules" },
  carving: ({ seat, kind }, { setup }) => ({
    // The dark pieces move first under all rules but the international ones.
    timber: (seat === 0) === (setup.options.rules === "international") ? "maple" : "padouk",
    radius: 37,
    ...(kind === "king" ? { height: 18, top: "crown" } : { top: "rings" }),
  }),
  numberedSquares: ({ size }) => darkSquares(size),
  tally: piecesLeft,
} satisfies GamePage;
