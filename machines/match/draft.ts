import type { ReaderEvent } from "../../src/contracts/hand.js";
import type { Match, Outcome, Proposal } from "../../src/kit/game.js";
import { applyProposal, matchAt } from "../../src/kit/match.js";
import { isPerson } from "../seating.js";
import { type MatchContext, NO_NOTES, asEnded, needsHand } from "./context.js";

// Steps from one context to the next. `settle` turns the difference into journal entries and events.

/** A computer's move that is put back is asked for again: the computer does not change its mind. */
function replyPutBack(context: MatchContext, earlier: Match): MatchContext["suggestion"] {
  const { previous, lastMove: move } = matchAt(context.match, earlier.ply + 1);
  if (previous !== earlier || move === null || isPerson(context.seating, earlier.game.turn(earlier.position)))
    return null;
  return needsHand({ ...context, match: earlier }, move)
    ? { move, kind: "reply", since: context.ports.clock.now() }
    : null;
}

function withMoves(context: MatchContext, proposal: Proposal): MatchContext | null {
  const next = applyProposal(context.match, proposal);
  if (!next.ok) return null;
  const suggestion = replyPutBack(context, next.value);
  return { ...context, ...NO_NOTES, suggestion, match: next.value, ending: null, clockUsedMs: 0 };
}

export function afterHandProposals(context: MatchContext, proposals: readonly Proposal[]): MatchContext {
  let next: MatchContext = { ...context, hand: context.hands?.view ?? null };
  for (const proposal of proposals) {
    // No hand undoes a loss on time or giving up: only the menu or the page does.
    const moved = next.ending ? null : withMoves(next, proposal);
    if (!moved) return guideBoard(next);
    next = moved;
  }
  return next;
}

export function afterReading(context: MatchContext, event: ReaderEvent): MatchContext {
  return context.hands ? afterHandProposals(context, context.hands.tell(event)) : context;
}

function guideBoard(context: MatchContext): MatchContext {
  return afterReading(context, { type: "match", match: asEnded(context), at: context.ports.clock.now() });
}

/** A change that no hand on the board made. */
export function afterProposal(context: MatchContext, proposal: Proposal): MatchContext {
  const moved = withMoves(context, proposal);
  return moved ? guideBoard(moved) : context;
}

export function afterEnding(context: MatchContext, ending: Outcome | null): MatchContext {
  return guideBoard({ ...context, ...NO_NOTES, ending, clockUsedMs: 0 });
}
