import type { Colour } from "../../contracts/board.js";

export interface Emblem {
  /** Four ranks, the top one first, in which `#` is lit: `"#..# .... .... #..#"`. */
  readonly shape: string;
  readonly colour: Colour;
  /** Made by the kit, for a game that brought none. */
  readonly generated?: boolean;
}

export type GameLights = object;
