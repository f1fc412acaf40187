import type { MatchHeader, MatchRecord, MatchStore } from "../../src/contracts/records.js";
import type { Game, Match, Parsed } from "../../src/kit/game.js";
import { replayMatch, startMatch } from "../../src/kit/match.js";
import { accept, quoted, refuse } from "../../src/kit/parsed.js";
import { GAME_NAMES, createGame, parseSetup } from "../../src/built-in.js";
import type { OpenedMatch } from "./context.js";

/** The header's game, if its set-up is valid and its seats fit. */
export function gameFor({ setup, seats }: Pick<MatchHeader, "setup" | "seats">): Parsed<Game> {
  const parsed = parseSetup(setup);
  if (!parsed.ok) return parsed;
  const game = createGame(parsed.value);
  if (seats.length === game.seats) return accept(game);
  return refuse(`This game of ${GAME_NAMES[game.id]} has ${game.seats} seats, not ${seats.length}.`);
}

export function beginMatch(store: MatchStore, header: MatchHeader): Parsed<OpenedMatch> {
  const game = gameFor(header);
  if (!game.ok) return game;
  const { seats, coach } = header;
  const seating = { seats, names: seats.map((_, seat) => header.names[seat] ?? "") };
  const journal = store.begin({ setup: game.value.setup.text, ...seating, coach });
  const match = startMatch(game.value);
  return accept({ match, seating, coach, journal, ending: null, rollOff: [], clockUsedMs: 0, fresh: true });
}

function replayRecord(record: MatchRecord): Parsed<Match> {
  const game = gameFor(record);
  return game.ok ? replayMatch(game.value, record.moves, { pastDraws: true }) : game;
}

export function reopenMatch(store: MatchStore, id: string): Parsed<OpenedMatch> {
  const found = store.reopen(id);
  if (!found) return refuse(`There is no match ${quoted(id)}.`);
  const { record, journal } = found;
  const match = replayRecord(record);
  if (!match.ok) return refuse(`Match ${id} cannot be resumed. ${match.error}`);
  const { seats, names, coach, rollOff, clockUsedMs, outcome } = record;
  const ending = match.value.outcome ? null : outcome;
  // The cut may have come between a game's last move and the entry for its end.
  if (match.value.outcome && !outcome) void journal.append({ type: "end", outcome: match.value.outcome });
  return accept({
    match: match.value,
    seating: { seats, names },
    coach,
    journal,
    ending,
    rollOff,
    clockUsedMs,
    fresh: false,
  });
}
