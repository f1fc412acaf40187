import { ALL_SQUARES, type Bitboard, CELLS, countBits, singles } from "./bitboard.js";
import type { Model, State } from "./model.js";
import { leastImage, mineOf, pack, plainStateOf, theirsOf } from "./sides.js";

/** Half the board. The six thousand positions that can follow seven pieces are searched in milliseconds. */
const TABLED_PIECES = 8;

/** Two segments are a rectangle's diagonals when they have the same centre and the same length. */
export function rectangles(tilted: boolean): Bitboard[] {
  const segments = CELLS.flatMap((from) =>
    CELLS.slice(from + 1).map((to) => {
      const [x1, y1, x2, y2] = [from & 3, from >> 2, to & 3, to >> 2];
      const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
      const shape = tilted ? width ** 2 + height ** 2 : `${width}x${height}`;
      return { ends: (1 << from) | (1 << to), kind: `${x1 + x2} ${y1 + y2} ${shape}` };
    }),
  );
  return segments.flatMap((one, index) =>
    segments
      .slice(index + 1)
      .filter((other) => other.kind === one.kind)
      .map((other) => one.ends | other.ends),
  );
}

export function fillingGame(name: string, tilted: boolean, ending: Model["ending"]): Model {
  return {
    name: tilted ? name : `${name}-upright`,
    roots: () => [pack(0, 0)],
    stateOf: plainStateOf,
    ending,
    successors(state: State): State[] {
      const [mine, theirs] = [mineOf(state), theirsOf(state)];
      return singles(ALL_SQUARES & ~(mine | theirs)).map((square) => pack(theirs, mine | square));
    },
    canonical: leastImage,
    isEndgame: (state) => countBits(mineOf(state) | theirsOf(state)) > TABLED_PIECES,
  };
}

export function isFull(state: State): boolean {
  return (mineOf(state) | theirsOf(state)) === ALL_SQUARES;
}
