import {
  ALL_SQUARES,
  type Bitboard,
  COLUMNS,
  countBits,
  ROWS,
  singles,
  STRAIGHTS,
} from "../../../opponent/solved/bitboard.js";
import type { Model, State } from "../../../opponent/solved/model.js";
import { LOST, WON } from "../../../opponent/solved/score.js";
import { extraOf, leastImage, mineOf, pack, sidesOf, theirsOf } from "../../../opponent/solved/sides.js";

const PUSHING = 0;
const PLACING = 1;
const ALL_PIECES = 8;
const LINES = [...ROWS, ...COLUMNS];

function placings(mine: Bitboard, theirs: Bitboard): State[] {
  const free = ALL_SQUARES & ~(mine | theirs);
  const apart = LINES.reduce((squares, line) => (line & mine ? squares & ~line : squares), free);
  const phase = countBits(mine | theirs) + 1 < ALL_PIECES ? PLACING : PUSHING;
  return singles(apart || free).map((square) => pack(theirs, mine | square, phase));
}

function pushes(mine: Bitboard, theirs: Bitboard): State[] {
  const states: State[] = [];
  for (const pusher of singles(mine)) {
    for (const step of STRAIGHTS) {
      if (step(pusher) === 0) continue;
      let line = pusher;
      while (step(line) & (mine | theirs) & ~line) line |= step(line);
      states.push(pack((theirs & ~line) | step(theirs & line), (mine & ~line) | step(mine & line), PUSHING));
    }
  }
  return states;
}

export function chasmModel(): Model {
  return {
    name: "chasm",
    roots: () => [pack(0, 0, PLACING)],
    stateOf(game, position): State {
      const { mine, theirs } = sidesOf(game, position);
      const move = game.legal(position).at(0);
      const placing = move !== undefined && game.motion(position, move).kind === "place";
      return pack(mine, theirs, placing ? PLACING : PUSHING);
    },
    ending(state): number | null {
      if (extraOf(state) === PLACING) return null;
      if (countBits(mineOf(state)) === 1) return WON;
      return countBits(theirsOf(state)) === 1 ? LOST : null;
    },
    successors: (state) => (extraOf(state) === PLACING ? placings : pushes)(mineOf(state), theirsOf(state)),
    canonical: leastImage,
  };
}
