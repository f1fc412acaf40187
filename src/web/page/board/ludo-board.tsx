import type { VNode } from "preact";
import type { MatchView } from "../../../contracts/view.js";
import { type LudoPosition, ludoTarget } from "../../../index.js";
import { command } from "../link/requests.js";
import { useText } from "../text/index.js";
import { LudoTrack } from "./ludo-track.js";
import { isPersonToMove } from "./table-state.js";

/** The pips of each face, as places in a 3×3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ roll }: { readonly roll: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={useText().ludo.die(roll)}>
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {PIPS[roll].map((place) => (
        <circle cx={10.5 + 9.5 * (place % 3)} cy={10.5 + 9.5 * Math.floor(place / 3)} r="3.6" />
      ))}
    </svg>
  );
}

export function LudoBoard({ match, mayPlay }: { readonly match: MatchView; readonly mayPlay: boolean }): VNode {
  const text = useText();
  const position = match.position as LudoPosition;
  const { phase, die, turn, suggestion } = match;
  const isOwnTurn = mayPlay && isPersonToMove(match);
  const choose = (pawn: number): void => void command({ type: "move", move: `m${pawn + 1}`, ply: match.moves.length });
  const mayRoll = isOwnTurn && (phase === "rolling" || phase === "roll-off");
  return (
    <div class="case">
      <LudoTrack position={position} onChoose={isOwnTurn ? choose : undefined} />
      <div class="apron tools">
        <span class={`throw seat-${die?.seat ?? 0}`}>{die && <Die key={die.since} roll={die.roll} />}</span>
        <button class="primary" aria-disabled={!mayRoll} onClick={() => mayRoll && command({ type: "act" })}>
          {text.ludo.roll}
        </button>
        <span class={`pawn-keys seat-${turn ?? 0}`} role="group" aria-label={text.ludo.pawns}>
          {position.pawns[turn ?? 0].map((count, pawn) => {
            const target = ludoTarget(position, pawn);
            const mayMove = isOwnTurn && target !== null;
            return (
              <button
                class={suggestion?.move === `m${pawn + 1}` ? "suggested" : ""}
                aria-disabled={!mayMove}
                aria-label={text.ludo.pawn(pawn + 1, count, target)}
                onClick={() => mayMove && choose(pawn)}
              >
                {pawn + 1}
              </button>
            );
          })}
        </span>
      </div>
    </div>
  );
}
