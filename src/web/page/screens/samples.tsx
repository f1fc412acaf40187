import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Match } from "../../../kit/game.js";
import { startMatch } from "../../../kit/match.js";
import { PositionBoard } from "../board/position-board.js";
import { describedGame } from "../games/described-game.js";
import { type KnownGame, openGame } from "../games/known-games.js";
import { followMoves } from "../panels/move-list.js";

function sampleMatch({ id, sample, page }: KnownGame): Match {
  if (sample) return startMatch(describedGame(sample));
  const { options = "", moves = "" } = page.sample ?? {};
  return followMoves(openGame(`${id} ${options}`.trim()), moves.split(" ").filter(Boolean)).match;
}

/** A picture of a game, hidden from screen readers since the words beside it say more. */
export function Sample({ game }: { readonly game: KnownGame }): VNode {
  const match = useMemo(() => sampleMatch(game), [game]);
  return (
    <div class="sample" aria-hidden="true">
      <div class="case unlit">
        <PositionBoard key={game.id} match={match} />
      </div>
    </div>
  );
}
