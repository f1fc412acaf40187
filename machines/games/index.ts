import type { GameId } from "../../src/kit/game.js";
import { chasmMachine } from "./chasm.js";
import { damasMachine } from "./damas.js";
import { fullendMachine } from "./fullend.js";
import type { GameMachine } from "./game-machine.js";
import { kudosuMachine } from "./kudosu.js";
import { ludoMachine } from "./ludo.js";
import { quartoMachine } from "./quarto.js";
import { singlePhaseMachine } from "./single-phase.js";

export const GAME_MACHINES: Readonly<Record<GameId, GameMachine>> = {
  kudosu: kudosuMachine,
  quadrangle: singlePhaseMachine("quadrangle", "placing"),
  mix3: singlePhaseMachine("mix3", "placing"),
  chasm: chasmMachine,
  trix: singlePhaseMachine("trix", "moving"),
  fullend: fullendMachine,
  quarto: quartoMachine,
  dao: singlePhaseMachine("dao", "moving"),
  ludo: ludoMachine,
  damas: damasMachine,
};
