import type { GamePage } from "../../../web/page/games/game-page.js";

export default {
  sample: { moves: "" },
} satisfies GamePage;
