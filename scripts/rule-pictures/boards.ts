import { darkSquares, fileOf, rankOf, SMALL_SQUARES, type Square, squareAt } from "../../src/contracts/board.js";
import {
  type Figure,
  fullendCorners,
  type FullendPosition,
  fullendSizes,
  LUDO_BOARD_SIZE,
  LUDO_SIDES,
  LUDO_TRACK,
  type LudoPosition,
  type LudoSpot,
  ludoSpot,
  type Match,
  type Move,
  parsePlacement,
  type Placement,
  type Point,
} from "../../src/index.js";
import {
  arrow,
  BOARD,
  cross,
  DARK_WOOD,
  disc,
  drawPiece,
  INK,
  label,
  LIGHT_WOOD,
  PAPER,
  SEAT_COLOURS,
  square,
  stroke,
} from "./drawing.js";

/** What to point out on a board of squares. */
export interface Marks {
  readonly dots?: readonly Square[];
  readonly move?: Move;
  readonly figures?: readonly Figure[];
  /** Text on squares, such as their PDN numbers. */
  readonly labels?: readonly (readonly [Square, string])[];
}

function centreOf(name: Square, size: number): Point {
  return { x: ((fileOf(name) + 0.5) * BOARD) / size, y: BOARD - ((rankOf(name) + 0.5) * BOARD) / size };
}

function emptyBoard(size: number, chequered: boolean): string[] {
  const side = BOARD / size;
  if (chequered) {
    const dark = darkSquares(size).map((name) => square(centreOf(name, size), side, DARK_WOOD));
    return [square({ x: BOARD / 2, y: BOARD / 2 }, BOARD, LIGHT_WOOD, { stroke: DARK_WOOD }), ...dark];
  }
  const edges = [0, 1, 2, 3].flatMap((n) => {
    const name = squareAt(n, n);
    const { x, y } = centreOf(name, size);
    return [label({ x, y: BOARD + 10 }, name[0], 11), label({ x: -10, y }, name[1], 11)];
  });
  return [
    ...SMALL_SQUARES.map((name) => square(centreOf(name, size), side, LIGHT_WOOD, { stroke: DARK_WOOD })),
    ...edges,
  ];
}

function drawMove({ game, position }: Match, move: Move): string[] {
  const motion = game.motion(position, move);
  const at = (name: Square): Point => centreOf(name, game.size);
  const crossed = (name: Square): string[] => cross(at(name), BOARD / game.size / 5);
  if (motion.kind === "carry") {
    return [arrow([motion.from, ...motion.routes[0], motion.to].map(at)), ...motion.victims.flatMap(crossed)];
  }
  if (motion.kind !== "push") return [];
  const fallen = motion.to === null ? motion.line.slice(-1) : [];
  return [arrow(motion.line.slice(0, 2).map(at)), ...fallen.flatMap(crossed)];
}

export function squaresBoard(match: Match, { dots = [], move, figures = [], labels = [] }: Marks = {}): string[] {
  const { game, position } = match;
  const at = (name: Square): Point => centreOf(name, game.size);
  const side = BOARD / game.size;
  const pieces = game.pieces(position);
  const trace = ({ kind, squares }: Figure): string[] => {
    const closed = ["rectangle", "block", "corners"].includes(kind);
    const [name, points] = [closed ? "polygon" : "polyline", squares.map(at)] as const;
    const round = { "stroke-linecap": "round" };
    return [stroke(name, points, { ...round, "stroke-width": 6 }), stroke(name, points, { ...round, stroke: PAPER })];
  };
  const pins = ({ kind, squares }: Figure): string[] =>
    (kind === "pincer" ? [squares[0], squares[squares.length - 1]] : squares).map((name) =>
      disc(at(name), 6, PAPER, { stroke: INK, "stroke-width": 1.5 }),
    );
  return [
    ...emptyBoard(game.size, game.id === "damas"),
    // A Quarto piece's dot must stay in sight.
    ...(game.id === "quarto" ? figures.flatMap(trace) : []),
    ...[...pieces].flatMap(([name, piece]) => drawPiece(at(name), 0.38 * side, piece)),
    ...dots.map((name) => disc(at(name), side / 9, INK)),
    ...labels.map(([name, text]) => label(at(name), text, 11, pieces.get(name)?.seat === 1 ? PAPER : INK)),
    ...(game.id === "quarto" ? [] : [...figures.flatMap(trace), ...figures.flatMap(pins)]),
    ...(move === undefined ? [] : drawMove(match, move)),
  ];
}

export function ludoBoard({ position }: Match): string[] {
  const { pawns } = position as LudoPosition;
  const side = BOARD / LUDO_BOARD_SIZE;
  const at = ({ x, y }: LudoSpot): Point => ({ x: (x + 0.5) * side, y: (y + 0.5) * side });
  const tile = (spot: LudoSpot, fill: string, opacity = 1): string =>
    square(at(spot), side, fill, { stroke: DARK_WOOD, "fill-opacity": opacity });
  const sides = LUDO_SIDES.flatMap(({ prison, waiting, start, home }, index) => [
    square(at({ x: prison.x + 2.5, y: prison.y + 2.5 }), 6 * side, SEAT_COLOURS[index], { "fill-opacity": 0.3 }),
    ...waiting.map((spot) => disc(at(spot), 0.6 * side, PAPER)),
    ...[start, ...home].flatMap((spot) => [tile(spot, PAPER), tile(spot, SEAT_COLOURS[index], 0.45)]),
  ]);
  const standing = pawns.flatMap((counts, seat) =>
    counts.flatMap((count, pawn) => {
      const centre = at(ludoSpot(pawns.length, seat, pawn, count));
      return [
        ...drawPiece(centre, 0.45 * side, { seat, kind: null }),
        label(centre, `${pawn + 1}`, 10, seat === 1 ? PAPER : INK),
      ];
    }),
  );
  const way = arrow([LUDO_TRACK[0], LUDO_TRACK[3]].map(({ x, y }) => at({ x: x - 1, y })));
  return [...LUDO_TRACK.map((spot) => tile(spot, LIGHT_WOOD)), ...sides, way, ...standing];
}

/** A square box, with the place that has room drawn dashed. */
export function fullendBoard({ game, position }: Match): string[] {
  const { placed, room } = position as FullendPosition;
  const sizes = fullendSizes(game.setup);
  const scale = BOARD / sizes.box.width;
  const outline = (placement: Placement): Point[] =>
    fullendCorners(sizes, placement).map(({ x, y }) => ({ x: x * scale, y: BOARD - y * scale }));
  const offered = parsePlacement(room ?? "");
  return [
    square({ x: BOARD / 2, y: BOARD / 2 }, BOARD, LIGHT_WOOD, { stroke: DARK_WOOD }),
    ...placed.map((piece, ply) =>
      stroke("polygon", outline(piece), { fill: SEAT_COLOURS[ply % 2], "stroke-width": 1 }),
    ),
    ...(offered.ok
      ? [stroke("polygon", outline(offered.value), { "stroke-width": 1.5, "stroke-dasharray": "4 3" })]
      : []),
  ];
}
