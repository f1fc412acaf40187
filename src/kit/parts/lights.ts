import type { Colour } from "../../contracts/board.js";

export interface Emblem {
  /** Four ranks, the top one first, in which `#` is lit: `"#..# .... .... #..#"`. */
  readonly shape: string;
  readonly colour: Colour;
}

export type GameLights = object;
