import type { Square } from "../contracts/board.js";
import type { Match } from "../kit/game.js";
import { type Board, bounceOn, paceIn, stateOf } from "./board.js";
import { COST, HOPELESS } from "./costs.js";
import { differenceAfterFlip } from "./difference.js";
import { lastPlaced } from "./entry.js";
import { forkOf, movesMadeSince, sameLine } from "./lines.js";
import { type Account, assess, restated, type Rival } from "./rival.js";
import { sceneOf } from "./scene.js";
import { costWithReply, successorsOf } from "./successors.js";
import type { Instructions } from "./instructions.js";
import { NUDGE_MS, OVERLAP_MS, TOUCH_MS } from "./timing.js";

const MOST_RIVALS = 12;
/** Bounds the work for one change, which may complete a move, the reply that waited on it, and a give. */
const MOST_EXPANDED = 48;
/** A reading that parted from the leader more moves ago than this has had its chance. */
const MOST_PLIES_APART = 6;
/** After a result, going back further than one round is clearing the board. */
const MOST_PLIES_BEFORE_RESULT = 4;

function hasNewPiece({ match, extra }: Rival): boolean {
  return extra.length > 0 && sceneOf(match).moves().at(0)?.motion.kind !== "push";
}

/** What a rival pays for a sensor that flips back to what it expected: that excursion was no move. */
function excursionCost(rival: Rival, square: Square, ms: number, board: Board): number {
  if (ms <= bounceOn(board)) return 0;
  const lasted = ms / paceIn(rival.match, board);
  if (rival.missing.includes(square)) {
    const hadTwin = lasted > OVERLAP_MS && square === lastPlaced(rival.handling) && hasNewPiece(rival);
    return (lasted <= NUDGE_MS ? COST.nudge : COST.pickUp) + (hadTwin ? COST.twinPiece : 0);
  }
  if (!rival.extra.includes(square)) return 0;
  const onItsWay = lasted <= TOUCH_MS || rival.begun.some(({ landings }) => landings.includes(square));
  return onItsWay ? COST.touch : COST.putDown;
}

/** Whether the piece before the last leaves just as the last is placed: they are one, on two sensors. */
function wasSliding({ handling, landedAt }: Rival, square: Square, at: number, board: Board): boolean {
  if (handling?.kind !== "move" || handling.motion.kind !== "place") return false;
  if (at - landedAt > OVERLAP_MS * paceIn(handling.base.previous ?? handling.base, board)) return false;
  return sceneOf(handling.base).lastSquares().includes(square);
}

/** The rivals' accounts once a square has flipped; `board` is as it was before. */
export function afterFlip(
  rivals: readonly Rival[],
  board: Board,
  square: Square,
  at: number,
  announced: Match,
): Account[] {
  const { occupied, changedAt } = stateOf(board, square);
  const lasted = at - changedAt;
  // What rested on a bounce falls with it. If the piece does land, the reading is found again.
  const isUndone = (rival: Rival): boolean => lasted <= bounceOn(board) && rival.doneAt === changedAt;
  return rivals.flatMap((rival) => {
    const difference = differenceAfterFlip(rival, square, !occupied);
    if (isUndone(rival) && rival.displaced !== null) return restated(rival.displaced, rival.displaced.cost, difference);
    if (isUndone(rival) && !sameLine(rival.match, announced)) return [];
    const account = restated(rival, rival.cost + excursionCost(rival, square, lasted, board), difference);
    return occupied && wasSliding(rival, square, at, board)
      ? { ...account, cost: account.cost + COST.twinPiece, hesitant: true }
      : account;
  });
}

function inPlaceOf(known: Account, account: Account): Account {
  const displaced = known.doneAt === account.doneAt ? known.displaced : { ...known, displaced: null };
  return { ...account, match: known.match, displaced };
}

function isBetter(account: Account, known: Account): boolean {
  return account.cost < known.cost || (account.cost === known.cost && account.doneAt > known.doneAt);
}

function isWithinReach({ match }: Account, announced: Match): boolean {
  return announced.outcome === null || movesMadeSince(announced, forkOf(announced, match)) <= MOST_PLIES_BEFORE_RESULT;
}

/**
 * Whether a guess would replace an announced move, or a correction reach back past one that it does not undo but
 * explains away. A piece put on a wrong square can look so, and must not rewrite the match.
 */
function overrules({ handling, doubtful }: Account, from: Rival, announced: Match): boolean {
  if (doubtful) return forkOf(from.match, announced) < announced.ply;
  return handling?.kind !== "move" && from.handling?.kind !== "take-back" && from.match.ply < announced.ply;
}

function withReplyCounted(rival: Rival, board: Board, instructions: Instructions, announced: Match): Rival {
  if (forkOf(announced, rival.match) < announced.ply) return rival;
  const total = costWithReply(rival, board, instructions);
  return total === null || total >= rival.total ? rival : { ...rival, repliedTo: true, total };
}

function pruned(rivals: Rival[], needed: readonly Match[]): Rival[] {
  if (rivals.length === 1) return rivals;
  const [leader] = rivals.sort((one, other) => one.total - other.total);
  const stillRuns = ({ total, match }: Rival, rank: number): boolean =>
    rank < MOST_RIVALS &&
    total <= leader.total + HOPELESS &&
    leader.match.ply - forkOf(leader.match, match) <= MOST_PLIES_APART;
  return rivals.filter((rival, rank) => stillRuns(rival, rank) || needed.some((match) => sameLine(rival.match, match)));
}

/**
 * Prices the accounts and takes every handling that the board completes. Gives the cheapest account of each match, the
 * leader first; the announced match is always among them.
 */
export function advance(
  accounts: readonly Account[],
  board: Board,
  instructions: Instructions,
  announced: Match,
): Rival[] {
  const rivals = accounts.map((account) => assess(account, board, instructions));
  const toExpand = [...rivals];
  const needed = [announced];
  for (const from of toExpand) {
    if (rivals.some(({ total }) => from.cost > total + HOPELESS)) continue;
    for (const account of successorsOf(from, board, instructions)) {
      if (overrules(account, from, announced)) continue;
      // The last change may yet prove a bounce, and then the reading before it is all that is left.
      if (account.doneAt >= board.changedAt - bounceOn(board)) needed.push(from.match);
      const index = rivals.findIndex(({ match }) => sameLine(match, account.match));
      if (index < 0 ? !isWithinReach(account, announced) : !isBetter(account, rivals[index])) continue;
      const rival = assess(index < 0 ? account : inPlaceOf(rivals[index], account), board, instructions);
      rivals[index < 0 ? rivals.length : index] = rival;
      if (toExpand.length < MOST_EXPANDED) toExpand.push(rival);
    }
  }
  const counted =
    instructions.guidedSeats.length === 0
      ? rivals
      : rivals.map((rival) => withReplyCounted(rival, board, instructions, announced));
  return pruned(counted, needed);
}
