import { lead, type Progress } from "../../../opponent/estimates.js";
import { seeing } from "../../../opponent/lookahead.js";
import { type SolvedOpponent, tabledOpponent } from "../../../opponent/solved/opponents.js";
import { cellOf, holds, numbersIn } from "../cells.js";
import { DAMAS_RULE_NAMES, type DamasPosition, damasRulesOf } from "../rules.js";
import { endgamesName, makeEndgames } from "./endgames.js";
import { damasExpert, shallowPlayer } from "./expert.js";
import { miniDamasModel } from "./mini-model.js";

/** In men. */
const DAMAS_KING = 2;
/** In men: what a man gains on its whole way to the crowning row. */
const DAMAS_ADVANCE = 0.3;

const damasMaterial: Progress<DamasPosition> = (game, { pieces, kings }, seat) => {
  const { white, size } = damasRulesOf(game.setup.options);
  let men = 0;
  for (const place of numbersIn(pieces[seat], size)) {
    const row = Math.floor((place - 1) / (size / 2));
    const wayGone = (white === seat ? size - 1 - row : row) / size;
    men += holds(kings[0], kings[1], cellOf(place, size)) ? DAMAS_KING : 1 + DAMAS_ADVANCE * wayGone;
  }
  return men;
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
        step7: shallowPlayer(rules, { depth: 4, whim: 10 }),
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
