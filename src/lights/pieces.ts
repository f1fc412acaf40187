import type { Colour, Sensor } from "../contracts/board.js";
import type { Piece } from "../kit/game.js";
import { quartoNumber, quartoTraits } from "../games/quarto/rules.js";
import type { Canvas } from "./canvas.js";
import { WHITE, seatColour, shade } from "./colours.js";
import { drawPicture, drawShape, shape } from "./pictures.js";
import { SIGNALS, WOOD_SIGNALS, periodOf, type SignalName } from "./signals.js";

const QUARTO_RED = 0xff3048;
const QUARTO_BLUE = 0x2058ff;
/** None fills the board, which would look like a turn with every square free. */
const OUTLINES = {
  large: { square: shape(".... ###. ###. ###."), triangle: shape(".... #... ##.. ###.") },
  small: { square: shape(".... .##. .##. ...."), triangle: shape(".... .#.. .##. ....") },
};
const DOT = shape(".... .... .#.. ....");

export function woodOf({ kind }: Piece): SignalName | null {
  return kind !== null && kind in WOOD_SIGNALS ? WOOD_SIGNALS[kind as keyof typeof WOOD_SIGNALS] : null;
}

export function isQuartoPiece({ seat, kind }: Piece): boolean {
  return seat === null && kind !== null;
}

export function isSamePiece(one: Piece, other: Piece): boolean {
  return one.seat === other.seat && one.kind === other.kind;
}

/** Its owner's colour; a Quarto piece has no owner and shows its own. */
export function pieceColour(piece: Piece): Colour {
  if (piece.seat !== null) return seatColour(piece.seat);
  if (piece.kind === null) return WHITE;
  return quartoTraits(quartoNumber(piece.kind)).red ? QUARTO_RED : QUARTO_BLUE;
}

export function showOwner(canvas: Canvas, sensor: Sensor, piece: Piece): void {
  canvas.show(sensor, piece.kind === "king" ? "king" : "owner", pieceColour(piece));
}

/** Draws the piece as it looks: its size, its outline, its colour and its dot. */
export function drawQuartoPiece(canvas: Canvas, piece: Piece): void {
  const { large, triangular, dotted } = quartoTraits(quartoNumber(piece.kind ?? ""));
  const outlines = OUTLINES[large ? "large" : "small"];
  drawPicture(canvas, outlines[triangular ? "triangle" : "square"], pieceColour(piece));
  if (dotted) drawShape(canvas, DOT, WHITE);
}

/** Asks for a piece in its owner's colour. Where the wood matters, its winks follow each pulse. */
export function showPut(canvas: Canvas, sensor: Sensor, piece: Piece): void {
  const wood = woodOf(piece);
  const [, , kingPale] = SIGNALS.king.beats[0];
  const colour = shade(pieceColour(piece), 1, piece.kind === "king" ? kingPale : 0);
  if (wood === null) return canvas.show(sensor, "put", colour);
  // Every wood gets the time of the longest, so that several asked for at once keep in step.
  const since = canvas.round(periodOf("put") + periodOf("rosewood"));
  if (since === null) return canvas.show(sensor, wood);
  const woodFrom = since + periodOf("put");
  if (canvas.isBefore(woodFrom)) canvas.show(sensor, "put", colour, { since });
  else canvas.show(sensor, wood, colour, { since: woodFrom, rounds: 1 });
}
