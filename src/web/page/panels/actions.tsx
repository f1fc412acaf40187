import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchView, View } from "../../../contracts/view.js";
import {
  awaitsReply,
  canWorkSwitches,
  commandAndTidy,
  helping,
  makeReply,
  needsTidying,
  repliesByItself,
  tidy,
} from "../board/emulated-box.js";
import { BY_COMMANDS, BY_SWITCHES, choose, release } from "../board/handling.js";
import { gameOf, isPersonToMove, needsButton, openMoves } from "../board/open-moves.js";
import { heldPiece, isSquare, moveChoices } from "../board/play-state.js";
import { openGame, pageOf } from "../games/known-games.js";
import { command } from "../link/requests.js";
import { linkTo } from "../route.js";
import { useStore } from "../store.js";
import { useText } from "../text/index.js";
import { moveInWords } from "../text/names.js";
import { Naming } from "./naming.js";
import { Switch } from "./switch.js";

interface ActionsProps {
  readonly view: View;
  readonly match: MatchView;
}

/** Whatever the box is waiting for just now. */
function Prompts({ view, match }: ActionsProps): VNode {
  const text = useText();
  const words = text.match;
  const [held, rivals, isHelping] = [useStore(heldPiece), useStore(moveChoices), useStore(helping)];
  const isEmulated = canWorkSwitches() && !isHelping;
  const primary = (label: string, action: () => unknown): VNode => (
    <button key={label} class="primary" onClick={action}>
      {label}
    </button>
  );
  const { question, hand, outcome } = match;
  const isAsked = question !== null && question.about !== "piece" && match.phase !== "choosing";
  const game = openGame(match.setup);
  const isDefaultBoard = pageOf(match.game).Board === undefined;
  const isOwnTurn = isDefaultBoard && isPersonToMove(match) && view.menu === null;
  const mayRoll = isOwnTurn && game.isChance(match.position);
  const unmoving = isOwnTurn && !mayRoll ? openMoves(match).filter(needsButton) : [];
  const isCapture = rivals.some(({ motion }) => motion.kind === "carry" && motion.victims.length > 0);
  return (
    <div class="row prompts">
      {rivals.length > 0 && <b>{isCapture ? words.whichCapture : words.whichMove}</b>}
      {rivals.map((option) =>
        primary(moveInWords(text, game, option.move), () => choose(hand ? BY_SWITCHES : BY_COMMANDS, option)),
      )}
      {mayRoll && primary(words.roll, () => command({ type: "act" }))}
      {unmoving.map(({ move }) =>
        primary(moveInWords(text, game, move), () => commandAndTidy({ type: "move", move, ply: match.moves.length })),
      )}
      {isAsked && primary(words.yes, () => command({ type: "yes" }))}
      {isAsked && question.count > 1 && <button onClick={() => command({ type: "next" })}>{words.next}</button>}
      {isEmulated &&
        !outcome &&
        needsTidying(view) &&
        primary(hand?.state === "wrong" ? words.putRight : words.setUp, tidy)}
      {isEmulated && awaitsReply(view) && primary(words.makeReply, makeReply)}
      {isEmulated && hand && held && isSquare(held.from) && (
        <button onClick={() => release(BY_SWITCHES, null, true)}>{words.putAside}</button>
      )}
      {outcome && primary(words.rematch, () => commandAndTidy({ type: "rematch" }))}
    </div>
  );
}

export function Actions({ view, match }: ActionsProps): VNode {
  const text = useText();
  const words = text.match;
  const [isGivingUp, setGivingUp] = useState(false);
  useEffect(() => setGivingUp(false), [match.since]);
  const repliesAlone = useStore(repliesByItself) === "on";
  const { outcome, hand, phase, question } = match;
  const hasComputer = match.seats.some((player) => player !== "human");
  const mayHint = isPersonToMove(match) && !["roll-off", "rolling", "keeping"].includes(phase);
  const isNameNeeded = question?.about === "piece" && (question.square !== null || !canWorkSwitches());
  return (
    <div class="actions">
      {isGivingUp ? (
        <div class="row even">
          <button class="danger" ref={(button) => button?.focus()} onClick={() => command({ type: "give-up" })}>
            {words.reallyGiveUp}
          </button>
          <button onClick={() => setGivingUp(false)}>{text.cancel}</button>
        </div>
      ) : (
        <div class="row even">
          {outcome ? (
            <a class="button" href={linkTo("history", match.id)}>
              {words.review}
            </a>
          ) : (
            <button aria-disabled={!mayHint} onClick={() => command({ type: "hint" })}>
              {words.hint}
            </button>
          )}
          <button
            aria-disabled={match.moves.length === 0 && !outcome}
            onClick={() => commandAndTidy({ type: "take-back" })}
          >
            {words.takeBack}
          </button>
          {!outcome && <button onClick={() => setGivingUp(true)}>{words.giveUp}</button>}
        </div>
      )}
      <Switch label={words.coach} isOn={match.coach} onChange={(on) => command({ type: "coach", on })} />
      {match.coach && !outcome && <p class="note">{text.guidance.marks}</p>}
      {canWorkSwitches() && hand && hasComputer && (
        <Switch label={words.alwaysReply} isOn={repliesAlone} onChange={(on) => repliesByItself.set(on ? "on" : "")} />
      )}
      <Prompts {...{ view, match }} />
      {hand && gameOf(match)?.tray && <Naming match={match} isNeeded={isNameNeeded} />}
    </div>
  );
}
