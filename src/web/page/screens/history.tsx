import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameIdOf } from "../../descriptions.js";
import type { MatchSummary } from "../../../contracts/history.js";
import { LIMITS } from "../../protocol.js";
import { commandAndTidy } from "../board/emulated-box.js";
import { findGame, knownGames } from "../games/known-games.js";
import { explain, exportFile, importFile, type ImportLine } from "../link/requests.js";
import { useAnswer } from "../link/use-answer.js";
import { goTo, linkTo } from "../route.js";
import { useText } from "../text/index.js";
import { nameOf, resultOf, titleOf } from "../text/names.js";

const FAILURES_LISTED = 20;

export function ResumeButton({ id }: { readonly id: string }): VNode {
  const resume = async (): Promise<unknown> => (await commandAndTidy({ type: "resume", id })) && goTo("play");
  return <button onClick={resume}>{useText().history.resume}</button>;
}

function Entry({ match }: { readonly match: MatchSummary }): VNode {
  const text = useText();
  const { name, options } = titleOf(text, match.setup);
  const isGone = findGame(gameIdOf(match.setup)) === undefined;
  const locale = navigator.languages.find((tag) => tag.startsWith(text.code)) ?? text.code;
  const started = new Date(match.startedAt);
  const date = started.getTime() && started.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li class={`seat-${match.outcome?.winner}`}>
      <a href={linkTo("history", match.id)}>
        <b>{name}</b>
        <span>{match.seats.map((_, seat) => nameOf(text, match, seat)).join(" – ")}</span>
        <small>{[date, text.history.moves(match.plies), options].filter(Boolean).join(" · ")}</small>
        {isGone && <small>{text.history.gameGone}</small>}
      </a>
      {match.outcome || isGone ? (
        <span class="result">{resultOf(text, match, match.outcome)}</span>
      ) : (
        <ResumeButton id={match.id} />
      )}
    </li>
  );
}

function Records({ onImported }: { readonly onImported: () => void }): VNode {
  const text = useText();
  const words = text.history;
  const [rules, setRules] = useState("");
  const [report, setReport] = useState<{ readonly summary: string; readonly failures: readonly ImportLine[] } | null>(
    null,
  );

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file === undefined) return;
    setReport({ summary: words.importing, failures: [] });
    try {
      const lines = await importFile(file, rules);
      const failures = lines.filter(({ error }) => error !== undefined);
      setReport({ summary: words.imported(lines.length - failures.length, failures.length), failures });
      onImported();
    } catch (error) {
      setReport({ summary: explain(error), failures: [] });
    }
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }

  const own = knownGames.value.find(({ page }) => page.format);
  const format = own?.page.format;
  const unlisted = (report?.failures.length ?? 0) - FAILURES_LISTED;
  return (
    <section class="card records">
      <h2 class="rubric">{words.records}</h2>
      <button onClick={() => exportFile(null, "text")}>{words.exportText}</button>
      {own && format && (
        <button onClick={() => exportFile(null, format.id)}>{words.exportAs(own.name, format.name)}</button>
      )}
      <label class="button file">
        {words.importFile}
        <input type="file" onChange={({ currentTarget }) => read(currentTarget)} />
      </label>
      {own && format && (
        <div class="labelled">
          <label for="import-rules">{words.importRules(format.name)}</label>
          <select id="import-rules" value={rules} onChange={({ currentTarget }) => setRules(currentTarget.value)}>
            <option value="">{words.usualRules}</option>
            {own.options
              .find(({ name }) => name === format.option)
              ?.choices.map((name) => (
                <option value={name}>{text.game(own.id).value(format.option, name)}</option>
              ))}
          </select>
        </div>
      )}
      <div class="report" role="status">
        <b>{report?.summary}</b>
        {report?.failures.slice(0, FAILURES_LISTED).map(({ game, ply, error = "", code = "", values = {} }) => (
          <p class="error">
            {words.failure(game, ply)} {text.say({ code, values, message: error })}
          </p>
        ))}
        {unlisted > 0 && words.andMore(unlisted)}
      </div>
    </section>
  );
}

export function HistoryScreen(): VNode {
  const text = useText();
  const words = text.history;
  const [offset, setOffset] = useState(0);
  const [imports, setImports] = useState(0);
  const { value, error } = useAnswer({ type: "history", offset }, imports);
  const { total = 0, matches = [] } = value ?? {};
  const end = Math.min(total, offset + LIMITS.historyPage);
  return (
    <div class="spread listing">
      <section class="card">
        <h2>{text.screens.history}</h2>
        {total === 0 && <p class="note">{error ? text.say(error) : value ? words.none : text.loading}</p>}
        <ul class="matches">
          {matches.map((match) => (
            <Entry key={match.id} match={match} />
          ))}
        </ul>
        {total > LIMITS.historyPage && (
          <div class="row pager">
            <button disabled={offset === 0} onClick={() => setOffset(offset - LIMITS.historyPage)}>
              {words.newer}
            </button>
            <span>{words.range(offset + 1, end, total)}</span>
            <button disabled={end === total} onClick={() => setOffset(end)}>
              {words.older}
            </button>
          </div>
        )}
      </section>
      <Records
        onImported={() => {
          setOffset(0);
          setImports((count) => count + 1);
        }}
      />
    </div>
  );
}
