import type { Level } from "../contracts/opponent.js";
import type { Game, Match, Move } from "../kit/game.js";
import { matchAt, movesOf, playMove, startMatch } from "../kit/match.js";
import { casualMove } from "./casual/levels.js";
import type { Effort, Expert } from "./expert.js";
import { expertFor } from "./experts.js";

/** All that the opponent holds for one set-up. */
export class Mind {
  private loaded: Expert | null = null;
  private latest: Match;

  constructor(readonly game: Game) {
    this.latest = startMatch(game);
  }

  /** Loads the game's tables on first use. */
  expert(): Expert {
    return (this.loaded ??= expertFor(this.game));
  }

  /** The match after `moves`, which may run on past one of its own draws. Only what is new is replayed. */
  follow(moves: readonly Move[]): Match {
    const parting = movesOf(this.latest).findIndex((move, ply) => move !== moves[ply]);
    let match = parting < 0 ? this.latest : matchAt(this.latest, parting);
    for (const text of moves.slice(match.ply)) {
      const move = this.game.parse(match.position, text);
      if (!move.ok) throw new Error(`Move ${match.ply + 1}: ${move.error}`);
      match = playMove(match, move.value);
    }
    return (this.latest = match);
  }

  reply(match: Match, level: Level, effort: Effort): Move {
    const { game, position } = match;
    if (game.result(position) !== null) throw new Error("There is no move to make: the game is over.");
    if (game.isChance(position)) throw new Error("There is no move to choose: the die must be rolled.");
    return level === "perfect" ? this.expert().choose(match, effort) : casualMove(match, level, effort);
  }
}
