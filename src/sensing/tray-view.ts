import type { Sensor } from "../core/board.js";
import { because } from "../core/explain.js";
import type { Piece } from "../core/game.js";
import type { HandView } from "../core/hand.js";
import { samePiece } from "../core/pieces.js";
import { message } from "../words/message.js";
import { stateOf } from "./board.js";
import type { ScoredHypothesis } from "./hypothesis.js";
import { isPermitted, kindNamedFor } from "./instructions.js";
import { reasonAgainstPick } from "./reason.js";
import { sceneOf } from "./scene.js";
import type { State } from "./state.js";
import { type Alarm, WRONG_MS } from "./timing.js";
import { type Held, lastFilledWith, slotHolding } from "./tray.js";

// What the tray adds to the view of a hand.

function nextPieces({ match, instructions }: State): Piece[] {
  return sceneOf(match)
    .moves()
    .flatMap(({ motion, move }) => ("piece" in motion && isPermitted(instructions, match, move) ? [motion.piece] : []));
}

export function heldPiece(state: State, { held }: ScoredHypothesis): Piece | null {
  if (state.match.game.tray === null) return null;
  const given = sceneOf(state.match).given();
  if (given !== null) return given;
  const named = kindNamedFor(state.instructions, state.match);
  const pieces = nextPieces(state);
  if (named !== null) return pieces.find(({ kind }) => kind === named) ?? null;
  return held.find(({ piece }) => pieces.some((next) => samePiece(next, piece)))?.piece ?? null;
}

/** Pieces out of the tray that the coming move cannot use. A second one is the next player's, picked early. */
function wrongPicks(state: State, hypothesis: ScoredHypothesis, alarm: Alarm): Held[] {
  const { instructions, board, match } = state;
  if (instructions.tray === null || hypothesis.held.length === 0) return [];
  const given = sceneOf(match).given();
  if (given !== null && slotHolding(instructions.tray, board, given) === null) return [];
  const since = instructions.tray.since;
  const gives = sceneOf(match).moves()[0]?.motion.kind === "give";
  const pieces = given === null ? nextPieces(state) : [];
  const usable = ({ piece, leftAt }: Held): boolean =>
    pieces.some((next) => samePiece(next, piece)) && (!gives || leftAt > since);
  return hypothesis.held.some(usable) ? [] : hypothesis.held.filter(({ leftAt }) => alarm.reached(leftAt + WRONG_MS));
}

export function withTray(view: HandView, state: State, hypothesis: ScoredHypothesis, alarm: Alarm): HandView {
  const { instructions, board, match } = state;
  if (instructions.tray === null) return view;
  const picks = wrongPicks(state, hypothesis, alarm);
  const given = sceneOf(match).given();
  const waiting = given === null ? null : slotHolding(instructions.tray, board, given);
  const take = waiting === null ? view.take : [...view.take, waiting];
  if (picks.length === 0) return { ...view, take };
  const put = [...view.put, ...picks.map(({ slot, piece }) => ({ sensor: slot, piece }))];
  const forbidden = [...view.forbidden, ...picks.map(({ slot }) => slot)];
  return {
    ...view,
    state: "wrong",
    take,
    put,
    forbidden,
    reason: view.reason ?? reasonAgainstPick(match, picks[0].piece),
  };
}

export type Misfiling = Pick<HandView, "take" | "put" | "reason">;

/**
 * How to mend a slot that has been filled although its piece is in play, since no move is read until then. Null if there
 * is none, or while a piece is off the board and may be being taken back.
 */
export function misfilingIn(state: State, hypothesis: ScoredHypothesis, alarm: Alarm): Misfiling | null {
  const { match, board, instructions } = state;
  const scene = sceneOf(match);
  const piece = hypothesis.surplus.find((own) => [...scene.layout.values()].some((other) => samePiece(own, other)));
  const slot = piece && instructions.tray && lastFilledWith(instructions.tray, board, piece);
  if (!piece || !slot || hypothesis.missing.length > 0) return null;
  const { landedAt } = stateOf(board, slot);
  if (!alarm.reached(landedAt + WRONG_MS)) return null;
  const wasEmptyThen = (sensor: Sensor): boolean =>
    stateOf(board, sensor).leftAt <= landedAt && landedAt < stateOf(board, sensor).landedAt;
  // The slot's own piece has come off the board, and another has taken its square.
  const [square] = [...scene.layout].find(([sensor, own]) => samePiece(own, piece) && wasEmptyThen(sensor)) ?? [];
  if (square) return { take: [square], put: [{ sensor: square, piece }], reason: null };
  const home = hypothesis.held.find(({ leftAt }) => leftAt <= landedAt);
  const put = home ? [{ sensor: home.slot, piece: home.piece }] : [];
  return { take: [slot], put, reason: because(message("wrong-slot")) };
}
