import { type Bitboard, countBits, covers, EVERY_WAY, STRAIGHTS } from "../../../opponent/solved/bitboard.js";
import { fillingGame, isFull, rectangles } from "../../../opponent/solved/filling.js";
import type { Model } from "../../../opponent/solved/model.js";
import { WON } from "../../../opponent/solved/score.js";
import { mineOf, theirsOf } from "../../../opponent/solved/sides.js";

export function mix3Model(tilted: boolean): Model {
  const shapes = rectangles(tilted);

  function points(own: Bitboard, enemy: Bitboard): number {
    // Opposite directions find each trio and pincer from both its ends, so everything is counted double.
    let doubled = 4 * shapes.filter((shape) => covers(own, shape)).length;
    for (const step of EVERY_WAY) doubled += countBits(step(step(own) & own) & own);
    for (const step of STRAIGHTS) {
      const pastOne = step(step(own) & enemy);
      doubled += countBits(pastOne & own) + 2 * countBits(step(pastOne & enemy) & own);
    }
    return doubled / 2;
  }

  return fillingGame("mix3", tilted, (state) => {
    if (!isFull(state)) return null;
    const lead = points(mineOf(state), theirsOf(state)) - points(theirsOf(state), mineOf(state));
    return WON * Math.sign(lead);
  });
}
