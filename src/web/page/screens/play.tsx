import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { MatchView, View } from "../../../contracts/view.js";
import { Box, PageBoard } from "../board/box.js";
import { canWorkSwitches } from "../board/emulated-box.js";
import { openGame, pageOf } from "../games/known-games.js";
import { describedLine } from "../link/connection.js";
import { Actions } from "../panels/actions.js";
import { GuidanceCard } from "../panels/guidance-card.js";
import { followMoves, MoveList, moversOf } from "../panels/move-list.js";
import { Seats } from "../panels/seats.js";
import { linkTo } from "../route.js";
import { useStore } from "../store.js";
import { useText } from "../text/index.js";
import { moveInWords, titleOf } from "../text/names.js";

function Moves({ match: { setup, moves, lesson } }: { readonly match: MatchView }): VNode {
  const text = useText();
  const game = openGame(setup);
  const described = useStore(describedLine);
  const line = useRef<ReturnType<typeof followMoves> | null>(null);
  line.current = described ? null : followMoves(game, moves, line.current);
  const movers = line.current ? moversOf(line.current.match) : (described?.movers ?? []);
  const inWords = (move: string): string => moveInWords(text, game, move);
  return (
    <section class="card">
      <h2 class="rubric">{text.match.moves}</h2>
      {lesson && (
        <p class="lesson">{text.match.lesson(lesson.ply + 1, inWords(lesson.played), inWords(lesson.better))}</p>
      )}
      <MoveList {...{ game, moves, movers }} shown={moves.length} />
    </section>
  );
}

function MatchCard({ view, match, mayPlay }: PlayProps & { readonly match: MatchView }): VNode {
  const text = useText();
  const { name, options } = titleOf(text, match.setup);
  return (
    <section class="card match">
      <div class="title">
        <h2>{name}</h2>
        <small>{options}</small>
        <a href={linkTo("rules", match.game)}>{text.screens.rules}</a>
      </div>
      <Seats match={match} />
      {mayPlay && <Actions {...{ view, match }} />}
    </section>
  );
}

interface PlayProps {
  readonly view: View;
  readonly mayPlay: boolean;
}

export function PlayScreen({ view, mayPlay }: PlayProps): VNode {
  const text = useText();
  const { match, menu, ledTest, pairing } = view;
  const onPage = match?.hand === null ? match : null;
  const Board = onPage && (pageOf(onPage.game).Board ?? PageBoard);
  // The box stays in one place in the document, so that its button is not lost in the middle of a press.
  const isBoxAside = onPage !== null && menu === null && ledTest === null && pairing === null;
  return (
    <div class="layout">
      <GuidanceCard view={view} />
      {Board && isBoxAside && (
        <div class="stage">
          <Board key={onPage.id} match={onPage} mayPlay={mayPlay} />
        </div>
      )}
      <div key="box" class={isBoxAside ? "sidelong" : "stage"} role="group" aria-label={text.board.theBox}>
        <div class="box-room">
          <Box view={view} isMirror={isBoxAside && Board === PageBoard} />
        </div>
        {isBoxAside && <p class="hint-line">{text.guidance.button}</p>}
      </div>
      <div class="side">
        {match && <MatchCard {...{ view, match, mayPlay }} />}
        {match && <Moves match={match} />}
        {mayPlay && (match === null || menu !== null) && (
          <a class="button primary" href={linkTo("new", menu && "game" in menu ? menu.game : undefined)}>
            {text.screens.new}
          </a>
        )}
        {!isBoxAside && canWorkSwitches() && (
          <p class="hint-line">{match && !menu ? text.board.help : text.guidance.button}</p>
        )}
      </div>
    </div>
  );
}
