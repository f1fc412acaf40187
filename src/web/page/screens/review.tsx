import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Verdict } from "../../../contracts/opponent.js";
import type { MatchRecord } from "../../../contracts/records.js";
import { type Game, matchAt, openGame } from "../../../index.js";
import { PositionBoard } from "../board/position-board.js";
import { exportFile } from "../link/requests.js";
import { useAnswer } from "../link/use-answer.js";
import { followMoves, MoveList } from "../panels/move-list.js";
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

function Review({ record }: { readonly record: MatchRecord }): VNode {
  const text = useText();
  const words = text.review;
  const { id, moves, outcome } = record;
  const game = openGame(record.setup);
  const line = useMemo(() => followMoves(game, moves), [record]);
  const [shown, setShown] = useState(moves.length);
  const { value: verdicts, error } = useAnswer({ type: "review", match: id });
  const match = matchAt(line.match, shown);
  const mover = match.previous && game.turn(match.previous.position);
  const verdict = verdicts?.[shown - 1];
  const { name, options } = titleOf(text, game);
  const show = (ply: number): void => setShown(Math.max(0, Math.min(moves.length, ply)));
  const step = (label: string, sign: string, ply: number): VNode => (
    <button aria-label={label} title={label} data-sign={sign} onClick={() => show(ply)} />
  );
  return (
    <div class="table">
      <section class={`card guidance seat-${mover}`} role="status">
        <h2>
          {mover === null
            ? words.start
            : `${shown}. ${text.match.played(nameOf(text, record, mover), moveInWords(text, game, moves[shown - 1]))}`}
        </h2>
        <p class="sentence">
          {shown > 0 && (verdicts ? verdictInWords(text, game, verdict) : (error ?? words.thinking))}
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
            {game.id === "damas" && <button onClick={() => exportFile(id, "pdn")}>{text.history.exportPdn}</button>}
          </div>
        </section>
        <section class="card">
          <h2 class="rubric">{text.match.moves}</h2>
          <MoveList {...line} {...{ shown, verdicts }} onShow={show} />
        </section>
      </div>
    </div>
  );
}

/** Steps through a match of the history, with the coach's verdict on each move. */
export function ReviewScreen({ id }: { readonly id: string }): VNode {
  const text = useText();
  const { value, error } = useAnswer({ type: "record", match: id });
  return value ? <Review record={value} /> : <p class="card">{error ?? text.loading}</p>;
}
