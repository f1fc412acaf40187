import type { ComponentChildren, VNode } from "preact";
import type { TrainingKind } from "../../../contracts/training.js";
import { LIMITS } from "../../protocol.js";
import type { KnownGame } from "../games/known-games.js";
import { openOnBox } from "../opening.js";
import { KNOWN_NAMES, KnownNames, tidyName } from "../panels/known-names.js";
import { keptStore, useStore } from "../store.js";
import { useText } from "../text/index.js";

/** Whom the lessons and puzzles that this device starts count for. */
const learner = keptStore("learner");

export function LearnerField(): VNode {
  const words = useText().gallery;
  return (
    <div class="card">
      <div class="labelled">
        <label for="learner">{words.learner}</label>
        <input
          id="learner"
          list={KNOWN_NAMES}
          autocomplete="off"
          maxLength={LIMITS.nameLength}
          placeholder={words.nobody}
          value={useStore(learner)}
          onInput={({ currentTarget }) => learner.set(currentTarget.value)}
        />
      </div>
      <KnownNames />
    </div>
  );
}

interface TrainingProps {
  readonly game: KnownGame;
  /** Stands in for this device's learner. */
  readonly name?: string;
  /** Stands between the two buttons. */
  readonly children?: ComponentChildren;
}

/** Learn and Puzzle, where the game has them. */
export function TrainingButtons({ game, name, children }: TrainingProps): VNode {
  const words = useText().gallery;
  const button = (type: TrainingKind, label: string): VNode | false =>
    game.training.includes(type) && (
      <button type="button" onClick={() => openOnBox({ type, game: game.id, name: tidyName(name || learner.value) })}>
        {label}
      </button>
    );
  return (
    <>
      {button("lesson", words.learn)}
      {children}
      {button("puzzle", words.puzzle)}
    </>
  );
}
