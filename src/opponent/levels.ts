import { type Level, NAMED_STEPS, type Step, STEPS } from "../contracts/opponent.js";
import type { Chooser, Levels } from "../kit/parts/opponent.js";
import { pick } from "../kit/random.js";
import { evenStep } from "./even.js";

const atRandom: Chooser = ({ game, position }, { random }) => pick(random, game.legal(position));

/** The step that a level stands for; null for `random`, which lies below the dial. */
export function stepOf(level: Level): Step | null {
  if (level === "random") return null;
  if (level === "even") return evenStep([]);
  return level in NAMED_STEPS ? NAMED_STEPS[level as keyof typeof NAMED_STEPS] : (level as Step);
}

/** Every level of one game. A step that it does not bring makes each move as one of the two nearest that it has. */
export function chooserOf(level: Level, own: Levels & { readonly perfect: Chooser }): Chooser {
  const named = { [NAMED_STEPS.easy]: own.easy, [NAMED_STEPS.medium]: own.medium, [NAMED_STEPS.perfect]: own.perfect };
  const given: Levels = { ...own, ...named };
  const rungs = [own.random ?? atRandom, ...STEPS.map((step) => given[step])];
  const step = stepOf(level);
  const rung = step === null ? 0 : STEPS.indexOf(step) + 1;
  const below = rungs.findLastIndex((chooser, index) => chooser !== undefined && index <= rung);
  const above = rungs.findIndex((chooser, index) => chooser !== undefined && index >= rung);
  const [weaker, stronger] = [rungs[below], rungs[above]] as Chooser[];
  if (below === above) return weaker;
  return (match, effort) => (effort.random() < (rung - below) / (above - below) ? stronger : weaker)(match, effort);
}
