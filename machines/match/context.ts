import type { AnyActorRef } from "xstate";
import type { ProfileName, Sensor, Square } from "../../src/contracts/board.js";
import type { HandView } from "../../src/contracts/hand.js";
import type { HardwareEvent } from "../../src/contracts/hardware.js";
import type { Value } from "../../src/contracts/opponent.js";
import type { Journal, Seating } from "../../src/contracts/records.js";
import type { MatchCommand } from "../../src/contracts/box.js";
import type { MatchView } from "../../src/contracts/view.js";
import type { Match, Move, Outcome } from "../../src/kit/game.js";
import { isReadable } from "../../src/sensing/reader.js";
import type { Asking } from "../asking.js";
import type { Situation } from "../games/kit.js";
import type { Gesture } from "../gesture.js";
import type { Ports } from "../ports.js";
import type { Request } from "../requests.js";
import { computerSeats } from "../seating.js";
import { type HandNews, Hands } from "./hands.js";

/** A match that is new, or read back from its journal. */
export interface OpenedMatch {
  readonly match: Match;
  readonly seating: Seating;
  readonly coach: boolean;
  readonly journal: Journal;
  /** An ending that no move made: the clock, or giving up. */
  readonly ending: Outcome | null;
  readonly rollOff: readonly number[];
  readonly clockUsedMs: number;
  /** A new match whose board is yet to be seen: nothing that stands on it may be taken for a move. */
  readonly fresh: boolean;
}

export interface MatchInput extends OpenedMatch {
  readonly ports: Ports;
  readonly profile: ProfileName;
  readonly ignored: readonly Sensor[];
}

/** What holds for one position only. */
export interface TurnNotes {
  readonly allowed: readonly Move[] | null;
  readonly suggestion: MatchView["suggestion"];
  readonly marks: Readonly<Record<Move, Value>> | null;
  readonly lesson: MatchView["lesson"];
}

export const NO_NOTES: TurnNotes = { allowed: null, suggestion: null, marks: null, lesson: null };

export interface MatchContext extends MatchInput, TurnNotes {
  readonly gameActor: AnyActorRef;
  /** Null where the game is not played on the sensors. */
  readonly hands: Hands | null;
  /** Their view when the match last heard from them. It has changed since only in ways that no guard asks about. */
  readonly hand: HandView | null;
  readonly paused: boolean;
  readonly since: number;
  readonly justMoved: boolean;
  readonly asking: Asking | null;
  /** What the reader was asking when `asking` was made from it. */
  readonly topic: string | null;
}

export type BoardEvent =
  Extract<HardwareEvent, { type: "change" | "found" }> | { readonly type: "lost"; readonly at: number };

export type MatchEvent =
  | BoardEvent
  | Gesture
  | MatchCommand
  | Request
  | { readonly type: "pause" | "resume" | "reroute" | "rename" }
  | ({ readonly type: "read" } & HandNews)
  | { readonly type: "lift"; readonly square: Square }
  | { readonly type: "reply"; readonly move: Move }
  | { readonly type: "roll"; readonly roll: number };

export function initialContext(input: MatchInput): Omit<MatchContext, "gameActor"> {
  const { match, profile, ignored } = input;
  const hands = isReadable(match.game, profile)
    ? new Hands(
        { match: asEnded(input), profile, guidedSeats: computerSeats(input.seating), ignored },
        input.ports.clock,
      )
    : null;
  return {
    ...input,
    ...NO_NOTES,
    hands,
    hand: hands?.view ?? null,
    paused: false,
    since: input.ports.clock.now(),
    justMoved: false,
    asking: null,
    topic: null,
  };
}

export function outcomeOf({ match, ending }: Pick<MatchContext, "match" | "ending">): Outcome | null {
  return ending ?? match.outcome;
}

/** The match as the reader should see it: over, whatever ended it. */
export function asEnded({ match, ending }: Pick<MatchContext, "match" | "ending">): Match {
  return ending ? { ...match, outcome: ending } : match;
}

export function isReady({ paused, hand }: Pick<MatchContext, "paused" | "hand">): boolean {
  return !paused && hand?.state !== "blind" && hand?.state !== "setting-up";
}

export function situationOf(context: Omit<MatchContext, "gameActor">): Situation {
  const { match, seating, profile, rollOff, clockUsedMs, allowed } = context;
  const hasTray = profile === "tray";
  return {
    match,
    seating,
    outcome: outcomeOf(context),
    ready: isReady(context),
    hasTray,
    rollOff,
    clockUsedMs,
    allowed,
  };
}

/** Whether the sensors can see the move being made. */
export function needsHand({ match, hands, profile }: MatchContext, move: Move): boolean {
  return hands !== null && (profile === "tray" || match.game.motion(match.position, move).kind !== "give");
}
