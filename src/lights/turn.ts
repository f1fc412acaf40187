import type { Colour, Sensor, Square } from "../core/board.js";
import type { Piece } from "../core/game.js";
import type { Value } from "../core/opponent.js";
import { destinationOf, samePiece, slotsHolding } from "../core/pieces.js";
import { AT_REST, type Timing } from "./canvas.js";
import { DARK, seatColour, shade } from "./colours.js";
import { drawPiece, hasPicture, winksOf } from "./pieces.js";
import { crestAt } from "./runs.js";
import { lastMotion, openOptions, type Option, optionsAt, originOf, pathOf, type Scene, victimsOf } from "./scene.js";
import { FEW_ROUNDS, periodOf, type SignalName } from "./signals.js";

/** The turn's lights tick for the last third of the move clock, and for this long at most. */
const HURRY_MS = 30_000;
/** A king that may move is paler than a man that may. */
const KING_PALE = 0.3;

const MARKS: Readonly<Record<Value, SignalName>> = { win: "wins", draw: "draws", loss: "loses" };

/** The mark of the best of these moves. One that is unproven may be better than a draw, so then there is none. */
function markOf({ match: { marks } }: Scene, options: readonly Option[]): SignalName | null {
  if (marks === null) return null;
  const values = options.map(({ move }): Value | undefined => marks[move]);
  if (values.includes("win")) return MARKS.win;
  if (values.includes(undefined)) return null;
  return values.includes("draw") ? MARKS.draw : MARKS.loss;
}

type Groups = ReadonlyMap<Sensor, readonly Option[]>;

function groupBy(options: readonly Option[], sensorsOf: (option: Option) => readonly (Sensor | null)[]): Groups {
  const groups = new Map<Sensor, Option[]>();
  for (const option of options) {
    for (const sensor of sensorsOf(option)) {
      if (sensor !== null) groups.set(sensor, [...(groups.get(sensor) ?? []), option]);
    }
  }
  return groups;
}

/** "You may play here", by the coach's mark where there is one, and ticking when time is short. */
function showOpen(scene: Scene, sensor: Sensor, options: readonly Option[], colour: Colour): void {
  const { canvas, match } = scene;
  const open = canvas.colourNow(markOf(scene, options) ?? "turn", colour);
  const deadline = match.clock?.deadline ?? null;
  if (match.clock === null || deadline === null) return canvas.set(sensor, open);
  const since = deadline - Math.min(HURRY_MS, match.clock.limitMs / 3);
  if (canvas.isBefore(since)) canvas.set(sensor, open);
  else canvas.show(sensor, "hurry", open, { since });
}

/** Where the piece in hand, or the one on offer, may be placed. A kind names itself before the coach's marks show. */
export function showPlaces(scene: Scene, piece: Piece, timing: Timing = AT_REST): void {
  const { canvas, match } = scene;
  const winks = winksOf(scene, piece);
  // The free squares show the kind, which leaves the seat's own pieces to show whose turn it is.
  for (const [square, { seat }] of winks === null ? [] : scene.pieces) {
    if (seat === match.turn && scene.occupied.has(square)) canvas.show(square, "line", scene.colour);
  }
  const isNaming = winks !== null && timing.since !== undefined && canvas.isBefore(timing.since + periodOf(winks));
  for (const option of openOptions(scene)) {
    const { move, motion } = option;
    if (motion.kind !== "place" || !samePiece(motion.piece, piece)) continue;
    if (winks !== null && (isNaming || match.marks?.[move] === undefined)) canvas.show(motion.to, winks, DARK, timing);
    else showOpen(scene, motion.to, [option], scene.colour);
  }
}

/** A piece that might be given, with the coach's mark for giving it in the top right corner. */
export function showGift(scene: Scene, piece: Piece): void {
  const { canvas } = scene;
  drawPiece(scene, piece);
  const gifts = openOptions(scene).filter(({ motion }) => motion.kind === "give" && samePiece(motion.piece, piece));
  const mark = gifts.length > 0 ? markOf(scene, gifts) : null;
  if (mark !== null) canvas.show(canvas.cells[canvas.cells.length - 1], mark);
}

/** Whose turn it is: the pieces that may move, the squares to place on, and the tray slots to take from. */
export function showTurn(scene: Scene): void {
  const { canvas, match, pieces } = scene;
  const held = match.hand?.held ?? null;
  if (held !== null) {
    return hasPicture(scene, held) && match.phase === "giving" ? showGift(scene, held) : showPlaces(scene, held);
  }
  const options = openOptions(scene);
  const starts = groupBy(options, ({ motion }) => {
    if (motion.kind === "give") return slotsHolding(scene, motion.piece);
    if (motion.kind === "change") return pathOf(motion);
    return motion.kind === "place" ? [motion.to, ...slotsHolding(scene, motion.piece)] : [originOf(motion)];
  });
  for (const [sensor, group] of starts) {
    const pale = pieces.get(sensor as Square)?.kind === "king" ? KING_PALE : 0;
    showOpen(scene, sensor, group, shade(scene.colour, 1, pale));
  }
  if (match.phase !== "capturing") return;
  for (const victim of options.flatMap(({ motion }) => victimsOf(motion))) {
    canvas.show(victim, "doomed", scene.colour, { since: match.since, rounds: FEW_ROUNDS });
  }
}

/** Each line that the lifted piece could push runs away from it. The far end stays dark: the piece cannot go there. */
function showPushes({ canvas }: Scene, options: readonly Option[], colour: Colour): void {
  for (const { motion } of options) {
    if (motion.kind !== "push" || motion.line.length === 1) continue;
    const crest = crestAt(canvas, motion.line.length);
    motion.line.forEach((square, step) => {
      if (step === crest) canvas.show(square, "crest", colour);
      else if (step > 1) canvas.show(square, "line", colour);
    });
  }
}

function showDestinations(scene: Scene, options: readonly Option[], colour: Colour): void {
  const { canvas, match, occupied } = scene;
  for (const [square, group] of groupBy(options, ({ motion }) => [destinationOf(motion)])) {
    showOpen(scene, square, group, colour);
  }
  showPushes(scene, options, colour);
  for (const option of options) {
    const destination = destinationOf(option.motion);
    const isMarked = match.marks?.[option.move] !== undefined;
    for (const victim of victimsOf(option.motion)) {
      if (occupied.has(victim) && !(isMarked && victim === destination)) canvas.show(victim, "doomed");
    }
    const isHint = match.suggestion?.kind === "hint" && match.suggestion.move === option.move;
    if (isHint && destination !== null) canvas.show(destination, "hint");
  }
}

/** Where the lifted piece may go. */
export function showLifted(scene: Scene, lifted: readonly Square[]): void {
  const options = openOptions(scene);
  for (const square of lifted) {
    const own = options.filter(({ motion }) => originOf(motion) === square);
    if (own.length > 0) return showDestinations(scene, own, scene.colour);
  }
}

/** The last move stays open: its piece, lifted again, may go wherever it could before. */
export function showRethink(scene: Scene, square: Square): void {
  const { game, match } = scene;
  const last = lastMotion(scene);
  if (last.kind === "push" || destinationOf(last) !== square) return;
  const seat = game.turn(match.positionBefore);
  if (match.seats[seat] !== "human") return;
  for (const { motion } of optionsAt(game, match.positionBefore)) {
    const isSame =
      last.kind === "place"
        ? motion.kind === "place" && samePiece(motion.piece, last.piece)
        : originOf(motion) === originOf(last);
    const destination = destinationOf(motion);
    if (isSame && destination !== null) scene.canvas.show(destination, "turn", seatColour(seat));
  }
}
