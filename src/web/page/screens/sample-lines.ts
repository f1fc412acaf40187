import type { GameId } from "../../../index.js";

/** A position that shows what each game is about. */
export const SAMPLES: Readonly<Record<GameId, readonly [setup: string, moves: string]>> = {
  kudosu: ["kudosu", "Ma1 Zb2 Pc3 Rd4 Zd1 Pa4 Rb1 Mc2"],
  quadrangle: ["quadrangle", "b1 a1 d2 b2 c4 c3 a3"],
  mix3: ["mix3", "c1 a1 a2 b1 c2 d1 d2 b2 b3 a3 c3 d3 a4 b4 c4 d4"],
  chasm: ["chasm players=3", "a2 b2 c2 b1 a4 d3 c3 d1 b4"],
  trix: ["trix", "a1-a3 d4-d2"],
  fullend: [
    "fullend",
    "50,50,0,flat 22,24,20,flat 78,76,20,flat 76,26,55,flat 24,74,55,flat 50,15,80,standing 50,85,80,standing",
  ],
  quarto: ["quarto", "p3 a1 p12 b1 p15 b2 p5 d2 p10 c3 p9 a3 p6 d4"],
  dao: ["dao", ""],
  ludo: ["ludo players=4", "r6 m1 r5 m1 r1 m1 r6 m1 r4 m1 r6 m2 r3 m2"],
  damas: ["damas", "37-32 11-17 38-33 14-19"],
};
