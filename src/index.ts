export * from "./kit/game.js";
export * from "./kit/match.js";
export * from "./kit/perft.js";
export * from "./kit/random.js";
export * from "./built-in.js";
export { PASS } from "./kit/typed-move.js";

export * from "./games/chasm/index.js";
export * from "./games/damas/index.js";
export * from "./games/dao/index.js";
export * from "./games/fullend/index.js";
export * from "./games/kudosu/index.js";
export * from "./games/ludo/index.js";
export * from "./games/mix3/index.js";
export * from "./games/quadrangle/index.js";
export * from "./games/quarto/index.js";
export * from "./games/trix/index.js";
