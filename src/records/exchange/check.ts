import { damasRulesOf } from "../../games/damas/index.js";
import type { Game, Move, Outcome, Parsed, Seat } from "../../kit/game.js";
import { accept, refuse } from "../../kit/parsed.js";
import { createGame, parseSetup } from "../../built-in.js";
import { PASS } from "../../kit/typed-move.js";
import type { MatchContent } from "../record.js";
import { type Draft, MAX_PLIES } from "./draft.js";
import type { Pace } from "./pace.js";

export interface Refusal {
  readonly error: string;
  readonly ply?: number;
}

interface Played {
  readonly game: Game;
  readonly position: unknown;
  readonly moves: readonly Move[];
}

function parseRecorded(game: Game, position: unknown, text: string): Parsed<Move> {
  const move = game.parse(position, text);
  if (move.ok || game.id !== "damas") return move;
  // Real files now and then write a plain move with the sign of a capture.
  const plain = game.parse(position, text.replace("x", "-"));
  return plain.ok ? plain : move;
}

/** By the rules alone: a recorded game may go on where a match would be drawn. */
async function play(game: Game, texts: readonly string[], pace: Pace): Promise<Played | Refusal> {
  const moves: Move[] = [];
  let position = game.start;
  const make = (move: Move): void => {
    moves.push(move);
    position = game.play(position, move);
  };
  for (const text of texts) {
    let move = parseRecorded(game, position, text);
    if (!move.ok && game.hasPasses && game.legal(position)[0] === PASS) {
      make(PASS);
      move = game.parse(position, text);
    }
    if (!move.ok) return { error: move.error, ply: moves.length + 1 };
    make(move.value);
    if (pace.isDue) await pace.rest();
  }
  return { game, position, moves };
}

/** Under the first set-up that allows every move; failing that, the refusal of the one that got furthest. */
async function playUnderAny({ setups, moves }: Draft, pace: Pace): Promise<Played | Refusal> {
  const refusals: Refusal[] = [];
  for (const text of setups) {
    const setup = parseSetup(text);
    const played = setup.ok ? await play(createGame(setup.value), moves, pace) : { error: setup.error };
    if (!("error" in played)) return played;
    refusals.push(played);
  }
  return refusals.reduce((furthest, refusal) => ((refusal.ply ?? 0) > (furthest.ply ?? 0) ? refusal : furthest));
}

/** The rules have the last word; the file's result counts where they see no end. */
function outcomeOf({ game, position }: Played, claimed: Outcome | null): Parsed<Outcome | null> {
  const result = game.result(position);
  if (result !== null) return accept({ ...result, reason: "rules" });
  if (claimed?.reason === "rules") return refuse("The result says that the rules ended the game, but it is not over.");
  return accept(claimed);
}

function nameOf(seat: Seat, { id, setup }: Game, { names }: Draft): string {
  const colour = id === "damas" && damasRulesOf(setup.options).white === seat ? "white" : "black";
  return names.get(seat) ?? names.get(colour) ?? "";
}

/** The match that a draft records, with its moves in their printed spelling. */
export async function checkDraft(draft: Draft, pace: Pace): Promise<MatchContent | Refusal> {
  if (draft.error !== null) return { error: draft.error };
  if (draft.moves.length > MAX_PLIES) {
    return { error: `The game is longer than the limit of ${MAX_PLIES} plies.`, ply: MAX_PLIES + 1 };
  }
  const played = await playUnderAny(draft, pace);
  if ("error" in played) {
    const hint = draft.rulesGuessed ? " The game has no GameType, so its rules were guessed; --rules names them." : "";
    return { ...played, error: played.error + hint };
  }
  const { game, moves } = played;
  const seats = draft.seats ?? Array.from({ length: game.seats }, () => "human" as const);
  if (seats.length !== game.seats) return { error: `The game has ${game.seats} seats, not ${seats.length}.` };
  const stranger = [...draft.names.keys(), draft.outcome?.winner].find((seat) => Number(seat) >= game.seats);
  if (stranger !== undefined) return { error: `There is no seat ${stranger}; they are 0 to ${game.seats - 1}.` };
  const outcome = outcomeOf(played, draft.outcome);
  if (!outcome.ok) return { error: outcome.error };
  return {
    setup: game.setup.text,
    seats,
    names: seats.map((_, seat) => nameOf(seat, game, draft)),
    coach: draft.coach,
    startedAt: draft.startedAt ?? new Date().toISOString(),
    moves,
    rollOff: draft.rollOff,
    clockUsedMs: draft.clockUsedMs,
    outcome: outcome.value,
    ...(draft.tags.length > 0 && { tags: draft.tags }),
  };
}
