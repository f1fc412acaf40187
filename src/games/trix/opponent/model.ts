import {
  ALL_SQUARES,
  type Bitboard,
  boardOf,
  covers,
  EVERY_WAY,
  halfTurned,
  mirrored,
  ROWS,
  singles,
  transposed,
} from "../../../opponent/solved/bitboard.js";
import type { Model, State } from "../../../opponent/solved/model.js";
import { LOST } from "../../../opponent/solved/score.js";
import { mineOf, pack, sidesOf, theirsOf } from "../../../opponent/solved/sides.js";

/** The board is always turned so that the mover heads away from a1. `goal` is where the other seat must arrive. */
const STARTS = {
  corners: { name: "trix", home: boardOf("a1", "a2", "b1"), goal: boardOf("a1", "a2", "b1"), reflect: transposed },
  rows: { name: "trix-rows", home: boardOf("a1", "b1", "c1"), goal: ROWS[0], reflect: mirrored },
};

function destinations(piece: Bitboard, occupied: Bitboard): Bitboard {
  const free = ALL_SQUARES & ~occupied;
  let landings = piece;
  for (let known = 0; known !== landings;) {
    known = landings;
    for (const step of EVERY_WAY) landings |= step(step(landings) & occupied) & free;
  }
  return EVERY_WAY.reduce((squares, step) => squares | step(piece), landings) & free;
}

function handOver(mine: Bitboard, theirs: Bitboard): State {
  return pack(halfTurned(theirs), halfTurned(mine));
}

export function trixModel(start: keyof typeof STARTS): Model {
  const { name, home, goal, reflect } = STARTS[start];
  return {
    name,
    roots: () => [pack(home, halfTurned(home))],
    stateOf(game, position): State {
      const { mine, theirs } = sidesOf(game, position);
      return game.turn(position) === 0 ? pack(mine, theirs) : handOver(theirs, mine);
    },
    ending: (state) => (covers(goal, theirsOf(state)) ? LOST : null),
    successors(state): State[] {
      const [mine, theirs] = [mineOf(state), theirsOf(state)];
      const states = singles(mine).flatMap((from) =>
        singles(destinations(from, mine | theirs)).map((to) => handOver(mine ^ from ^ to, theirs)),
      );
      return states.length > 0 ? states : [handOver(mine, theirs)];
    },
    canonical: (state) => Math.min(state, pack(reflect(mineOf(state)), reflect(theirsOf(state)))),
  };
}
