import type { Match, Outcome, Parsed } from "../../core/game.js";
import type { GameList } from "../../core/game-list.js";
import { applyProposal, mayBeDrawn, movesOf, type ReplayOptions, startMatch } from "../../core/match.js";
import { accept, refuse } from "../../core/parsed.js";
import type { MatchView } from "../../core/view.js";
import type { FinishedMatch } from "../../protocol/guests.js";
import { message, MessageError } from "../../words/message.js";
import { movesInCommon } from "./awaited-player.js";
import { isEnding } from "./following.js";

// Nothing that a host says is stored before this box's own rules have seen it.

const NONSENSE = refuse(message("host-makes-no-sense"));

function canEnd({ game, outcome: byRules }: Match, outcome: Outcome | null): boolean {
  if (!outcome || !isEnding(outcome)) return outcome?.winner === byRules?.winner;
  const { options } = game.setup;
  if (byRules || (outcome.reason === "clock" && !("clock" in options || "time" in options))) return false;
  if (outcome.reason === "abandoned") return outcome.winner === null;
  if (outcome.reason === "agreed") return outcome.winner === null && mayBeDrawn(game);
  return game.seats !== 2 ? outcome.winner === null : outcome.winner !== null && outcome.winner < game.seats;
}

/** The host's moves played through. Those that `known` has are not played again. */
export function checkMoves(known: Match, { moves, outcome }: FinishedMatch, options?: ReplayOptions): Parsed<Match> {
  const keep = movesInCommon(movesOf(known), moves);
  try {
    const played = applyProposal(known, { keep, add: moves.slice(keep) }, options);
    const isAsTold = played.ok && movesInCommon(moves, movesOf(played.value)) === moves.length;
    return isAsTold && canEnd(played.value, outcome) ? played : NONSENSE;
  } catch (error) {
    // A plug-in's rules may fail.
    if (error instanceof MessageError) return refuse(error.reason);
    throw error;
  }
}

function startOf(games: GameList, text: string): Parsed<Match> {
  const setup = games.parseSetup(text);
  return setup.ok ? accept(startMatch(games.createGame(setup.value))) : setup;
}

/** `known` is the same match, as it was checked before. */
export function checkMatch(games: GameList, host: MatchView, known: Match | null): Parsed<Match> {
  const start = known ? accept(known) : startOf(games, host.setup);
  if (!start.ok) return start;
  const { game } = start.value;
  const { seats, names, rolledOff = [] } = host;
  const fits =
    seats.length === game.seats &&
    names.length === game.seats &&
    seats.filter((player) => player === "human").length === 1 &&
    (rolledOff.length === 0 || game.isChance(startMatch(game).position));
  // A match that was imported may have gone on past a draw before it was joined.
  return fits ? checkMoves(start.value, host, { pastDraws: known === null }) : NONSENSE;
}
