import type { Colour } from "../core/board.js";
import type { Motion, Piece } from "../core/game.js";
import { alsoChanged, slotsHolding } from "../core/pieces.js";
import { AT_REST, type Timing } from "./canvas.js";
import { seatColour } from "./colours.js";
import { drawPiece, showPut, winksOf } from "./pieces.js";
import { crestAt, RUN_STEP_MS } from "./runs.js";
import { lastMotion, originOf, pathOf, type Scene, victimsOf } from "./scene.js";
import { FEW_ROUNDS, periodOf, type SignalName } from "./signals.js";

/** How long a move's square shows before the kind is named on it. */
const WHERE_MS = 900;

/** Points at a move with one signal. A dip runs along it a few times, to tell its start from its end. */
export function pointAt(scene: Scene, motion: Motion, signal: SignalName, colour: Colour, timing: Timing): void {
  const { canvas } = scene;
  const path = pathOf(motion);
  const crest = path.length > 1 ? crestAt(canvas, path.length, timing) : null;
  path.forEach((square, step) => {
    if (step === crest) canvas.show(square, "line", colour);
    else canvas.show(square, signal, colour, timing);
  });
  for (const victim of victimsOf(motion)) canvas.show(victim, "doomed", colour, timing);
  if (motion.kind !== "place" && motion.kind !== "give") return;
  const [slot] = slotsHolding(scene, motion.piece);
  if (slot !== undefined) canvas.show(slot, signal, colour, timing);
  if (motion.kind === "give") return drawPiece(scene, motion.piece);
  const winks = winksOf(scene, motion.piece);
  if (winks === null) return;
  // The square says where, then winks which kind, in turn; it rests on the kind unless the tray shows that.
  const since = canvas.round(WHERE_MS + periodOf(winks), timing);
  if (since === null && slot === undefined) canvas.show(motion.to, winks, colour, AT_REST);
  if (since !== null && !canvas.isBefore(since + WHERE_MS)) {
    canvas.show(motion.to, winks, colour, { since: since + WHERE_MS });
  }
}

function askForPiece(scene: Scene, piece: Piece): void {
  const held = scene.match.hand?.held ?? null;
  const [slot] = held?.kind === piece.kind ? [] : slotsHolding(scene, piece);
  if (slot !== undefined) scene.canvas.show(slot, "take");
}

/** What is left for a hand to do of this move: the pieces to take, and where to put one. */
export function guide(scene: Scene, motion: Motion): void {
  const { canvas, colour, match, occupied, pieces } = scene;
  for (const { square, piece } of alsoChanged(motion)) {
    if (piece !== null) showPut(scene, square, piece);
    else if (occupied.has(square)) canvas.show(square, "take");
  }
  if (motion.kind === "give" || motion.kind === "place") askForPiece(scene, motion.piece);
  if (motion.kind === "give") return drawPiece(scene, motion.piece);
  if (motion.kind === "place") {
    return showPut(scene, motion.to, motion.piece.seat === null ? { seat: match.turn, kind: null } : motion.piece);
  }
  const path = pathOf(motion);
  const crest = path.length > 2 || motion.kind === "push" ? crestAt(canvas, path.length) : null;
  path.forEach((square, step) => step > 0 && canvas.show(square, step === crest ? "crest" : "line", colour));
  if (motion.kind === "carry" || motion.kind === "push") {
    const arriving = pieces.get(motion.kind === "carry" ? motion.from : motion.line[motion.line.length - 1]);
    if (motion.to !== null && arriving !== undefined) showPut(scene, motion.to, arriving);
  }
  const origin = originOf(motion);
  const isCarried = origin !== null && !occupied.has(origin);
  if (origin !== null && !isCarried) canvas.show(origin, "take");
  for (const victim of victimsOf(motion)) {
    const hasLanded = motion.kind === "carry" && isCarried && occupied.has(motion.to);
    if (occupied.has(victim)) canvas.show(victim, hasLanded ? "take" : "doomed");
  }
}

/** A falling piece's red dies away in this many steps of the run. */
const FALL_STEPS = 3;

function pushSteps(motion: Motion): number {
  return motion.kind === "push" ? pathOf(motion).length + (motion.to === null ? FALL_STEPS : 0) : 0;
}

/** When the run that follows a push is over. */
export function runEndsAt(scene: Scene): number {
  const { match } = scene;
  return match.since + (match.justMoved ? pushSteps(lastMotion(scene)) * RUN_STEP_MS : 0);
}

/** What follows a move: a run along a pushed line and off the edge, or the sparkle of a new king. */
export function showMoveMade(scene: Scene): void {
  const { canvas, game, match } = scene;
  if (!match.justMoved || match.positionBefore === null) return;
  const motion = lastMotion(scene);
  const colour = seatColour(game.turn(match.positionBefore));
  if (motion.kind === "carry" && motion.crowns && canvas.isBefore(match.since + FEW_ROUNDS * periodOf("crown"))) {
    canvas.show(motion.to, "crown", colour, { since: match.since });
  }
  const step = canvas.step(match.since, RUN_STEP_MS, pushSteps(motion));
  if (step === null) return;
  const path = pathOf(motion);
  if (step < path.length) canvas.show(path[step], "crest", colour);
  else canvas.show(path[path.length - 1], "doomed", colour, { since: match.since + path.length * RUN_STEP_MS });
}
