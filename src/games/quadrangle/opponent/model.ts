import { covers } from "../../../opponent/solved/bitboard.js";
import { fillingGame, isFull, rectangles } from "../../../opponent/solved/filling.js";
import type { Model } from "../../../opponent/solved/model.js";
import { DRAWN, LOST } from "../../../opponent/solved/score.js";
import { theirsOf } from "../../../opponent/solved/sides.js";

export function quadrangleModel(tilted: boolean): Model {
  const shapes = rectangles(tilted);
  return fillingGame("quadrangle", tilted, (state) => {
    const theirs = theirsOf(state);
    if (shapes.some((shape) => covers(theirs, shape))) return LOST;
    return isFull(state) ? DRAWN : null;
  });
}
