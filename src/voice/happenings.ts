import type { BoxEvent } from "../core/events.js";
import type { Outcome } from "../core/game.js";
import { entryOf, filledIn } from "../core/game-names.js";
import { hasNoResult } from "../core/match.js";
import type { MatchView, View } from "../core/view.js";
import type { Message } from "../words/message.js";
import { stepOf } from "./help.js";
import type { Memory } from "./memory.js";
import { capture, type EventOf, fall, push } from "./remarks.js";
import { hintParts } from "./squares.js";
import { isAlone, isOnPage, type Part, type Wording } from "./wording.js";

// What the box says of things that happen in a match.

function whoBegins(wording: Wording, match: MatchView): Part[] {
  const { words } = wording;
  const you = match.seats.findIndex((_, seat) => isAlone(match, seat));
  const first = match.rollOff === null ? match.turn : null;
  const begins = first !== null && (first === you ? words.youBegin : words.begins(wording.player(match, first)));
  return [you >= 0 && words.youAre(wording.colour(match, you)), begins];
}

function start(wording: Wording, match: MatchView, event: EventOf<"start">, memory: Memory): Part[] {
  const { words } = wording;
  const title = wording.title(match.game);
  const { aim, pieces } = wording.names(match.game).text;
  if (event.isRematch) return [words.again(title), ...whoBegins(wording, match)];
  memory.forget("series");
  const newcomers = match.names.filter(
    (name, seat) => name && match.seats[seat] === "human" && memory.isNew("run", `hello ${name}`),
  );
  const hello = newcomers.length > 0 && wording.varied("hello", words.hello(wording.all(newcomers)));
  if (event.resumed) return [hello, words.resumed(title), ...wording.teaching(aim)];
  const needsPieces = !isOnPage(match, wording.games.openGame(match.setup));
  return [hello, `${title}.`, ...wording.teaching(aim, needsPieces && pieces), ...whoBegins(wording, match)];
}

function why(wording: Wording, match: MatchView, { winner, reason, scores }: Outcome): Part {
  const { words } = wording;
  if (reason === "repetition") return words.repetition;
  if (reason === "agreed") return words.drawAgreed;
  if (reason === "kings") return words.noProgress;
  if (scores) return words.points(scores.toSorted((a, b) => b - a));
  if (winner === null) return null;
  const { wins, gaveUpAfter } = wording.names(match.game).text;
  if (reason === "clock" || reason === "gave-up") {
    const loser = wording.player(match, 1 - winner);
    if (reason === "clock") return words.outOfTime(loser);
    const own = entryOf(gaveUpAfter, match.moves.at(-1) ?? "");
    return own ? filledIn(own, { loser }) : words.gaveUp(loser);
  }
  const [figure] = wording.games.openGame(match.setup).figures(match.position);
  const sentence = entryOf(wins, figure?.kind ?? "any") ?? wins?.any;
  return sentence && filledIn(sentence, { winner: wording.colour(match, winner) });
}

function result(wording: Wording, match: MatchView, outcome: Outcome, memory: Memory): Part[] {
  const { words } = wording;
  const { winner } = outcome;
  const after = [
    why(wording, match, outcome),
    ...wording.teaching(memory.isNew("series", "rematch") && words.tapForRematch),
  ];
  if (winner === null) return [hasNoResult(outcome, match.seats.length) ? words.noWinner : words.draw, ...after];
  return [
    { sound: "win" },
    wording.varied("win", isAlone(match, winner) ? words.youWin : words.wins(wording.player(match, winner))),
    ...after,
  ];
}

function suggestion(wording: Wording, match: MatchView, event: EventOf<"suggestion">, memory: Memory): Part[] {
  const { words } = wording;
  // It may have been overtaken in the same moment.
  if (match.suggestion?.move !== event.move) return [];
  const game = wording.games.openGame(match.setup);
  const { kind } = game.motion(match.position, event.move);
  const move = wording.move(match, game, match.position, event.move);
  if (event.kind === "hint") {
    const hint = hintParts(wording, match, event.move);
    return hint.length > 0 ? hint : stepOf(wording, match);
  }
  // The pawn and its square are told once it has moved.
  if (kind === "choose") return [];
  const name = wording.player(match, event.seat);
  if (move === null) return [words.hasPlayed(name)];
  if (kind === "give") return [words.gives(name, move)];
  const advice = match.hand !== null && memory.isNew("series", "reply") && wording.followLights(match, event.seat);
  return [wording.varied("plays", words.plays(name, move)), ...wording.teaching(advice)];
}

/** A page's refusal goes on to list the legal moves, which nobody wants to hear. */
function ruleIn(reason: Message): Message {
  return reason.code === "move-refused" ? (reason.values.why as Message) : reason;
}

/** Only the troubles that change what the players must do or expect. The page has the causes. */
function trouble(
  wording: Wording,
  match: MatchView | null,
  { source, notice }: EventOf<"notice">,
  memory: Memory,
): Part {
  const { words } = wording;
  if (!notice) return null;
  if (source === "disk") return memory.isNew("run", "disk") && words.cannotSave;
  if (notice.code === "still-trying") return words.otherBoxLost;
  if (notice.code === "no-invitation") return words.invitationEnded;
  if (notice.code !== "computer-stands-in" || !match || match.turn === null) return null;
  return memory.isNew("series", "stand-in") && words.standsIn(wording.player(match, match.turn));
}

export function eventParts(wording: Wording, { match, training }: View, event: BoxEvent, memory: Memory): Part[] {
  const { words } = wording;
  if (event.type === "notice") return [trouble(wording, match, event, memory)];
  if (!match) return [];
  // A result, and a lesson's praise, say all that there is to say.
  const isPlain = Boolean(training) || match.outcome !== null;
  switch (event.type) {
    case "start":
      return start(wording, match, event, memory);
    case "move":
      if (event.motion.kind === "choose") memory.lastRemark = { ply: event.ply, remark: null };
      return [{ sound: "accepted" }];
    case "fall":
      return [{ sound: "fall" }, ...(isPlain ? [] : fall(wording, match, event))];
    case "push":
      return isPlain ? [] : push(wording, event, memory);
    case "capture":
      return [{ sound: "fall" }, ...capture(wording, match, event, isPlain)];
    case "roll": {
      // The die that ends a roll-off has moved its thrower to another seat.
      const name = wording.player(match, match.rollOff ? (match.die?.seat ?? 0) : event.seat);
      return [wording.varied("rolls", words.rolls(name, event.roll))];
    }
    case "remark":
      if (memory.lastRemark?.remark === null) memory.lastRemark = { ...memory.lastRemark, remark: event.remark };
      return [wording.message(event.remark)];
    case "suggestion":
      return suggestion(wording, match, event, memory);
    case "refusal":
      // A second tap on a page is refused quietly.
      if (event.by === "command" && event.reason.code !== "move-refused") return [];
      return [{ sound: "wrong" }, wording.message(ruleIn(event.reason))];
    case "take-back":
      // A lesson or a puzzle says for itself why it takes a move back.
      if (training) return [];
      return [event.asked || match.moves.length <= event.keep ? words.takenBack : words.moveChanged];
    case "take-back-asked":
      return [words.askedToTakeBack];
    case "take-back-refused":
      return [words.takeBackRefused];
    case "draw-answered":
      return event.agrees ? [] : [words.drawDeclined];
    case "time-short":
      return [words.timeIsShort(wording.player(match, event.seat))];
    case "milestone": {
      if (event.id !== match.id || match.outcome?.winner !== event.seat) return [];
      const name = wording.player(match, event.seat);
      return [event.kind === "first-win" ? words.firstWin(name, wording.title(match.game)) : words.stepUp(name)];
    }
    case "left":
      return [words.takesOver(wording.colour(match, event.seat))];
    case "result":
      return training ? [] : result(wording, match, event.outcome, memory);
    default:
      return [];
  }
}
