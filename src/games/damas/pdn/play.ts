import type { DamasPosition } from "../rules.js";
import { follow, type Followed, type Stumble } from "./follow.js";
import type { PdnGame } from "./games.js";
import { type Reading, startsOf, uncrownedMan } from "./readings.js";

export interface Played extends Followed {
  readonly reading: Reading;
  readonly start: DamasPosition;
}

/** One step backwards is a slip. This many say that a set position is written from the other side. */
const STEPS_THAT_TURN = 2;

/** A set position does not show which way up it is, unless the moves do. */
function showsItsSide(game: PdnGame, { reading, start, steps }: Played): boolean {
  const isOpening = JSON.stringify(start) === JSON.stringify(reading.rules.start);
  return (
    !reading.isTurned || isOpening || steps >= STEPS_THAT_TURN || (game.tags.has("p1") && reading.rules.white === 1)
  );
}

export function furthest(stumbles: readonly Stumble[]): Stumble {
  return stumbles.reduce((best, next) => ((next.ply ?? 0) > (best.ply ?? 0) ? next : best));
}

/** Null for a reading that the game cannot be said to have. */
export function playAs(game: PdnGame, reading: Reading): Played | Stumble | null {
  const starts = startsOf(reading, game.tag("fen"));
  if (!starts.ok) return { error: starts.cause };
  const stumbles: Stumble[] = [];
  for (const start of starts.value) {
    const followed = follow(reading, start, game.moves);
    if ("error" in followed) stumbles.push(followed);
    else return showsItsSide(game, { ...followed, reading, start }) ? { ...followed, reading, start } : null;
  }
  return furthest(stumbles);
}

/** What is wrong with a game's FEN. Casilla's own export may hold any position that the box has been given. */
function faultOfFen(game: PdnGame, reading: Reading): Stumble | null {
  const starts = startsOf(reading, game.tag("fen"));
  if (!starts.ok) return { error: starts.cause };
  const isOwn = game.tags.has("casillastarted") || game.tags.has("casillaoptions");
  const error = isOwn ? null : uncrownedMan(reading, starts.value[0]);
  return error && { error };
}

/** Under the first reading that allows the game; failing that, the likeliest fault. */
export function playAsAny(game: PdnGame, readings: readonly Reading[]): Played | Stumble {
  const stumbles: Stumble[] = [];
  for (const reading of readings) {
    const played = faultOfFen(game, reading) ?? playAs(game, reading);
    if (played !== null && !("error" in played)) return played;
    if (played !== null) stumbles.push(played);
  }
  return stumbles[0].error.code === "damas.fen-uncrowned" ? stumbles[0] : furthest(stumbles);
}
