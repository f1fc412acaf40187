import {
  type Game,
  type GameId,
  type Piece,
  quartoNumber,
  quartoTraits,
  type Seat,
  type Wood,
} from "../../../index.js";
import type { Timber } from "./grain.js";

/** How a piece is made. Lengths are hundredths of a square. */
export interface Carving {
  readonly timber: Timber;
  readonly stain?: string;
  readonly outline: "round" | "square" | "octagon" | "triangle";
  /** From the middle to a side. */
  readonly radius: number;
  readonly height: number;
  readonly top: "plain" | "inlay" | "dot" | "rings" | "crown" | "number";
}

export const KUDOSU_TIMBERS: Readonly<Record<Wood, Timber>> = { M: "maple", Z: "zebrano", P: "padouk", R: "rosewood" };
const SEAT_TIMBERS: readonly Timber[] = ["maple", "padouk", "zebrano", "rosewood"];

export function seatTimber({ id, setup }: Game, seat: Seat): Timber {
  if (id !== "damas") return SEAT_TIMBERS[seat];
  // The dark pieces move first in every game of Damas but the international one.
  return (seat === 0) === (setup.options.rules === "international") ? "maple" : "padouk";
}

function quartoCarving(kind: string): Carving {
  const { large, red, triangular, dotted } = quartoTraits(quartoNumber(kind));
  return {
    timber: "maple",
    stain: red ? "#d8402f" : "#3d8cff",
    outline: triangular ? "triangle" : "square",
    radius: (triangular ? 25 : 33) * (large ? 1 : 0.68),
    height: large ? 16 : 8,
    top: dotted ? "dot" : "plain",
  };
}

const DISC = { outline: "round", radius: 33, height: 10, top: "inlay" } as const;
const plainDisc = (): Omit<Carving, "timber"> => DISC;

const CARVINGS: Readonly<Record<GameId, (piece: Piece) => Omit<Carving, "timber"> & Partial<Carving>>> = {
  kudosu: ({ seat, kind }) => ({
    ...DISC,
    ...(seat === 1 && { outline: "square", radius: 30 }),
    ...(kind !== null && { timber: KUDOSU_TIMBERS[kind as Wood] }),
  }),
  quadrangle: () => ({ ...DISC, outline: "square", radius: 30 }),
  mix3: plainDisc,
  chasm: () => ({ ...DISC, outline: "octagon", radius: 36 }),
  trix: plainDisc,
  fullend: () => ({ ...DISC, outline: "square" }),
  quarto: ({ kind }) => (kind === null ? DISC : quartoCarving(kind)),
  dao: plainDisc,
  ludo: ({ kind }) => ({ ...DISC, top: kind === null ? "inlay" : "number" }),
  damas: ({ kind }) => ({
    ...DISC,
    radius: 37,
    ...(kind === "king" ? { height: 18, top: "crown" } : { top: "rings" }),
  }),
};

/** A piece that the box cannot account for. */
export const STRAY: Piece = { seat: null, kind: null };

export function carvingOf(game: Game | null, piece: Piece): Carving {
  if (game === null || (piece.seat === null && piece.kind === null)) return { ...DISC, timber: "cherry", top: "plain" };
  const isUnnamed = game.id === "kudosu" && piece.kind === null;
  return { timber: isUnnamed ? "cherry" : seatTimber(game, piece.seat ?? 0), ...CARVINGS[game.id](piece) };
}
