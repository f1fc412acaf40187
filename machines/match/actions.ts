import { assign, enqueueActions, raise, setup } from "xstate";
import { isTraySlot } from "../../src/contracts/board.js";
import type { ReaderEvent } from "../../src/contracts/hand.js";
import type { Move } from "../../src/kit/game.js";
import { ask, isOfKind, kindOnShow, nextChoice } from "../asking.js";
import type { GameSnapshot } from "../games/game-machine.js";
import { rollOffAfter } from "../roll-off.js";
import { computerSeats, hasPeople, isPerson, seatedFrom } from "../seating.js";
import { type MatchContext, type MatchEvent, type MatchInput, isReady, needsHand, outcomeOf } from "./context.js";
import { afterEnding, afterHandProposals, afterProposal, afterReading } from "./draft.js";
import { readerChoices, topicOf } from "./reader-questions.js";
import { type Naming, latestNaming, namingOn, renamings } from "./renaming.js";
import { beforeLastDecision, forfeit } from "./retreat.js";
import { announce, settle } from "./settle.js";
import { findLesson, findMarks, findMove } from "./thinking.js";
import { watchHands } from "./watch-hands.js";

/** A reply that needs no hand is shown this long before it is played, so that it can be followed. */
const REPLY_SHOWN_MS = 1000;
/** Nobody has a turn to prepare for when computers alone play. */
const UNATTENDED_REPLY_MS = 250;
/** Between tries after the opponent has failed; its worker needs a moment to start again. */
const RETRY_MS = 2000;

type Untimed<E> = E extends unknown ? Omit<E, "at"> : never;

function tellReader(context: MatchContext, event: Untimed<ReaderEvent>): MatchContext {
  return afterReading(context, { ...event, at: context.ports.clock.now() });
}

function play(context: MatchContext, move: Move): MatchContext {
  return afterProposal(context, { keep: context.match.ply, add: [move] });
}

/** Without a tray, the piece that the lights asked for is the piece that is placed. */
function expectMove(context: MatchContext, move: Move): MatchContext {
  const motion = context.match.game.motion(context.match.position, move);
  const allowed = tellReader(context, { type: "allow", moves: [move] });
  const unnamed = motion.kind === "place" && context.profile !== "tray";
  return unnamed ? tellReader(allowed, { type: "name", kind: motion.piece.kind }) : allowed;
}

function takeBack(context: MatchContext): MatchContext {
  if (context.ending) return afterEnding(context, null);
  const before = beforeLastDecision(context.match, context.seating);
  return before ? afterProposal(context, { keep: before.ply, add: [] }) : context;
}

function countRoll(context: MatchContext, roll: number): MatchContext {
  const rollOff = [...context.rollOff, roll];
  const { winner } = rollOffAfter(context.match.game.seats, rollOff);
  return { ...context, rollOff, seating: winner ? seatedFrom(context.seating, winner) : context.seating };
}

/** What each event does to the move list, the reader or the seats. */
function contextAfter(context: MatchContext, event: MatchEvent): MatchContext {
  const { match, seating } = context;
  switch (event.type) {
    case "read":
      return afterHandProposals(context, event.proposals);
    case "lost":
      return afterReading(context, event);
    case "found":
      return afterReading({ ...context, fresh: false }, { ...event, fresh: context.fresh });
    case "pause":
      // Whatever happens to the pieces while the menu is open is no part of the game.
      return { ...tellReader(context, { type: "lost" }), paused: true };
    case "resume":
      return { ...context, paused: false };
    case "propose":
      return afterProposal(context, event.proposal);
    case "move":
      return play(context, event.move);
    case "take-back":
      return takeBack(context);
    case "give-up":
    case "time-out":
      if (outcomeOf(context)) return context;
      return afterEnding(context, forfeit(match, seating, event.type === "time-out" ? "clock" : "gave-up"));
    case "roll-off":
      return countRoll(context, event.roll);
    case "allow":
      return tellReader({ ...context, allowed: event.moves }, event);
    case "name-next":
      return tellReader(context, { type: "name", kind: event.kind });
    case "answer":
    case "ignore":
      return tellReader(context, event);
    default:
      return context;
  }
}

function namingMeant({ match, seating, hands }: MatchContext, event: MatchEvent): Naming | undefined {
  if (event.type === "rename") return latestNaming(match, seating);
  const square = event.type === "lift" || event.type === "name" ? event.square : hands?.view.lifted[0];
  return square ? namingOn(match, square) : undefined;
}

export function gameSnapshot(context: MatchContext): GameSnapshot {
  return context.gameActor.getSnapshot() as GameSnapshot;
}

export function personHasChoice(context: MatchContext): boolean {
  const { game, position } = context.match;
  return !outcomeOf(context) && !game.isChance(position) && isPerson(context.seating, game.turn(position));
}

export const matchKit = setup({
  types: { context: {} as MatchContext, events: {} as MatchEvent, input: {} as MatchInput },
  actors: { findMove, findMarks, findLesson, watchHands },
  delays: {
    replyShown: ({ context }) => (hasPeople(context.seating) ? REPLY_SHOWN_MS : UNATTENDED_REPLY_MS),
    retry: RETRY_MS,
  },
  guards: {
    isOver: ({ context }) => outcomeOf(context) !== null,
    personHasChoice: ({ context }) => personHasChoice(context),
    nobodyHasChoice: ({ context: { match, paused } }) => paused || match.game.isChance(match.position),
    hasReply: ({ context }) => context.suggestion !== null,
    replyNeedsHand: ({ context }) => context.suggestion !== null && needsHand(context, context.suggestion.move),
    isLegalReply: ({ context: { match }, event }) =>
      event.type === "reply" && match.game.parse(match.position, event.move).ok,
    wantsMarks: ({ context }) => context.coach && context.marks === null,
    wantsLesson: ({ context: { coach, seating, lesson } }) =>
      lesson === null && hasPeople(seating) && (coach || computerSeats(seating).length > 0),
    mayHint: ({ context }) => context.suggestion === null && isReady(context),
    readerAsks: ({ context }) => topicOf(context.hand) !== null,
    readerMovedOn: ({ context }) => topicOf(context.hand) !== context.topic,
    meansANamedPiece: ({ context, event }) => namingMeant(context, event) !== undefined,
    namesAChoice: ({ context: { asking }, event }) => {
      const choice = event.type === "name" && asking?.choices.find(isOfKind(event.kind));
      return Boolean(choice && choice.shown.about === "piece" && [null, choice.shown.square].includes(event.square));
    },
  },
  actions: {
    begin: ({ context }) => {
      const { match, seating, coach, ports } = context;
      announce(context, null, []);
      if (coach || computerSeats(seating).length > 0) ports.opponent.prepare(match.game.setup.text);
    },
    apply: enqueueActions(({ context, event, enqueue }) => settle(enqueue, context, contextAfter(context, event))),
    raiseLifts: enqueueActions(({ event, enqueue }) => {
      if (event.type === "read") for (const square of event.lifts) enqueue.raise({ type: "lift", square });
    }),
    toGame: enqueueActions(({ context, event, enqueue }) => enqueue.sendTo(context.gameActor, event)),
    toBox: enqueueActions(({ event, enqueue }) => enqueue.sendParent(event)),
    /** Without a reader, the game's machine hears of the switches themselves. */
    switchToGame: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== "change" || isTraySlot(event.sensor)) return;
      enqueue.sendTo(context.gameActor, { type: event.occupied ? "land" : "lift", square: event.sensor });
    }),
    setCoach: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== "coach" || event.on === context.coach) return;
      enqueue.assign({ coach: event.on, marks: null });
      enqueue(() => void context.journal.append({ type: "coach", on: event.on }));
      enqueue.raise({ type: "reroute" });
    }),
    saveClock: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== "clock" || event.match !== context.match || context.ending) return;
      enqueue.assign({ clockUsedMs: event.usedMs });
      enqueue(() => void context.journal.append({ type: "clock", usedMs: event.usedMs }));
    }),
    suggest: assign(({ context, event }) => {
      const { match, ports } = context;
      const move = event.type === "reply" ? match.game.parse(match.position, event.move) : null;
      const kind = personHasChoice(context) ? "hint" : "reply";
      return { suggestion: move?.ok ? { move: move.value, kind, since: ports.clock.now() } : null };
    }),
    takeReply: raise((_, { move }: { move: Move }) => ({ type: "reply" as const, move })),
    announceReply: enqueueActions(({ context: { suggestion, ports }, enqueue }) => {
      if (suggestion) enqueue(() => ports.witness.reply?.(suggestion.move));
      enqueue.sendParent({ type: "notice", source: "opponent", message: null });
    }),
    reportFailure: enqueueActions(({ enqueue }, { error }: { error: unknown }) => {
      const message = `The computer could not think: ${error instanceof Error ? error.message : String(error)}`;
      enqueue.sendParent({ type: "notice", source: "opponent", message });
    }),
    awaitHand: enqueueActions(({ context, enqueue }) => {
      if (context.suggestion) settle(enqueue, context, expectMove(context, context.suggestion.move));
    }),
    playReply: enqueueActions(({ context, enqueue }) => {
      if (context.suggestion) settle(enqueue, context, play(context, context.suggestion.move));
    }),
    askForReader: assign(({ context }) => {
      const { match, hand, suggestion, ports } = context;
      const hinted = suggestion && match.game.motion(match.position, suggestion.move);
      const likely = hinted && "piece" in hinted ? hinted.piece.kind : kindOnShow(gameSnapshot(context).context.asking);
      return { topic: topicOf(hand), asking: hand && ask(readerChoices(match, hand), ports.clock.now(), likely) };
    }),
    askAboutName: assign(({ context, event }) => {
      const naming = namingMeant(context, event);
      return naming
        ? { asking: ask(renamings(context.match, naming), context.ports.clock.now(), naming.piece.kind) }
        : {};
    }),
    rename: enqueueActions(({ context, event, enqueue }) => {
      const naming = namingMeant(context, event);
      const choice = naming && event.type === "name" && renamings(context.match, naming).find(isOfKind(event.kind));
      if (choice) enqueue.raise(choice.request);
    }),
    showNext: assign(({ context }) => ({ asking: nextChoice(context.asking, context.ports.clock.now()) })),
    accept: enqueueActions(({ context: { asking }, event, enqueue }) => {
      const choice = event.type === "name" ? asking?.choices.find(isOfKind(event.kind)) : asking?.choices[asking.index];
      if (choice) enqueue.raise(choice.request);
    }),
    stopAsking: assign({ asking: null, topic: null }),
  },
});
