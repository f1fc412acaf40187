import type { SnapshotFrom } from "xstate";
import type { MatchView } from "../../src/contracts/view.js";
import type { Match, Move } from "../../src/kit/game.js";
import { movesOf } from "../../src/kit/match.js";
import { questionOf } from "../asking.js";
import { clockLimitMs } from "../games/damas.js";
import { type GameSnapshot, phaseOf } from "../games/game-machine.js";
import { rollOffAfter } from "../roll-off.js";
import { gameSnapshot } from "./actions.js";
import { type MatchContext, outcomeOf } from "./context.js";
import type { matchMachine } from "./machine.js";

export type MatchSnapshot = SnapshotFrom<typeof matchMachine>;

/** Every touch makes a View, but only a move makes a new list. */
let listed: { readonly match: Match; readonly moves: readonly Move[] } | null = null;

function listMoves(match: Match): readonly Move[] {
  if (listed?.match !== match) listed = { match, moves: movesOf(match) };
  return listed.moves;
}

function dice(
  { match, rollOff, since }: MatchContext,
  game: GameSnapshot,
): Pick<MatchView, "die" | "rollOff" | "turn"> {
  const thrown = game.context.die;
  if (phaseOf(game) === "roll-off") {
    const rolls = thrown && game.matches({ "roll-off": "decided" }) ? [...rollOff, thrown.roll] : rollOff;
    const { round, next, winner, lastRoller } = rollOffAfter(match.game.seats, rolls);
    const die =
      lastRoller === null ? null : { seat: lastRoller, roll: rolls[rolls.length - 1], since: thrown?.since ?? since };
    return { die, rollOff: round, turn: next ?? winner };
  }
  const turn = match.game.turn(match.position);
  // A roll is the last move, or the one before the choice that it led to.
  const rolled = [match, match.previous].find((link) => link?.previous && match.game.isChance(link.previous.position));
  if (!rolled?.previous || !rolled.lastMove) return { die: null, rollOff: null, turn };
  const die = { seat: match.game.turn(rolled.previous.position), roll: Number(rolled.lastMove.slice(1)) };
  return { die: { ...die, since: thrown?.since ?? since }, rollOff: null, turn };
}

function moveClock({ match, clockUsedMs, ending }: MatchContext, game: GameSnapshot): MatchView["clock"] {
  const limitMs = clockLimitMs(match);
  if (limitMs === null) return null;
  const { clockZero } = game.context;
  const leftMs = ending?.reason === "clock" ? 0 : Math.max(0, limitMs - clockUsedMs);
  return { limitMs, leftMs, deadline: clockZero === null ? null : clockZero + limitMs };
}

export function matchView(snapshot: MatchSnapshot): MatchView {
  const { context } = snapshot;
  const { match, hands, since, justMoved, allowed, suggestion, coach, marks, lesson } = context;
  const game = gameSnapshot(context);
  const outcome = outcomeOf(context);
  return {
    id: context.journal.id,
    game: match.game.id,
    setup: match.game.setup.text,
    ...context.seating,
    moves: listMoves(match),
    position: match.position,
    positionBefore: match.previous?.position ?? null,
    phase: phaseOf(game),
    question: questionOf(context.asking ?? game.context.asking),
    thinking: snapshot.hasTag("thinking"),
    clock: moveClock(context, game),
    ...dice(context, game),
    ...(outcome && { turn: null }),
    hand: hands?.view ?? null,
    ...{ since, justMoved, allowed, suggestion, coach, marks, lesson, outcome },
  };
}
