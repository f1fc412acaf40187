import type { GameLights } from "../../kit/parts/lights.js";
import { showThinking } from "../../lights/board.js";
import { drawNumber } from "../../lights/pictures.js";

export const lights: GameLights = {
  /** The board glows in the colour of the seat to move, and shows how many pieces are in. */
  show(scene) {
    drawNumber(scene.canvas, scene.match.moves.length, scene.colour);
    if (scene.match.thinking) showThinking(scene);
  },
};
