import type { Match, Move, Piece } from "../../src/kit/game.js";
import type { Choice } from "../asking.js";
import type { Request } from "../requests.js";

/** One choice for each kind of piece that the seat may give or place. */
export function pieceChoices({ game, position }: Match, requestFor: (piece: Piece, move: Move) => Request): Choice[] {
  const byKind = new Map<string | null, Choice>();
  for (const move of game.legal(position)) {
    const motion = game.motion(position, move);
    if (!("piece" in motion) || byKind.has(motion.piece.kind)) continue;
    const { piece } = motion;
    byKind.set(piece.kind, { shown: { about: "piece", piece, square: null }, request: requestFor(piece, move) });
  }
  return [...byKind.values()];
}
