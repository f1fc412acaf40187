import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchView } from "../../../contracts/view.js";
import { canWorkSwitches, repliesByItself } from "../board/emulated-box.js";
import { openGame } from "../games/known-games.js";
import { command } from "../link/requests.js";
import { noteAction } from "../second-tap.js";
import { useStore } from "../store.js";
import { useText } from "../text/index.js";
import { Naming } from "./naming.js";
import { CoachSwitch, hasMarks, Switch } from "./switch.js";

export function GiveUp({ match }: { readonly match: MatchView }): VNode {
  const text = useText();
  const [isAsking, setAsking] = useState(false);
  useEffect(() => setAsking(false), [match.stamp]);
  function ask(): void {
    noteAction();
    setAsking(true);
  }
  if (!isAsking) return <button onClick={ask}>{text.match.giveUp}</button>;
  return (
    <>
      {match.seats.length > 2 && <p class="note whole">{text.match.endsForAll}</p>}
      <button class="danger" onClick={() => command({ type: "give-up" })}>
        {text.match.reallyGiveUp}
      </button>
      <button ref={(button) => button?.focus()} onClick={() => setAsking(false)}>
        {text.cancel}
      </button>
    </>
  );
}

/** The switches and the naming of pieces, which are needed less often than the bar's actions. */
export function Options({ match }: { readonly match: MatchView }): VNode {
  const text = useText();
  const repliesAlone = useStore(repliesByItself) !== "off";
  const { outcome, hand, question, coach } = match;
  const game = openGame(match.setup);
  const hasComputer = match.seats.some((player) => player !== "human");
  const isNameNeeded = question?.about === "piece" && (question.square !== null || !canWorkSwitches());
  return (
    <div class="actions">
      <CoachSwitch game={game} isOn={coach} onChange={(on) => command({ type: "coach", on })} />
      {coach && hasMarks(game) && !outcome && <p class="note">{text.guidance.marks}</p>}
      {canWorkSwitches() && hand && hasComputer && (
        <Switch
          label={text.match.alwaysReply}
          isOn={repliesAlone}
          onChange={(on) => repliesByItself.set(on ? "on" : "off")}
        />
      )}
      {hand && game.tray && <Naming match={match} isNeeded={isNameNeeded} />}
    </div>
  );
}
