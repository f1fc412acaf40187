import type { Level, Opponent } from "../contracts/opponent.js";
import type { SeatPlayer } from "../contracts/seats.js";
import { movesOf } from "../kit/match.js";

export function levelPlayer(opponent: Opponent, level: Level): SeatPlayer {
  return {
    move: (match, signal) => opponent.reply({ setup: match.game.setup.text, moves: movesOf(match) }, level, signal),
  };
}
