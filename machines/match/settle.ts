import type { EnqueueActions } from "./enqueue.js";
import type { JournalEntry } from "../../src/contracts/records.js";
import type { Match, Proposal } from "../../src/kit/game.js";
import { matchAt, movesOf } from "../../src/kit/match.js";
import { type MatchContext, isReady, outcomeOf, situationOf } from "./context.js";

/** The shortest proposal that turns one match into the other. */
function difference(before: Match, after: Match): Proposal {
  let keep = Math.min(before.ply, after.ply);
  let [old, now]: (Match | null)[] = [matchAt(before, keep), matchAt(after, keep)];
  for (; old && now && old !== now; [old, now] = [old.previous, now.previous]) {
    if (old.lastMove !== now.lastMove) keep = old.ply - 1;
  }
  return { keep, add: movesOf(after, keep) };
}

function entriesFor(before: MatchContext, after: MatchContext, moves: Proposal): JournalEntry[] {
  const entries: JournalEntry[] = [];
  const moved = moves.keep < before.match.ply || moves.add.length > 0;
  if (moved) entries.push({ type: "moves", ...moves });
  const outcome = outcomeOf(after);
  if (moved ? outcome : before.ending !== after.ending) entries.push({ type: "end", outcome });
  if (before.ending && !outcome && !moved) entries.push({ type: "clock", usedMs: 0 });
  for (const roll of after.rollOff.slice(before.rollOff.length)) entries.push({ type: "roll-off", roll });
  if (before.seating !== after.seating) entries.push({ type: "seats", ...after.seating });
  return entries;
}

export function announce(context: MatchContext, kept: number | null, entries: readonly JournalEntry[]): void {
  const { journal, match, seating, coach, rollOff, ports } = context;
  const saved = journal.append(...entries);
  ports.witness.standing?.({
    id: journal.id,
    match,
    kept,
    outcome: outcomeOf(context),
    coach,
    rollOff,
    saved,
    ...seating,
  });
}

/** Makes `after` the context, and does all that follows from how it differs from `before`. */
export function settle(enqueue: EnqueueActions, before: MatchContext, after: MatchContext): void {
  if (after === before) return;
  let next = after;
  const changed = (["match", "ending", "rollOff", "seating"] as const).some((key) => before[key] !== after[key]);
  if (changed) {
    const moves = difference(before.match, after.match);
    const entries = entriesFor(before, after, moves);
    if (entries.length > 0) {
      next = { ...next, since: after.ports.clock.now(), justMoved: moves.add.length > 0 };
      enqueue(() => announce(after, moves.keep, entries));
    }
  }
  enqueue.assign(next);
  if (changed || before.paused !== after.paused) enqueue.raise({ type: "reroute" });
  if (!changed && isReady(before) === isReady(after)) return;
  enqueue.sendTo(after.gameActor, { type: "situation", situation: situationOf(after) });
  // The next player may have lifted a piece before their turn began.
  if (after.hand?.state === "moving") for (const square of after.hand.lifted) enqueue.raise({ type: "lift", square });
}
