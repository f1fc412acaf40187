import type { MatchView } from "../contracts/view.js";
import type { GameList } from "../kit/game-list.js";
import type { Game, Move } from "../kit/game.js";
import { movesOf, playMove, startMatch } from "../kit/match.js";
import { pick, seededRandom } from "../kit/random.js";
import { cardOf, type DescribedLine, type DescribedPosition, type ListedGame } from "./descriptions.js";

/** Enough moves for the picture of a game to show something, and too few to fill its board. */
const SAMPLE_PLIES = 6;

function glanceAt(game: Game, position: unknown): DescribedPosition {
  return {
    turn: game.turn(position),
    isChance: game.isChance(position),
    result: game.result(position),
    pieces: [...game.pieces(position)].map(([square, { seat, kind }]) => [square, { seat, kind }]),
    figures: game.figures(position),
    moves: [],
  };
}

function describePosition(game: Game, position: unknown, looksAhead: boolean): DescribedPosition {
  const moves = game.legal(position).map((move) => ({
    move,
    motion: game.motion(position, move),
    after: looksAhead ? glanceAt(game, game.play(position, move)) : undefined,
  }));
  return { ...glanceAt(game, position), moves };
}

/** Describes the last `count` positions that `moves` pass through. */
export function describeLine(game: Game, moves: readonly Move[], count = Infinity): DescribedLine {
  const passed = [game.start];
  for (const move of moves) passed.push(game.play(passed.at(-1), move));
  const { setup, seats, size, tray } = game;
  return {
    game: { setup, seats, size, tray },
    movers: moves.map((_, ply) => game.turn(passed[ply])),
    positions: passed
      .slice(-count)
      .map((position, index, kept) => describePosition(game, position, index === kept.length - 1)),
  };
}

function sampleOf(game: Game): DescribedLine {
  const random = seededRandom(1);
  let match = startMatch(game);
  while (match.ply < SAMPLE_PLIES && match.outcome === null) {
    match = playMove(match, pick(random, game.legal(match.position)));
  }
  return describeLine(game, movesOf(match), 1);
}

/** A plug-in may throw at any time. The box reports that itself, and the page does without. */
function orNull<T>(describe: () => T): T | null {
  try {
    return describe();
  } catch {
    return null;
  }
}

export function listGames(games: GameList): ListedGame[] {
  return games.definitions.flatMap((definition): ListedGame[] => {
    if (definition.page !== undefined) return [definition.id];
    const sample = orNull(() => sampleOf(games.openGame(definition.id)));
    return sample === null ? [] : [{ ...cardOf(definition), sample }];
  });
}

/** The position of a match and the one before it. Null where the page has the game's rules. */
export function describeMatch(games: GameList, { game, setup, moves }: MatchView): DescribedLine | null {
  return games.find(game)?.page === undefined ? orNull(() => describeLine(games.openGame(setup), moves, 2)) : null;
}
