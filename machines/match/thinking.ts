import { fromPromise } from "xstate";
import type { Level, Line, Value } from "../../src/contracts/opponent.js";
import type { MatchView } from "../../src/contracts/view.js";
import type { Move } from "../../src/kit/game.js";
import { matchAt, movesOf } from "../../src/kit/match.js";
import type { MatchContext } from "./context.js";

// Each is invoked by a state, so leaving the state cancels the thinking and discards its answer.

function lineOf({ match }: MatchContext): Line {
  return { setup: match.game.setup.text, moves: movesOf(match) };
}

/** The seat's own level; for a person, the best there is. */
function levelToMove({ match, seating }: MatchContext): Level {
  const player = seating.seats[match.game.turn(match.position)];
  return player === "human" ? "perfect" : player;
}

export const findMove = fromPromise<Move, MatchContext>(({ input, signal }) =>
  input.ports.opponent.reply(lineOf(input), levelToMove(input), signal),
);

export const findMarks = fromPromise<Record<Move, Value>, MatchContext>(({ input, signal }) =>
  input.ports.opponent.marks(lineOf(input), signal),
);

/** The loser's last move that turned a game that could be held into a lost one, by proof or by search. */
export const findLesson = fromPromise<MatchView["lesson"], MatchContext>(async ({ input, signal }) => {
  const { match } = input;
  const line = lineOf(input);
  const verdicts = await input.ports.opponent.review(line, signal);
  const winner = (input.ending ?? match.outcome)?.winner;
  const ply = verdicts.findLastIndex(
    ({ after, better }, index) =>
      after !== "draw" && better !== null && match.game.turn(matchAt(match, index).position) !== winner,
  );
  const better = verdicts[ply]?.better;
  return better ? { ply, played: line.moves[ply], better } : null;
});
