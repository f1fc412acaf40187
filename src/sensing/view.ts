import type { Sensor, Square } from "../core/board.js";
import { type HandView, type Stall, STEADY } from "../core/hand.js";
import { sourceOf } from "../core/pieces.js";
import { patienceIn, stateOf } from "./board.js";
import { reasonAgainstColour, type Wanted } from "./colours.js";
import { isBegun, sizeOf } from "./difference.js";
import { faultsOf, signsAgainst } from "./faults.js";
import { type Guidance, guidanceOf, guidanceTo, wantedInstead } from "./guidance.js";
import type { Handling } from "./handling.js";
import type { ScoredHypothesis } from "./hypothesis.js";
import { proposalFor } from "./lines.js";
import { barredPieces, type Offer, offerAfterResult, offerFor, placingsOn, unnamedPlacings } from "./questions.js";
import { reasonAgainstRemoval, reasonFor, wantedFor } from "./reason.js";
import { announcedHypothesis, type Following, type State } from "./state.js";
import { takeBacksOf } from "./successors.js";
import { type Alarm, ASK_MS, compareTimes, SECOND_GUESS_MS, STALL_MS, TURN_MS, WRONG_MS } from "./timing.js";
import { heldPiece, misfilingIn, withTray } from "./tray-view.js";

/** What a view says of the hand's work so far. */
type Shown = Partial<Pick<HandView, "state" | "pending" | "take" | "put" | "forbidden" | "reason">>;

/** More pieces than this on wrong squares are an upset board to clear, not a move to refuse. */
const MOST_FORBIDDEN = 2;

/** What is left to do of a move that has been begun. */
function restOf(handling: Handling, { missing, extra }: ScoredHypothesis): Guidance {
  const unfilled = handling.fills.filter((square) => !extra.includes(square));
  const emptied = handling.refills.filter((square) => missing.includes(square));
  const { put } = guidanceTo(handling.target(), { missing: [...unfilled, ...emptied], extra: [] });
  const strayed = extra.filter((square) => !handling.fills.includes(square));
  return { take: [...strayed, ...handling.empties.filter((square) => !missing.includes(square))], put };
}

/** The view of a move under way; null if there is none, or if it has stood too long to be one. */
function underWay(state: State, hypothesis: ScoredHypothesis, alarm: Alarm): Shown | null {
  const { board, instructions } = state;
  const { begun, missing, extra } = hypothesis;
  const stillFor = (ms: number): boolean => alarm.reached(board.changedAt + ms * patienceIn(state.match, board));
  if (begun.length === 0) {
    const corrects = takeBacksOf(hypothesis, board, instructions).some(
      (handling) => handling.undone === 1 && isBegun(handling, hypothesis, board),
    );
    const holdsLastPiece = extra.length === 0 && missing.length === 1;
    return corrects && (holdsLastPiece || !stillFor(STALL_MS)) ? {} : null;
  }
  const [handling] = begun;
  const pending = begun.length === 1 && (missing.length > 1 || extra.length > 0) ? handling.move : null;
  if (extra.length === 0) {
    const holdsOwnPiece = missing.length === 1 && begun.some(({ motion }) => sourceOf(motion) === missing[0]);
    return holdsOwnPiece || !stillFor(SECOND_GUESS_MS) ? { pending } : null;
  }
  // A push's front piece, moved alone, may as well be a move out of turn.
  if (handling.motion.kind === "push")
    return stillFor(missing.length > 1 ? SECOND_GUESS_MS : TURN_MS) ? null : { pending };
  const hasArrived = handling.fills.some((square) => extra.includes(square));
  if (!(hasArrived && pending !== null) && !stillFor(STALL_MS)) return { pending };
  return pending === null ? null : { pending, ...restOf(handling, hypothesis) };
}

/** Of two new pieces, the one that will be a move once the other is taken off. */
function rightPlacing({ match, instructions }: State, { missing, extra }: ScoredHypothesis): Square | undefined {
  if (missing.length > 0 || extra.length !== 2) return undefined;
  const isMove = (square: Square): boolean => placingsOn(square, match, instructions).length > 0;
  return extra.every(isMove) ? undefined : extra.find(isMove);
}

function wrongSquares(state: State, hypothesis: ScoredHypothesis, alarm: Alarm): Shown | null {
  const { missing, extra, miscoloured } = hypothesis;
  const arrived = [...extra, ...miscoloured];
  const suspects: readonly Square[] = arrived.length > 0 ? arrived : missing;
  const earliest = Math.min(...suspects.map((square) => stateOf(state.board, square).changedAt));
  if (!alarm.reached(earliest + WRONG_MS)) return null;
  const right = rightPlacing(state, hypothesis);
  const stray = { ...hypothesis, extra: extra.filter((square) => square !== right) };
  const { take, put } = guidanceTo(state.match, stray);
  const wanted = wantedFor(state, stray).at(0);
  return {
    state: "wrong",
    take: [...take, ...miscoloured],
    put,
    forbidden: stray.extra.length <= MOST_FORBIDDEN ? stray.extra : [],
    reason:
      reasonAgainstRemoval(state, hypothesis) ??
      reasonFor(state, stray) ??
      (wanted ? reasonAgainstColour(wanted) : null),
  };
}

/** Whether the offer is put to the players now. */
function isPut({ withheldUntil = -Infinity }: Offer, { said }: State, alarm: Alarm): boolean {
  if (said !== null) return said === "insisted";
  return withheldUntil !== Infinity && alarm.reached(withheldUntil);
}

function asking(view: HandView, { match, board }: State, hypothesis: ScoredHypothesis, offer: Offer | null): Report {
  if (offer === null) return { view, offer };
  const choices = offer.matches.map((to) => proposalFor(match, to));
  const barred = offer.about === "piece" && match.outcome === null ? barredPieces(hypothesis, board) : [];
  return { view: { ...view, question: { about: offer.about, choices, barred } }, offer };
}

/** `wrong` are the sensors that have disagreed with the match since `since`. */
function stallOf(
  state: State,
  wrong: readonly Sensor[],
  since: number,
  { rule, hasQuestion }: Pick<Stall, "rule" | "hasQuestion">,
  alarm: Alarm,
): Stall | null {
  const sensor = wrong.length === 1 ? wrong[0] : null;
  const isStalled = hasQuestion || (sensor !== null && alarm.reached(since + (rule ? ASK_MS : SECOND_GUESS_MS)));
  return isStalled ? { sensor, rule, hasQuestion, signs: signsAgainst(state, sensor) } : null;
}

function colourStall(state: State, [wanted]: readonly Wanted[], since: number, alarm: Alarm): Stall | null {
  if (wanted === undefined || !alarm.reached(since + SECOND_GUESS_MS)) return null;
  return { sensor: wanted.sensor, rule: null, hasQuestion: false, isAboutColour: true, signs: state.signsAgainstPoles };
}

/** What the box shows while it follows the hands. `settling` says that the leader is about to be announced. */
function followingView(state: State, following: Following, settling: boolean, alarm: Alarm): Report {
  const { match, board, instructions } = state;
  const hypothesis = announcedHypothesis(following, match);
  if (match.outcome !== null) {
    const view = { ...STEADY, ...faultsOf(state, [], 0, alarm) };
    const offer = settling ? null : offerAfterResult(following.hypotheses, board, instructions, alarm);
    return asking(view, state, hypothesis, offer && isPut(offer, state, alarm) ? offer : null);
  }
  const lifted = hypothesis.missing.toSorted((one, other) =>
    compareTimes(stateOf(board, one).leftAt, stateOf(board, other).leftAt),
  );
  const offer = settling ? null : offerFor(following.hypotheses, hypothesis, board, instructions, alarm);
  const misfiling = settling || offer !== null ? null : misfilingIn(state, hypothesis, alarm);
  const wrong = settling ? [] : (misfiling?.take ?? [...hypothesis.missing, ...hypothesis.extra]);
  const faults = faultsOf(state, wrong, -Infinity, alarm);
  const held = heldPiece(state, hypothesis);
  const moving = (shown: Shown): HandView => ({ ...STEADY, state: "moving", lifted, held, ...faults, ...shown });
  if (settling) {
    const { add } = proposalFor(match, following.hypotheses[0].match);
    return { view: moving({ pending: add.at(0) ?? null }), offer: null };
  }
  if (misfiling !== null) {
    const stall = stallOf(state, wrong, board.changedAt, { rule: null, hasQuestion: false }, alarm);
    return { view: { ...moving({ state: "wrong", ...misfiling }), stall }, offer };
  }
  const isWithheld = offer !== null && !isPut(offer, state, alarm);
  const isInDoubt = unnamedPlacings(hypothesis, board, instructions).length > 0 || following.hypotheses[0].doubtful;
  let shown: Shown | null = null;
  const isChanging = hypothesis.miscoloured.length > 0 && offer === null;
  if (sizeOf(hypothesis) === 0 && !isChanging) shown = { state: hypothesis.held.length > 0 ? "moving" : "steady" };
  else if (state.said === "declined" && hypothesis.extra.length > 0) shown = wrongSquares(state, hypothesis, alarm);
  else if (!isInDoubt || isWithheld)
    shown = underWay(state, hypothesis, alarm) ?? wrongSquares(state, hypothesis, alarm);
  const view = withTray(moving(shown ?? {}), state, hypothesis, alarm);
  if (offer !== null && !isWithheld) return asking(view, state, hypothesis, offer);
  const rule =
    wrong.length === 1 && hypothesis.missing.length === 1 ? match.game.explainRemoval?.(match.position)?.message : null;
  const wanted = view.state === "wrong" && !isWithheld ? wantedFor(state, hypothesis) : [];
  const stall =
    wanted.length > 0
      ? colourStall(state, wanted, board.changedAt, alarm)
      : stallOf(state, wrong, board.changedAt, { rule: rule ?? null, hasQuestion: isWithheld }, alarm);
  return { view: { ...view, stall }, offer: null };
}

export interface Report {
  readonly view: HandView;
  /** The matches behind the view's question. */
  readonly offer: Offer | null;
}

export function report(state: State, settling: boolean, alarm: Alarm): Report {
  const { mode, board } = state;
  if (state.blind || mode.name === "closed") {
    const view = { ...STEADY, ...faultsOf(state, [], 0, alarm) };
    return { view: state.blind ? { ...view, state: "blind" } : view, offer: null };
  }
  if (mode.name === "following") return followingView(state, mode, settling, alarm);
  const { take, put } = guidanceOf(state, mode);
  const wrong = [...take, ...put.map(({ sensor }) => sensor)];
  const since = Math.max(mode.since, board.changedAt);
  // Pieces of the last game that are yet to be cleared are no mistake.
  const wanted = wantedInstead(state, mode);
  const misplaced = wanted.find(({ sensor }) => {
    const { landedAt } = stateOf(board, sensor);
    return (landedAt > mode.since || wanted.length === wrong.length) && alarm.reached(landedAt + WRONG_MS);
  });
  const reason = misplaced ? reasonAgainstColour(misplaced) : null;
  const stall =
    wanted.length === wrong.length
      ? colourStall(state, wanted, since, alarm)
      : stallOf(state, wrong, since, { rule: null, hasQuestion: false }, alarm);
  const faults = faultsOf(state, wrong, since, alarm);
  return {
    view: { ...STEADY, state: mode.cause === "upset" ? "wrong" : "setting-up", take, put, reason, stall, ...faults },
    offer: null,
  };
}
