import { seeing } from "../../../opponent/lookahead.js";
import { solvedOpponent } from "../../../opponent/solved/opponents.js";
import { BOOK_NAME } from "./book.js";
import { QuartoSolver } from "./solver.js";
import type { Quarto } from "./turns.js";

export default solvedOpponent({
  setups: ["quarto"],
  levels: () => ({ easy: seeing(2, { spotsWins: 0.35, heedsReplies: 0.05 }), medium: seeing(3) }),
  solverOf: (game) => new QuartoSolver(game as Quarto),
  tables: () => new Map([[BOOK_NAME, async () => (await import("./book-making.js")).makeBook()]]),
});
