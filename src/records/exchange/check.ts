import type { Draft } from "../../contracts/records.js";
import type { Game, Move, Outcome, Parsed, Result, Seat } from "../../kit/game.js";
import type { GameList } from "../../kit/game-list.js";
import { accept, refuse } from "../../kit/parsed.js";
import { PASS } from "../../kit/typed-move.js";
import { type Message, message, messageOf } from "../../words/message.js";
import type { MatchContent } from "../record.js";
import { MAX_PLIES } from "./draft.js";
import type { Formats } from "./formats.js";
import type { Pace } from "./pace.js";

/** What one import checks its drafts with. */
export interface Checking {
  readonly games: GameList;
  readonly formats: Formats;
  readonly pace: Pace;
}

export interface Refusal {
  readonly error: Message;
  readonly ply?: number;
}

interface Played {
  readonly game: Game;
  readonly result: Result | null;
  readonly moves: readonly Move[];
}

function parseRecorded(game: Game, position: unknown, text: string, formats: Formats): Parsed<Move> {
  const move = game.parse(position, text);
  const respelled = move.ok ? undefined : formats.get(game.id)?.respell?.(text);
  const meant = respelled === undefined ? move : game.parse(position, respelled);
  return meant.ok ? meant : move;
}

/** By the rules alone: a recorded game may go on where a match would be drawn. */
async function play(game: Game, texts: readonly string[], { formats, pace }: Checking): Promise<Played | Refusal> {
  const moves: Move[] = [];
  let position = game.start;
  const make = (move: Move): void => {
    moves.push(move);
    position = game.play(position, move);
  };
  for (const text of texts) {
    let move = parseRecorded(game, position, text, formats);
    if (!move.ok && game.hasPasses && game.legal(position)[0] === PASS) {
      make(PASS);
      move = game.parse(position, text);
    }
    if (!move.ok) return { error: move.cause, ply: moves.length + 1 };
    make(move.value);
    if (pace.isDue) await pace.rest();
  }
  return { game, result: game.result(position), moves };
}

/** Rules that throw, as a plug-in's may, cost only their own game. */
async function playUnder(text: string, moves: readonly string[], checking: Checking): Promise<Played | Refusal> {
  try {
    const setup = checking.games.parseSetup(text);
    return setup.ok ? await play(checking.games.createGame(setup.value), moves, checking) : { error: setup.cause };
  } catch (error) {
    return { error: message("import-rules-failed", { setup: text, cause: messageOf(error) }) };
  }
}

/** Under the first set-up that allows every move; failing that, the refusal of the one that got furthest. */
async function playUnderAny({ setups, moves }: Draft, checking: Checking): Promise<Played | Refusal> {
  const refusals: Refusal[] = [];
  for (const text of setups) {
    const played = await playUnder(text, moves, checking);
    if (!("error" in played)) return played;
    refusals.push(played);
  }
  return refusals.reduce((furthest, refusal) => ((refusal.ply ?? 0) > (furthest.ply ?? 0) ? refusal : furthest));
}

/** The rules have the last word; the file's result counts where they see no end. */
function outcomeOf({ result }: Played, claimed: Outcome | null): Parsed<Outcome | null> {
  if (result !== null) return accept({ ...result, reason: "rules" });
  if (claimed?.reason === "rules") return refuse(message("import-not-over"));
  return accept(claimed);
}

function nameOf(seat: Seat, game: Game, { names }: Draft, formats: Formats): string {
  return names.get(seat) ?? names.get(formats.get(game.id)?.sideOf?.(game, seat) ?? seat) ?? "";
}

/** The match that a draft records, with its moves in their printed spelling. */
export async function checkDraft(draft: Draft, checking: Checking): Promise<MatchContent | Refusal> {
  if (draft.error !== null) return { error: draft.error };
  if (draft.moves.length > MAX_PLIES) {
    return { error: message("import-too-long", { limit: MAX_PLIES }), ply: MAX_PLIES + 1 };
  }
  const played = await playUnderAny(draft, checking);
  if ("error" in played) {
    const { hint } = draft;
    return hint === null ? played : { ...played, error: message("import-with-hint", { problem: played.error, hint }) };
  }
  const { game, moves } = played;
  const seats = draft.seats ?? Array.from({ length: game.seats }, () => "human" as const);
  if (seats.length !== game.seats) {
    return { error: message("import-seat-count", { seats: game.seats, given: seats.length }) };
  }
  const stranger = [...draft.names.keys(), draft.outcome?.winner].find((seat) => Number(seat) >= game.seats);
  if (stranger !== undefined) {
    return { error: message("import-no-seat", { seat: Number(stranger), last: game.seats - 1 }) };
  }
  const outcome = outcomeOf(played, draft.outcome);
  if (!outcome.ok) return { error: outcome.cause };
  return {
    setup: game.setup.text,
    seats,
    names: seats.map((_, seat) => nameOf(seat, game, draft, checking.formats)),
    coach: draft.coach,
    startedAt: draft.startedAt ?? new Date().toISOString(),
    moves,
    rollOff: draft.rollOff,
    clockUsedMs: draft.clockUsedMs,
    outcome: outcome.value,
    ...(draft.tags.length > 0 && { tags: draft.tags }),
  };
}
