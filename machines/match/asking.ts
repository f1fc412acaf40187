import type { Question, Subject } from "../../src/contracts/view.js";
import type { Answer } from "./context.js";

export interface Choice {
  readonly shown: Subject;
  /** What a yes does; null where that is for the game's machine to say. */
  readonly answer: Answer | null;
}

/** An open question: a tap shows the next choice, a hold says yes. */
export interface Asking {
  readonly choices: readonly Choice[];
  readonly index: number;
  readonly since: number;
}

export function isOfKind(kind: string | null): (choice: Choice) => boolean {
  return ({ shown }) => shown.about === "piece" && shown.piece.kind === kind;
}

/** Opens on the piece of `preferredKind`, where that is among the choices. */
export function ask(choices: readonly Choice[], since: number, preferredKind: string | null = null): Asking {
  return { choices, index: Math.max(0, choices.findIndex(isOfKind(preferredKind))), since };
}

export function questionOf(asking: Asking | null): Question | null {
  if (!asking) return null;
  const { choices, index, since } = asking;
  return { ...choices[index].shown, index, count: choices.length, since };
}
