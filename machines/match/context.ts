import type { ProfileName, Sensor, Square } from "../../src/contracts/board.js";
import type { MatchCommand } from "../../src/contracts/box.js";
import type { HandNews, HandView } from "../../src/contracts/hand.js";
import type { Line, Value } from "../../src/contracts/opponent.js";
import type { Seating } from "../../src/contracts/records.js";
import type { MatchView } from "../../src/contracts/view.js";
import type { Match, Move, Outcome, Proposal, Seat } from "../../src/kit/game.js";
import type { GameRequest, Saved } from "../games/situation.js";
import type { Gesture } from "../gesture.js";
import { isPerson } from "../seating.js";
import type { Timed } from "../timed.js";
import type { Asking } from "./asking.js";

/** A match that is new, or read back from its journal. */
export interface OpenedMatch {
  readonly id: string;
  readonly line: Line;
  readonly seating: Seating;
  readonly coach: boolean;
  /** An ending that no move made: the clock, or giving up. */
  readonly ending: Outcome | null;
  readonly saved: Saved;
  readonly resumed: boolean;
  readonly isRematch?: boolean;
  /** In a lesson or a puzzle, the moves that set its position up. Such a match has no journal and no opponent. */
  readonly practice?: { readonly ply: number };
  /** False where the box opened it by itself, after a restart. */
  readonly attended: boolean;
  /** The reader's latest view; null where the game is not played on the sensors. */
  readonly hand: HandView | null;
}

export interface MatchInput extends OpenedMatch, Timed {
  readonly profile: ProfileName;
  readonly firstFormat: boolean;
}

/** What holds for one position only. */
export interface TurnNotes {
  readonly allowed: readonly Move[] | null;
  readonly suggestion: MatchView["suggestion"];
  readonly marks: Readonly<Record<Move, Value>> | null;
  readonly losingMove: MatchView["lesson"];
}

export const NO_NOTES: TurnNotes = { allowed: null, suggestion: null, marks: null, losingMove: null };

export interface MatchContext extends MatchInput, TurnNotes {
  readonly openedAt: number;
  /** Counts the changes that players see. */
  readonly changes: number;
  readonly since: number;
  readonly justMoved: boolean;
  readonly paused: boolean;
  /** The plies that the box played for a person who had no other move. */
  readonly forcedPlies: readonly number[];
  /** What the game's machine asks. */
  readonly gameAsking: Asking | null;
  /** What the reader asks, or the renaming of a piece. It is shown over the game's question. */
  readonly asking: Asking | null;
  /** What the reader was asking when `asking` was made from it. */
  readonly topic: string | null;
}

/** The context with its line played through. */
export interface Play extends MatchContext {
  readonly match: Match;
}

/** What a yes to a question does. */
export type Answer =
  | { readonly type: "propose"; readonly proposal: Proposal }
  | { readonly type: "answer"; readonly choice: number }
  | { readonly type: "ignore"; readonly sensor: Sensor };

export type MatchEvent =
  | Gesture
  | MatchCommand
  | GameRequest
  | Answer
  | ({ readonly type: "read" } & HandNews)
  | { readonly type: "change"; readonly sensor: Sensor; readonly occupied: boolean }
  | { readonly type: "lift"; readonly square: Square }
  | { readonly type: "skip" | "pause" | "resume" | "attend" | "reroute" | "rename" }
  | { readonly type: "reply"; readonly move: Move }
  | { readonly type: "roll"; readonly roll: number };

export function initialContext(input: MatchInput): MatchContext {
  return {
    ...input,
    ...NO_NOTES,
    openedAt: input.now,
    changes: 0,
    since: input.now,
    justMoved: false,
    paused: false,
    forcedPlies: [],
    gameAsking: null,
    asking: null,
    topic: null,
  };
}

export function outcomeOf({ match, ending }: Pick<Play, "match" | "ending">): Outcome | null {
  return ending ?? match.outcome;
}

export function turnOf({ game, position }: Match): Seat {
  return game.turn(position);
}

export function isReady({ paused, hand }: Pick<MatchContext, "paused" | "hand">): boolean {
  return !paused && hand?.state !== "blind" && hand?.state !== "setting-up";
}

export function personHasChoice(play: Play): boolean {
  const { game, position } = play.match;
  return !outcomeOf(play) && !game.isChance(position) && isPerson(play.seating, game.turn(position));
}

/** Whether the sensors can see the move being made. */
export function needsHand({ match, hand, profile }: Play, move: Move): boolean {
  const unseen = profile === "tray" ? ["none"] : ["none", "give"];
  return hand !== null && !unseen.includes(match.game.motion(match.position, move).kind);
}
