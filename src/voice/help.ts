import type { Game, Piece, Seat } from "../core/game.js";
import { entryOf } from "../core/game-names.js";
import type { HandView } from "../core/hand.js";
import { samePiece, slotsHolding } from "../core/pieces.js";
import { areaOf, namesIn } from "../core/profiles.js";
import type { TrainingView } from "../core/training-view.js";
import type { MatchView, View } from "../core/view.js";
import { inLanguage } from "../words/languages.js";
import { isOffer, questionParts } from "./questions.js";
import { choreParts, choresFor, hintParts, openSquares, whereTo } from "./squares.js";
import { isAlone, isOnPage, type Part, type Wording } from "./wording.js";

// What to do now. It says everything afresh and in its plainest form, for somebody who has heard nothing so far.

/** How to play in this phase. */
export function stepOf(wording: Wording, match: MatchView): Part[] {
  const { words } = wording;
  const { phase, game, question, hand } = match;
  if (phase === "over") return [];
  if (isOnPage(match, wording.games.openGame(match.setup))) return [words.onThePage];
  const given = phase === "placing" && hand?.held?.seat === null ? hand.held : null;
  const usual = given ? words.placeGiven(wording.piece(match, given)) : words.phases[phase];
  const isByTrait = phase === "giving" && question !== null;
  return [entryOf(wording.names(game).text.firstSteps, phase) ?? (isByTrait ? words.giveByButton : usual)];
}

function turnForms(wording: Wording, match: MatchView, seat: Seat): readonly string[] {
  const { words } = wording;
  return isAlone(match, seat) ? words.yourTurn : words.turnOf(wording.player(match, seat));
}

export function whoseTurn(wording: Wording, match: MatchView, seat: Seat): string {
  return wording.varied("turn", turnForms(wording, match, seat));
}

/** How a hand accepts the piece that it is given. One that has left the tray already can only be placed. */
function fetching(wording: Wording, view: View, match: MatchView, game: Game, piece: Piece): Part {
  const area = areaOf(view.profile, game);
  if (!area.hasTray) return null;
  const isInTray = slotsHolding({ game, occupied: new Set(namesIn(area, view.occupied)) }, piece).length > 0;
  return isInTray ? wording.words.takeFromTray : wording.words.placeGiven(wording.piece(match, piece));
}

/** The move of a seat that is not a person's, which hands must make. */
export function waitingMove(wording: Wording, view: View, match: MatchView, seat: Seat): Part[] {
  const { words } = wording;
  const { suggestion, position, hand } = match;
  const name = wording.player(match, seat);
  if (!suggestion)
    return [match.phase === "rolling" || match.phase === "roll-off" ? words.aboutToRoll(name) : words.thinking(name)];
  const game = wording.games.openGame(match.setup);
  const motion = game.motion(position, suggestion.move);
  const move = wording.move(match, game, position, suggestion.move);
  const told =
    move === null
      ? words.hasPlayed(name)
      : motion.kind === "give"
        ? words.gives(name, move)
        : words.plays(name, move)[0];
  if (!hand || motion.kind === "none") return [told];
  if (motion.kind === "give") return [told, fetching(wording, view, match, game, motion.piece)];
  if (motion.kind === "push" && hand.state === "steady")
    return [told, words.pushFor(motion.line[0], motion.line[1] ?? motion.to)];
  return [told, ...choreParts(wording, match, choresFor(view, hand, game, position, motion))];
}

/** A move has been begun. Nothing where a piece has only been taken from the tray: the whole turn is still to come. */
function midMove(wording: Wording, view: View, match: MatchView, hand: HandView, game: Game): Part[] {
  const motion = hand.pending === null ? null : game.motion(match.position, hand.pending);
  const chores = choreParts(wording, match, choresFor(view, hand, game, match.position, motion ?? { kind: "none" }));
  const onward = !motion && hand.lifted.length === 1 && whereTo(wording, match, hand.lifted[0]);
  if (onward) return [onward, wording.words.orPutBack(hand.lifted[0])];
  if (chores.some(Boolean)) return chores;
  return hand.held && !motion ? [] : [wording.words.finishMove];
}

function taskOf({ words, language }: Wording, { task, winIn }: TrainingView): Part {
  return task ? inLanguage(task, language) : winIn !== null && words.winIn(winIn);
}

/** What to do with the piece that has been chosen. A hint for another overrules it. */
function withChosen(wording: Wording, view: View, match: MatchView, game: Game, chosen: Piece): Part {
  const hinted = match.suggestion && game.motion(match.position, match.suggestion.move);
  const piece = wording.piece(match, chosen);
  if (hinted?.kind !== "place" || samePiece(hinted.piece, chosen)) return wording.words.placeChosen(piece);
  return areaOf(view.profile, game).hasTray && wording.words.returnToTray(piece);
}

function ownTurn(wording: Wording, view: View, match: MatchView, seat: Seat, game: Game): Part[] {
  const { words } = wording;
  const { training } = view;
  const { question, suggestion, hand, phase } = match;
  const hint = suggestion ? hintParts(wording, match, suggestion.move) : [];
  const wood = phase === "placing" && hand?.held?.kind && hand.held.seat !== null && hand.held;
  return [
    training ? taskOf(wording, training) : turnForms(wording, match, seat)[0],
    ...(wood ? [withChosen(wording, view, match, game, wood)] : training?.task && !hand ? [] : stepOf(wording, match)),
    ...(hint.length > 0 ? hint : [hand && !question && openSquares(wording, match)]),
    ...(question ? questionParts(wording, match, question, true) : []),
    isOnPage(match, game) && words.holdForMenu,
  ];
}

/** The stages in which a lesson or a puzzle goes on by itself. */
const PASSING_STAGES = ["finding", "judging", "refuting", "solved", "finished"];

export function helpParts(wording: Wording, view: View): Part[] {
  const { words } = wording;
  const { match, training } = view;
  if (view.pairing) return [words.pairing];
  if (view.link) return [words.unplugged];
  if (view.wiring) return [words.testingSensors];
  if (!match || training?.stage === "finding") return [words.oneMoment];
  const { hand, question, turn } = match;
  if (question && !isOffer(match, question)) return questionParts(wording, match, question, true);
  if (training && PASSING_STAGES.includes(training.stage) && (hand?.state ?? "steady") === "steady")
    return [words.oneMoment];
  if (turn === null)
    return training ? [words.oneMoment] : [words.gameIsOver, match.isJoined ? words.holdForMenu : words.tapForRematch];

  const game = wording.games.openGame(match.setup);
  if (
    hand &&
    hand.state !== "steady" &&
    hand.take.length + hand.put.length > 0 &&
    (hand.state !== "moving" || !match.suggestion)
  ) {
    return [hand.reason && wording.message(hand.reason.message), ...choreParts(wording, match, hand)];
  }
  if (match.takeBackAsked) return [words.askedToTakeBack];
  if (match.drawOffered?.isAskedHere === false) return [words.drawWaits];
  const isPerson = match.seats[turn] === "human";
  const isBegun = hand && hand.state !== "steady" && (isPerson || !match.suggestion);
  const rest = isBegun ? midMove(wording, view, match, hand, game) : [];
  if (rest.length > 0) return rest;
  if (!isPerson) return waitingMove(wording, view, match, turn);
  return match.thinking ? [words.lookingForHint] : ownTurn(wording, view, match, turn, game);
}
