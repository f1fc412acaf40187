import type { VNode } from "preact";
import type { MatchView } from "../../../contracts/view.js";
import {
  type Game,
  type GameId,
  LUDO_LAST,
  type LudoPosition,
  mix3Scores,
  openGame,
  type Seat,
} from "../../../index.js";
import { Die } from "../board/ludo-board.js";
import { boxNow } from "../link/connection.js";
import { useTicks } from "../link/use-answer.js";
import { PieceArt } from "../look/piece-art.js";
import { type Text, useText } from "../text/index.js";
import { nameOf } from "../text/names.js";

type Tally = (text: Text, game: Game, position: unknown, seat: Seat) => string;

const piecesLeft: Tally = (text, game, position, seat) =>
  text.match.pieces([...game.pieces(position).values()].filter((piece) => piece.seat === seat).length);

/** The figure that tells how a seat stands, in the games that have one. */
const TALLIES: Readonly<Record<GameId, Tally | null>> = {
  kudosu: null,
  quadrangle: null,
  mix3: (text, game, position, seat) => text.match.points(mix3Scores(game.figures(position))[seat]),
  chasm: piecesLeft,
  trix: null,
  fullend: null,
  quarto: null,
  dao: null,
  ludo: (text, _, position, seat) =>
    text.match.home((position as LudoPosition).pawns[seat].filter((count) => count === LUDO_LAST).length),
  damas: piecesLeft,
};

/** Often enough that no second is skipped. */
const CLOCK_TICK_MS = 250;

function Clock({ leftMs, deadline }: NonNullable<MatchView["clock"]>): VNode {
  useTicks(deadline === null ? null : CLOCK_TICK_MS);
  const seconds = Math.max(0, Math.ceil((deadline === null ? leftMs : deadline - boxNow()) / 1000));
  return (
    <span class="clock" role="timer" aria-label={useText().match.clock}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}

export function SeatSign({ game, seat }: { readonly game: Game; readonly seat: Seat }): VNode {
  const hasOwnPieces = game.id !== "quarto" && game.id !== "ludo";
  return (
    <span class={`seat-sign seat-${seat}`}>
      {hasOwnPieces && <PieceArt game={game} piece={{ seat, kind: null }} cut={seat} />}
    </span>
  );
}

export function Seats({ match }: { readonly match: MatchView }): VNode {
  const text = useText();
  const game = openGame(match.setup);
  const { turn, outcome, clock, rollOff, position } = match;
  return (
    <ul class="seats" aria-label={text.match.seats}>
      {match.seats.map((player, seat) => {
        const state = outcome?.winner === seat ? text.match.winner : turn === seat ? text.match.toMove : null;
        const roll = rollOff?.[seat];
        const facts = [player !== "human" && text.players[player], TALLIES[game.id]?.(text, game, position, seat)];
        return (
          <li class={`seat-${seat} ${state ? "current" : ""}`}>
            <SeatSign {...{ game, seat }} />
            <span class="who">
              <b>{nameOf(text, match, seat)}</b>
              <small>{facts.filter(Boolean).join(" · ")}</small>
              <span class="unseen">{state}</span>
            </span>
            {roll ? <Die roll={roll} /> : clock && turn === seat && <Clock {...clock} />}
          </li>
        );
      })}
    </ul>
  );
}
