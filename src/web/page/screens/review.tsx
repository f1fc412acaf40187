import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Verdict } from "../../../contracts/opponent.js";
import type { MatchRecord } from "../../../contracts/records.js";
import type { Game } from "../../../kit/game.js";
import { matchAt } from "../../../kit/match.js";
import { gameIdOf } from "../../descriptions.js";
import { PositionBoard } from "../board/position-board.js";
import { findGame, pageOf } from "../games/known-games.js";
import { useRecordedGame } from "../games/use-game.js";
import { exportFile } from "../link/requests.js";
import { useAnswer } from "../link/use-answer.js";
import { followMoves, MoveList, moversOf } from "../panels/move-list.js";
import { type Text, useText } from "../text/index.js";
import { moveInWords, nameOf, resultOf, titleOf } from "../text/names.js";
import { ResumeButton } from "./history.js";

function verdictInWords(text: Text, game: Game, verdict: Verdict | undefined): string {
  const words = text.review;
  if (!verdict?.after) return words.unproven;
  const { before, after, better } = verdict;
  if (before === after) return words.keeps[after];
  const judgement = before === null || after === "win" ? words.leadsTo[after] : words.spoils[after];
  return better === null ? judgement : `${judgement} ${words.better(moveInWords(text, game, better))}`;
}

function Review({ record, game }: { readonly record: MatchRecord; readonly game: Game }): VNode {
  const text = useText();
  const words = text.review;
  const { id, moves, outcome } = record;
  const { format } = pageOf(game.id);
  const line = useMemo(() => followMoves(game, moves), [record, game]);
  const [shown, setShown] = useState(moves.length);
  const { value: verdicts, error } = useAnswer({ type: "review", match: id });
  const match = matchAt(line.match, shown);
  const mover = match.previous && game.turn(match.previous.position);
  const verdict = verdicts?.[shown - 1];
  const { name, options } = titleOf(text, record.setup);
  const show = (ply: number): void => setShown(Math.max(0, Math.min(moves.length, ply)));
  const step = (label: string, sign: string, ply: number): VNode => (
    <button aria-label={label} title={label} data-sign={sign} onClick={() => show(ply)} />
  );
  return (
    <div class="layout">
      <section class={`card guidance seat-${mover}`} role="status">
        <h2>
          {mover === null
            ? words.start
            : `${shown}. ${text.match.played(nameOf(text, record, mover), moveInWords(text, game, moves[shown - 1]))}`}
        </h2>
        <p class="sentence">
          {shown > 0 && (verdicts ? verdictInWords(text, game, verdict) : error ? text.say(error) : words.thinking)}
        </p>
      </section>
      <div class="stage">
        <div class="case unlit">
          <PositionBoard match={match} instead={verdict?.better} />
          <div class="apron tools">
            {step(words.steps.first, "«", 0)}
            {step(words.steps.previous, "‹", shown - 1)}
            <input
              type="range"
              aria-label={words.slider}
              max={moves.length}
              value={shown}
              onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
            />
            {step(words.steps.next, "›", shown + 1)}
            {step(words.steps.last, "»", moves.length)}
          </div>
        </div>
      </div>
      <div class="side">
        <section class="card">
          <div class="title">
            <h2>{name}</h2>
            <small>{options}</small>
          </div>
          <p>
            {record.seats.map((_, seat) => nameOf(text, record, seat)).join(" – ")}.{" "}
            <b>{resultOf(text, record, outcome)}</b>
            {outcome?.scores && ` (${outcome.scores.join(" – ")})`}. {outcome && text.match.reasons[outcome.reason]}
          </p>
          <div class="row">
            {outcome === null && <ResumeButton id={id} />}
            <button onClick={() => exportFile(id, "text")}>{text.history.exportText}</button>
            {format && (
              <button onClick={() => exportFile(id, format.id)}>{text.history.exportAs(name, format.name)}</button>
            )}
          </div>
        </section>
        <section class="card">
          <h2 class="rubric">{text.match.moves}</h2>
          <MoveList {...{ game, moves, shown, verdicts }} movers={moversOf(line.match)} onShow={show} />
        </section>
      </div>
    </div>
  );
}

/** A match that cannot be drawn, since its game is gone: what the record itself says. */
function BareRecord({ record, why }: { readonly record: MatchRecord; readonly why: string }): VNode {
  const text = useText();
  const { name, options } = titleOf(text, record.setup);
  return (
    <section class="card">
      <div class="title">
        <h2>{name}</h2>
        <small>{options}</small>
      </div>
      <p>
        {record.seats.map((_, seat) => nameOf(text, record, seat)).join(" – ")}.{" "}
        <b>{resultOf(text, record, record.outcome)}</b>
      </p>
      <p class="note">{why}</p>
      <p>{record.moves.join(" ")}</p>
      <div class="row">
        <button onClick={() => exportFile(record.id, "text")}>{text.history.exportText}</button>
      </div>
    </section>
  );
}

function RecordedMatch({ record }: { readonly record: MatchRecord }): VNode {
  const text = useText();
  const { value: game, error } = useRecordedGame(record);
  if (game) return <Review {...{ record, game }} />;
  if (!error) return <p class="card">{text.loading}</p>;
  return (
    <BareRecord record={record} why={findGame(gameIdOf(record.setup)) ? text.say(error) : text.history.gameGone} />
  );
}

/** Steps through a match of the history, with the coach's verdict on each move. */
export function ReviewScreen({ id }: { readonly id: string }): VNode {
  const text = useText();
  const { value, error } = useAnswer({ type: "record", match: id });
  return value ? <RecordedMatch record={value} /> : <p class="card">{error ? text.say(error) : text.loading}</p>;
}
