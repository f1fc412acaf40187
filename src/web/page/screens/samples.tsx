import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type GameId, openGame } from "../../../index.js";
import { PositionBoard } from "../board/position-board.js";
import { followMoves } from "../panels/move-list.js";
import { SAMPLES } from "./sample-lines.js";

/** A picture of a game, hidden from screen readers since the words beside it say more. */
export function Sample({ id }: { readonly id: GameId }): VNode {
  return useMemo(() => {
    const [setup, moves] = SAMPLES[id];
    const { match } = followMoves(openGame(setup), moves.split(" ").filter(Boolean));
    return (
      <div class="sample" aria-hidden="true">
        <div class="case unlit">
          <PositionBoard match={match} />
        </div>
      </div>
    );
  }, [id]);
}
