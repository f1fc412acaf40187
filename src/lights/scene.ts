import { type Colour, isTraySlot, type Sensor, type Square } from "../core/board.js";
import type { Game, Motion, Move, Piece } from "../core/game.js";
import type { GameList } from "../core/game-list.js";
import type { GameLights, PieceLook } from "../core/parts/lights.js";
import { destinationOf, sourceOf } from "../core/pieces.js";
import { namesIn } from "../core/profiles.js";
import type { MatchView, View } from "../core/view.js";
import type { Canvas } from "./canvas.js";
import { seatColour, WHITE } from "./colours.js";
import { looksOf } from "./looks.js";

/** A match and its board, as the painters need them. */
export interface Scene {
  readonly canvas: Canvas;
  readonly match: MatchView;
  readonly game: Game;
  readonly pieces: ReadonlyMap<Square, Piece>;
  /** A sensor that is played without counts as agreeing with the position. */
  readonly occupied: ReadonlySet<Sensor>;
  /** Squares of the position that stand empty, and occupied squares that it does not have. */
  readonly missing: readonly Square[];
  readonly extra: readonly Square[];
  /** The colour of the seat to move. */
  readonly colour: Colour;
  readonly lookOf: (piece: Piece) => PieceLook;
  readonly traits: GameLights["traits"];
}

export interface Option {
  readonly move: Move;
  readonly motion: Motion;
}

export function sceneOf(canvas: Canvas, view: View, match: MatchView, games: GameList): Scene {
  const game = games.openGame(match.setup);
  const pieces = game.pieces(match.position);
  const occupied = new Set(namesIn(canvas.area, view.occupied));
  for (const { sensor, ignored } of match.hand?.faults ?? []) {
    if (!ignored || isTraySlot(sensor)) continue;
    if (pieces.has(sensor)) occupied.add(sensor);
    else occupied.delete(sensor);
  }
  const missing = [...pieces.keys()].filter((square) => !occupied.has(square));
  const extra = [...occupied].filter((sensor): sensor is Square => !isTraySlot(sensor) && !pieces.has(sensor));
  const colour = match.turn === null ? WHITE : seatColour(match.turn);
  return {
    canvas,
    match,
    game,
    pieces,
    occupied,
    missing,
    extra,
    colour,
    lookOf: games.get(game.id).lights?.look ?? looksOf(game),
    traits: games.get(game.id).lights?.traits,
  };
}

export function isUntouched({ missing, extra }: Scene): boolean {
  return missing.length + extra.length === 0;
}

/** One position is painted many times, and a lift finds its moves worked out. */
let painted: { readonly game: Game; readonly position: unknown; readonly options: readonly Option[] } | null = null;

export function optionsAt(game: Game, position: unknown): readonly Option[] {
  if (painted?.game !== game || painted.position !== position) {
    const options = game.legal(position).map((move) => ({ move, motion: game.motion(position, move) }));
    painted = { game, position, options };
  }
  return painted.options;
}

/** The moves open to the seat whose turn it is. */
export function openOptions({ game, match }: Scene): readonly Option[] {
  const { allowed, position } = match;
  return optionsAt(game, position).filter(({ move }) => allowed?.includes(move) ?? true);
}

/** A move that is not legal there has no motion, so a View that lags behind the match cannot break a paint. */
export function motionAt(game: Game, position: unknown, move: Move): Motion {
  const parsed = game.parse(position, move);
  return parsed.ok ? game.motion(position, parsed.value) : { kind: "none" };
}

export function lastMotion({ game, match }: Scene): Motion {
  const move = match.moves.at(-1);
  if (move === undefined || match.positionBefore === null) return { kind: "none" };
  return motionAt(game, match.positionBefore, move);
}

export function positionAfter({ game, match }: Scene, ply: number): unknown {
  if (ply >= match.moves.length) return match.position;
  if (ply === match.moves.length - 1 && match.positionBefore !== null) return match.positionBefore;
  return match.moves.slice(0, ply).reduce((position, move) => game.play(position, move), game.start);
}

/** The square of the piece that a hand picks up to make the move. */
export function originOf(motion: Motion): Square | null {
  return motion.kind === "choose" ? motion.square : sourceOf(motion);
}

/** Every square that the move passes, in order. */
export function pathOf(motion: Motion): readonly Square[] {
  if (motion.kind === "push") return motion.to === null ? motion.line : [...motion.line, motion.to];
  if (motion.kind === "carry") return [motion.from, ...motion.routes[0], motion.to];
  if (motion.kind === "change") return motion.also.map(({ square }) => square);
  const square = originOf(motion) ?? destinationOf(motion);
  return square === null ? [] : [square];
}

/** The pieces that the move takes off the board. */
export function victimsOf(motion: Motion): readonly Square[] {
  if (motion.kind === "push") return motion.to === null ? motion.line.slice(-1) : [];
  return motion.kind === "carry" ? motion.victims : [];
}
