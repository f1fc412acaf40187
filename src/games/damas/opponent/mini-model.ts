import {
  type Bitboard,
  DIAGONALS,
  halfTurned,
  ROWS,
  singles,
  UP_DIAGONALS,
} from "../../../opponent/solved/bitboard.js";
import type { Model, State } from "../../../opponent/solved/model.js";
import { LOST } from "../../../opponent/solved/score.js";
import { extraOf, mineOf, pack, sidesOf, squaresWith, theirsOf } from "../../../opponent/solved/sides.js";

const DARK_SQUARES: Bitboard = 0xa5a5;
/** The board is always turned so that the mover's men go up. */
const LAST_ROW = ROWS[3];

function handOver(mine: Bitboard, theirs: Bitboard, kings: Bitboard): State {
  return pack(halfTurned(theirs), halfTurned(mine), halfTurned(kings));
}

function* subsets(squares: Bitboard): Generator<Bitboard> {
  for (let subset = squares; subset !== 0; subset = (subset - 1) & squares) yield subset;
  yield 0;
}

/** A `fen=` may start from any arrangement, even with an uncrowned man on its last row. */
function* everyArrangement(): Generator<State> {
  for (const mine of subsets(DARK_SQUARES)) {
    for (const theirs of subsets(DARK_SQUARES & ~mine)) {
      for (const kings of subsets(mine | theirs)) yield pack(mine, theirs, kings);
    }
  }
}

/** Only b2 and c3 can be jumped, and no landing after one leads over the other: a capture has one victim. */
function successors(state: State): State[] {
  const [mine, theirs, kings] = [mineOf(state), theirsOf(state), extraOf(state)];
  const free = DARK_SQUARES & ~(mine | theirs);
  const steps: State[] = [];
  const captures: State[] = [];
  for (const from of singles(mine)) {
    const isKing = (kings & from) !== 0;
    for (const step of isKing ? DIAGONALS : UP_DIAGONALS) {
      let victim = 0;
      for (let to = step(from); to !== 0; to = step(to)) {
        if (to & theirs && victim === 0) {
          victim = to;
          continue;
        }
        if ((to & free) === 0) break;
        const crown = isKing ? to : to & LAST_ROW;
        const next = handOver(mine ^ from ^ to, theirs ^ victim, (kings & ~(from | victim)) | crown);
        (victim === 0 ? steps : captures).push(next);
        if (!isKing) break;
      }
    }
  }
  return captures.length > 0 ? captures : steps;
}

export function miniDamasModel(): Model {
  return {
    name: "damas-mini",
    roots: everyArrangement,
    stateOf(game, position): State {
      const { mine, theirs } = sidesOf(game, position);
      const kings = squaresWith(game, position, ({ kind }) => kind === "king");
      return game.turn(position) === 0 ? pack(mine, theirs, kings) : handOver(theirs, mine, kings);
    },
    ending: (state) => (successors(state).length === 0 ? LOST : null),
    successors,
    canonical: (state) => state,
  };
}
