import type { VNode } from "preact";
import { GAME_IDS, GAME_NAMES } from "../../../index.js";
import { linkTo } from "../route.js";
import { useText } from "../text/index.js";
import { Sample } from "./samples.js";

export function RulesScreen({ subject }: { readonly subject: string | undefined }): VNode {
  const text = useText();
  const id = GAME_IDS.find((game) => game === subject) ?? GAME_IDS[0];
  const { gist, points, decided } = text.rules.games[id];
  const items = (sentences: readonly string[]): VNode[] => sentences.map((sentence) => <li>{sentence}</li>);
  return (
    <>
      <nav class="chips" aria-label={text.newGame.game}>
        {GAME_IDS.map((game) => (
          <a href={linkTo("rules", game)} aria-current={game === id ? "page" : undefined}>
            {GAME_NAMES[game]}
          </a>
        ))}
      </nav>
      <div class="spread">
        <Sample id={id} />
        <article class="card leaflet">
          <h2>{GAME_NAMES[id]}</h2>
          <p class="gist">{gist}</p>
          <ul>{items(points)}</ul>
          {decided.length > 0 && <h3 class="rubric">{text.rules.decided}</h3>}
          {decided.length > 0 && <ul>{items(decided)}</ul>}
          <a class="button primary" href={linkTo("new", id)}>
            {text.rules.play(GAME_NAMES[id])}
          </a>
        </article>
      </div>
    </>
  );
}
