import type { Square } from "../../../contracts/board.js";
import { lead, type Progress, sum } from "../../../opponent/estimates.js";
import { seeing } from "../../../opponent/lookahead.js";
import { type SolvedOpponent, tabledOpponent } from "../../../opponent/solved/opponents.js";
import { DAMAS_RULE_NAMES, damasRulesOf } from "../rules.js";
import { endgamesName, makeEndgames } from "./endgames.js";
import { damasExpert, shallowPlayer } from "./expert.js";
import { miniDamasModel } from "./mini-model.js";

/** In men. */
const DAMAS_KING = 2;
/** In men: what a man gains on its whole way to the crowning row. */
const DAMAS_ADVANCE = 0.3;

const damasMaterial: Progress<unknown> = (game, position, seat) => {
  const held = [...game.pieces(position)].filter(([, piece]) => piece.seat === seat);
  const { white, squares, size } = damasRulesOf(game.setup.options);
  const rowOf = (square: Square): number => Math.floor(squares.indexOf(square) / (size / 2));
  const wayGone = (square: Square): number => (white === seat ? size - 1 - rowOf(square) : rowOf(square)) / size;
  return sum(held.map(([square, { kind }]) => (kind === "king" ? DAMAS_KING : 1 + DAMAS_ADVANCE * wayGone(square))));
};

const solved = tabledOpponent({
  setups: DAMAS_RULE_NAMES.map((name) => (name === "leaflet" ? "damas" : `damas rules=${name}`)),
  levels({ setup, size }) {
    const rules = damasRulesOf(setup.options);
    return {
      easy: seeing(2, { estimate: lead(damasMaterial), heedsReplies: 0.8, blur: 0.2 }),
      medium: seeing(4, { estimate: lead(damasMaterial), blur: 0.1 }),
      // One move in three by `medium` would lose the game, so these steps have searches of their own.
      ...(size > 4 && {
        step6: shallowPlayer(rules, { depth: 2, whim: 40 }),
        step7: shallowPlayer(rules, { depth: 6, whim: 10 }),
      }),
    };
  },
  modelOf: ({ options }) => (options.rules === "mini" ? miniDamasModel() : null),
  expert: ({ setup }) => damasExpert(damasRulesOf(setup.options)),
});

export default {
  ...solved,
  tables(setup) {
    const rules = damasRulesOf(setup.options);
    return rules.name === "mini" ? solved.tables(setup) : new Map([[endgamesName(rules), () => makeEndgames(rules)]]);
  },
} satisfies SolvedOpponent;
