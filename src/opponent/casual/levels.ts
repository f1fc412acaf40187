import type { Level } from "../../contracts/opponent.js";
import type { FullendPosition } from "../../games/fullend/index.js";
import type { GameId, Match, Move } from "../../kit/game.js";
import { pick } from "../../kit/random.js";
import type { Effort } from "../expert.js";
import { fullendMove, type Scrutiny } from "../fullend/search.js";
import {
  begunRectangles,
  blank,
  chasmPiecesShed,
  chasmPoise,
  damasMaterial,
  daoGathered,
  lead,
  ludoDistance,
  ludoProgress,
  mix3Points,
  mix3Shapes,
  own,
  trixAdvance,
} from "./estimates.js";
import { lookAhead, type Sight } from "./lookahead.js";

export type CasualLevel = Exclude<Level, "perfect">;
type Player = (match: Match, effort: Effort) => Move;

const atRandom: Player = ({ game, position }, { random }) => pick(random, game.legal(position));

/** A player who looks so many plies ahead, and unless `faults` says otherwise misses nothing within them. */
function seeing(plies: number, faults: Partial<Sight> = {}): Player {
  const sight = { plies, spotsWins: 1, heedsReplies: 1, estimate: blank, blur: 0.5, ...faults };
  return (match, effort) => lookAhead(match, sight, effort);
}

function bySeats(ofTwo: Player, ofMore: Player): Player {
  return (match, effort) => (match.game.seats === 2 ? ofTwo : ofMore)(match, effort);
}

function eyeingGaps(scrutiny: Scrutiny): Player {
  return (match, effort) => fullendMove(match as Match<FullendPosition>, scrutiny, effort);
}

/** `random` is given only where the legal moves cannot be listed. */
const PLAYERS: Readonly<Record<GameId, { random?: Player; easy: Player; medium: Player }>> = {
  kudosu: { easy: seeing(2, { heedsReplies: 0.3 }), medium: seeing(3) },
  quadrangle: {
    easy: seeing(2, { spotsWins: 0.4, heedsReplies: 0.15 }),
    medium: seeing(2, { estimate: own(begunRectangles), blur: 3 }),
  },
  mix3: {
    easy: seeing(1, { estimate: own(mix3Shapes) }),
    medium: seeing(3, { estimate: lead(mix3Points) }),
  },
  chasm: {
    easy: seeing(1, { estimate: own(chasmPiecesShed) }),
    // With more seats, taking them all for enemies for a whole round makes every move look lost.
    medium: bySeats(
      seeing(4, { estimate: lead(chasmPiecesShed), heedsReplies: 0.9 }),
      seeing(2, { estimate: own(chasmPoise), blur: 0.2 }),
    ),
  },
  trix: {
    easy: seeing(1, { estimate: own(trixAdvance), blur: 2.5 }),
    medium: seeing(2, { estimate: lead(trixAdvance), blur: 1.2 }),
  },
  fullend: {
    random: eyeingGaps({ drops: 30, places: 30, countsFrom: 0 }),
    easy: eyeingGaps({ drops: 600, places: 30, countsFrom: 3 }),
    medium: eyeingGaps({ drops: 2000, places: 80, countsFrom: 6 }),
  },
  quarto: { easy: seeing(2, { spotsWins: 0.35, heedsReplies: 0.05 }), medium: seeing(3) },
  dao: {
    easy: seeing(2, { estimate: own(daoGathered), heedsReplies: 0.4, blur: 1.5 }),
    medium: seeing(3, { estimate: lead(daoGathered), blur: 1.5 }),
  },
  ludo: {
    easy: seeing(1, { estimate: lead(ludoDistance) }),
    medium: seeing(1, { estimate: lead(ludoProgress) }),
  },
  damas: {
    easy: seeing(2, { estimate: lead(damasMaterial), heedsReplies: 0.8, blur: 0.2 }),
    medium: seeing(4, { estimate: lead(damasMaterial), blur: 0.1 }),
  },
};

export function casualMove(match: Match, level: CasualLevel, effort: Effort): Move {
  return (PLAYERS[match.game.id][level] ?? atRandom)(match, effort);
}
