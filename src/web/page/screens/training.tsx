import type { ComponentChildren, VNode } from "preact";
import type { KnownGame } from "../games/known-games.js";

export function LearnerField(): VNode | null {
  return null;
}

export function TrainingButtons({
  children,
}: {
  readonly game: KnownGame;
  readonly name?: string;
  readonly children?: ComponentChildren;
}): VNode {
  return <>{children}</>;
}
