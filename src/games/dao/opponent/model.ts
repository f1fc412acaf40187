import {
  ALL_SQUARES,
  type Bitboard,
  boardOf,
  COLUMNS,
  type Direction,
  EVERY_WAY,
  ROWS,
  singles,
  STRAIGHTS,
} from "../../../opponent/solved/bitboard.js";
import type { Model, State } from "../../../opponent/solved/model.js";
import { LOST, WON } from "../../../opponent/solved/score.js";
import { leastImage, mineOf, pack, plainStateOf, theirsOf } from "../../../opponent/solved/sides.js";

const CORNERS = boardOf("a1", "d1", "a4", "d4");
const BLOCKS = singles(0x0777).map((bottomLeft) => bottomLeft * boardOf("a1", "b1", "a2", "b2"));
const WINNING = new Set([...ROWS, ...COLUMNS, ...BLOCKS, CORNERS]);

/** Those of `pieces` whose every neighbour in `directions` belongs to `wall`. */
function walledIn(pieces: Bitboard, wall: Bitboard, directions: readonly Direction[]): Bitboard {
  return directions.reduce((shut, step) => shut & ~step(ALL_SQUARES & ~wall), pieces);
}

export function daoModel(commercial: boolean): Model {
  const directions = commercial ? EVERY_WAY : STRAIGHTS;
  return {
    name: commercial ? "dao-commercial" : "dao",
    roots: () => [pack(boardOf("a1", "b2", "c3", "d4"), boardOf("a4", "b3", "c2", "d1"))],
    stateOf: plainStateOf,
    ending(state): number | null {
      if (commercial && walledIn(mineOf(state) & CORNERS, theirsOf(state), EVERY_WAY)) return WON;
      return WINNING.has(theirsOf(state)) ? LOST : null;
    },
    successors(state): State[] {
      const [mine, theirs] = [mineOf(state), theirsOf(state)];
      const states: State[] = [];
      for (const from of singles(mine)) {
        for (const step of directions) {
          let to = from;
          while (step(to) & ~(mine | theirs)) to = step(to);
          const moved = mine ^ from ^ to;
          if (to !== from && (commercial || !walledIn(theirs, moved, STRAIGHTS))) states.push(pack(theirs, moved));
        }
      }
      return states.length > 0 ? states : [pack(theirs, mine)];
    },
    canonical: leastImage,
  };
}
