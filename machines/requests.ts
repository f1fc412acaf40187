import type { Sensor } from "../src/contracts/board.js";
import type { Match, Move, Proposal } from "../src/kit/game.js";

/** What a game's machine, or the answer to a question, asks of the match. */
export type Request =
  | { readonly type: "propose"; readonly proposal: Proposal }
  | { readonly type: "hint" }
  | { readonly type: "menu" }
  | { readonly type: "rematch" }
  | { readonly type: "name-next"; readonly kind: string | null }
  | { readonly type: "allow"; readonly moves: readonly Move[] }
  | { readonly type: "clock"; readonly usedMs: number; readonly match: Match }
  | { readonly type: "time-out" }
  | { readonly type: "roll-off"; readonly roll: number }
  | { readonly type: "answer"; readonly choice: number }
  | { readonly type: "ignore"; readonly sensor: Sensor };

export function playRequest(match: Match, move: Move): Request {
  return { type: "propose", proposal: { keep: match.ply, add: [move] } };
}
