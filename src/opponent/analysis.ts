import type { Value } from "../contracts/opponent.js";
import { explainTyped } from "../kit/explain.js";
import type { Game, Move, Result, Seat } from "../kit/game.js";
import { startMatch } from "../kit/match.js";
import { seededRandom } from "../kit/random.js";
import type { Expert } from "./expert.js";
import { neverStop, now, stopAt, THINKING_MS } from "./time.js";

/** A line with an illegal move. `rule` is the code of the rule that it breaks. */
interface IllegalLine {
  readonly error: string;
  readonly rule: string;
}

/** What `analyse` prints for a line of moves. */
export type Analysis =
  | IllegalLine
  | {
      readonly turn?: Seat;
      readonly legal?: readonly Move[];
      readonly room?: Move | null;
      readonly result: Result | null;
      readonly value?: Value | null;
      readonly best?: Move | null;
    };

/** Spaces part moves, except around the signs inside one: `32 - 28`, `28 x 19`, `50, 50, 0, flat`. */
function splitMoves(line: string): string[] {
  const words = line.split(/\s+/).filter((word) => word !== "");
  return words
    .join(" ")
    .replace(/ ?([-,x×:]) ?/gi, "$1")
    .split(" ")
    .filter((move) => move !== "");
}

/** By the rules alone: a match's draws play no part. */
function positionAfter(game: Game, line: string): { readonly position: unknown } | IllegalLine {
  let position = game.start;
  for (const [ply, text] of splitMoves(line).entries()) {
    const move = game.parse(position, text);
    if (!move.ok) {
      const { rule, message } = explainTyped(game, position, text);
      return { error: `Move ${ply + 1}: ${move.error} ${message.message}`, rule };
    }
    position = game.play(position, move.value);
  }
  return { position };
}

function solution(game: Game, position: unknown, expert: Expert): { value: Value | null; best: Move | null } {
  if (game.result(position) !== null) return { value: null, best: null };
  // A match that starts here has no past to repeat.
  const match = startMatch({ ...game, start: position });
  const effort = { random: seededRandom(0), shouldStop: expert.exact ? neverStop : stopAt(now() + THINKING_MS) };
  if (game.isChance(position)) return { value: expert.value(match, game.turn(position), effort), best: null };
  const { value, best } = expert.solve(match, effort);
  return { value, best };
}

/** With an expert, the analysis also has the position's value and a best move. */
export function analyseLine(game: Game, line: string, expert: Expert | null): Analysis {
  const reached = positionAfter(game, line);
  if ("error" in reached) return reached;
  const { position } = reached;
  const result = game.result(position);
  const legal = game.legal(position);
  return {
    ...(result === null && { turn: game.turn(position) }),
    ...(game.tooManyMoves ? { room: legal.at(0) ?? null } : { legal }),
    result,
    ...(expert !== null && solution(game, position, expert)),
  };
}
