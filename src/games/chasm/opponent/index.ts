import type { Move } from "../../../kit/game.js";
import type { PlainPosition } from "../../../kit/grid-game.js";
import { cellsHeldBy } from "../../../kit/grid.js";
import { lead, own, type Progress } from "../../../opponent/estimates.js";
import { seeing } from "../../../opponent/lookahead.js";
import { tabledOpponent } from "../../../opponent/solved/opponents.js";
import type { ChasmPosition } from "../rules.js";
import { chasmModel } from "./model.js";
import { chasmExpert } from "./search.js";

const chasmPiecesShed: Progress<PlainPosition> = (_, { cells }, seat) => -cellsHeldBy(cells, seat).length;

/** In pieces shed: having a piece on the edge, with another of one's own lined up to push it off. */
const CHASM_POISED = 0.5;

/** For a player who also sets up the next push. */
const chasmPoise: Progress<ChasmPosition> = (game, position, seat) => {
  const shed = chasmPiecesShed(game, position, seat);
  const toPush = { ...position, turn: seat, unplaced: 0 };
  const sheds = (move: Move): boolean => chasmPiecesShed(game, game.play(toPush, move), seat) > shed;
  return shed + (game.legal(toPush).some(sheds) ? CHASM_POISED : 0);
};

export default tabledOpponent({
  setups: ["chasm players=2", "chasm players=3", "chasm players=4"],
  levels: ({ seats }) => ({
    easy: seeing(1, { estimate: own(chasmPiecesShed) }),
    // With more seats, taking them all for enemies for a whole round makes every move look lost.
    medium:
      seats === 2
        ? seeing(4, { estimate: lead(chasmPiecesShed), heedsReplies: 0.9 })
        : seeing(2, { estimate: own(chasmPoise), blur: 0.2 }),
  }),
  modelOf: ({ options }) => (options.players === "2" ? chasmModel() : null),
  expert: chasmExpert,
});
