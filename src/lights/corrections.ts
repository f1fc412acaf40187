import { isTraySlot } from "../contracts/board.js";
import type { HandView } from "../contracts/hand.js";
import type { Piece } from "../kit/game.js";
import type { Canvas, Timing } from "./canvas.js";
import { drawQuartoPiece, isQuartoPiece, showOwner, showPut } from "./pieces.js";

/** A square and the picture of its Quarto piece take turns on the board, each for this long. */
const TAKE_TURNS_MS = 1100;

/** Shows the piece's picture for every second spell. */
export function alternateWithPicture(canvas: Canvas, piece: Piece, { since = 0 }: Timing, first: boolean): void {
  const spell = canvas.step(since, TAKE_TURNS_MS);
  if (spell !== null && (spell % 2 === 0) === first) drawQuartoPiece(canvas, piece);
}

/**
 * Take this, put one here, that is not allowed. Tray slots and Quarto pieces are asked for one at a time, since each
 * wants a different piece; the rest wait dimly.
 */
export function showCorrections(canvas: Canvas, { state, take, put, forbidden }: HandView): void {
  const inTurn = put.filter(({ sensor, piece }) => isTraySlot(sensor) || isQuartoPiece(piece));
  const next = inTurn.find(({ sensor }) => !isTraySlot(sensor)) ?? inTurn.at(0);
  for (const request of put) {
    if (request === next || !inTurn.includes(request)) showPut(canvas, request.sensor, request.piece);
    else showOwner(canvas, request.sensor, request.piece);
  }
  for (const sensor of take) canvas.show(sensor, "take");
  for (const sensor of forbidden) canvas.show(sensor, "forbidden");
  if (next === undefined || !isQuartoPiece(next.piece) || state === "steady" || state === "moving") return;
  // The picture would hide pieces that are in the way, so they go first.
  if ([...take, ...forbidden].some((sensor) => !isTraySlot(sensor))) return;
  if (isTraySlot(next.sensor)) drawQuartoPiece(canvas, next.piece);
  else alternateWithPicture(canvas, next.piece, {}, false);
}
