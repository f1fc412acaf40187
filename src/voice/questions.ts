import { isTraySlot } from "../core/board.js";
import { entryOf } from "../core/game-names.js";
import { replayMatch } from "../core/match.js";
import type { MatchView, Question } from "../core/view.js";
import type { Part, Wording } from "./wording.js";

/** The choice that is on offer all through a turn, as against a doubt of the box's own. */
export function isOffer({ phase, hand }: MatchView, question: Question): boolean {
  return question.about === "piece" ? question.square === null && !hand?.question : phase === "choosing";
}

/** The choice on show. `inFull` adds what is being asked, and how to answer. */
export function questionParts(wording: Wording, match: MatchView, question: Question, inFull: boolean): Part[] {
  const { words } = wording;
  const names = wording.names(match.game);
  if (match.takeBackAsked?.waiting.includes(null)) return [words.mayTakeBack];
  if (question.about === "draw") return [words.offersDraw(wording.player(match, question.by)), words.yesOrNo];
  if (question.about === "absence") {
    const isFirst = inFull || question.index === 0;
    const gone = isFirst && words.guestGone(wording.player(match, question.seat));
    return [gone, words.remedies[question.remedy], isFirst && words.holdForYes];
  }
  if (question.about === "sensor")
    return [isTraySlot(question.sensor) ? words.stuckSlot : words.stuck(question.sensor), words.yesOrNo];
  const how = inFull && (question.count > 1 && !question.trait ? words.holdForYes : words.yesOrNo);
  if (question.about === "piece") {
    const { square, piece, trait, index } = question;
    const which = inFull && !isOffer(match, question) && (square ? words.whichPiece(square) : words.whichWasPlaced);
    const asked = trait ? entryOf(names.text.traits, trait) : words.isIt(names.kind(piece.kind));
    return [which, asked, how, inFull && Boolean(trait) && index > 0 && words.toAnswerAgain];
  }
  if (question.move === null) return [words.takeBack, how];
  if (match.phase === "choosing") return [words.isIt(names.move(question.move)), how];
  const game = wording.games.openGame(match.setup);
  const earlier = replayMatch(game, match.moves.slice(0, question.keep), { pastDraws: true });
  const move = earlier.ok && wording.move(match, game, earlier.value.position, question.move);
  return [move && words.wasIt(move), how];
}
