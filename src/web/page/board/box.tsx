import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { MatchView, View } from "../../../contracts/view.js";
import type { Figure } from "../../../kit/game.js";
import { useStore } from "../store.js";
import { BoxButton } from "./box-button.js";
import { cuesOf, pointedMotion } from "./cues.js";
import { Drawer, hasRack } from "./drawer.js";
import { canWorkSwitches, helping } from "./emulated-box.js";
import { BY_COMMANDS, BY_SWITCHES } from "./handling.js";
import { gameOf, usesTray } from "./open-moves.js";
import { matchPicture, type Picture, sensedPicture } from "./picture.js";
import { expectedMatch, heldPiece, type HeldPiece, isSquare, unreported } from "./play-state.js";
import { Squares } from "./squares.js";

/** What won, once the rules have ended the game. The many figures of a score are counted out by the lights instead. */
function winningFigures(match: MatchView | null): readonly Figure[] {
  const isWon = match?.outcome?.reason === "rules" && match.outcome.scores === undefined;
  return isWon ? (gameOf(match)?.figures(match.position) ?? []) : [];
}

/** The held piece hovers over the square that it left, whatever the box believes of it. */
function withHeldPiece(picture: Picture, held: HeldPiece | null): Picture {
  if (held === null || !isSquare(held.from)) return picture;
  return { ...picture, pieces: new Map(picture.pieces).set(held.from, { piece: held.piece, lifted: true }) };
}

interface BoxProps {
  readonly view: View;
  /** Shows the tray even in a game that does not use it. */
  readonly withTray?: boolean;
  /** Beside a board of the page's own, whose squares have the same names, only the button can be worked. */
  readonly isMirror?: boolean;
}

/** The box itself: what stands on its sensors, its LEDs and its button. */
export function Box({ view, withTray = false, isMirror = false }: BoxProps): VNode {
  const [held, foreseen, isHelping] = [useStore(heldPiece), useStore(unreported), useStore(helping)];
  const earlier = useRef<{ readonly setup: string | undefined; readonly picture: Picture } | null>(null);
  const { match, menu, profile } = view;
  const game = isMirror ? null : gameOf(match);
  const occupied = new Set(view.occupied);
  for (const [sensor, isOn] of foreseen?.sensors ?? []) occupied[isOn ? "add" : "delete"](sensor);

  const expected = expectedMatch();
  const ahead = match?.hand && expected !== match ? expected : null;
  const remembered = earlier.current?.setup === match?.setup ? (earlier.current?.picture ?? null) : null;
  const sensed = ahead ? matchPicture(ahead) : sensedPicture(match, occupied, remembered);
  earlier.current = { setup: match?.setup, picture: sensed };
  const picture = withHeldPiece(sensed, isMirror ? null : held);

  const inPlay = match?.hand && menu === null && view.ledTest === null && ahead === null ? match : null;
  const cues = inPlay ? cuesOf(inPlay, picture, held) : undefined;
  const isLive = canWorkSwitches();
  const handling = isLive && !isMirror ? BY_SWITCHES : undefined;
  const showsTray = usesTray(view) || (profile === "tray" && (withTray || view.ledTest !== null));
  const showsDrawer = showsTray || (Boolean(match?.hand) && hasRack(game));
  return (
    <div class="case box" aria-busy={isHelping}>
      <Squares
        {...{ game, picture, cues, handling }}
        size={profile === "draughts" ? 10 : 4}
        pointed={inPlay && pointedMotion(inPlay)}
        figures={inPlay?.hand?.state === "steady" ? winningFigures(inPlay) : []}
        isLit
      />
      <div class="apron">
        {showsDrawer ? (
          <Drawer {...{ game, match, picture, cues, handling }} sensed={showsTray ? occupied : null} />
        ) : (
          <span class="maker" aria-hidden="true" />
        )}
        <BoxButton isPressed={view.pressedSince !== null} isLive={isLive} />
      </div>
    </div>
  );
}

/** A game of squares that the box's sensors cannot hold. */
export function PageBoard({ match, mayPlay }: { readonly match: MatchView; readonly mayPlay: boolean }): VNode {
  const held = useStore(heldPiece);
  useStore(unreported);
  const game = gameOf(match);
  const expected = expectedMatch() ?? match;
  const picture = matchPicture(expected);
  const cues = expected === match ? cuesOf(match, picture, held) : undefined;
  const handling = mayPlay ? BY_COMMANDS : undefined;
  return (
    <div class="case unlit">
      <Squares
        {...{ game, picture, cues, handling }}
        size={game?.size ?? 4}
        pointed={pointedMotion(match)}
        figures={winningFigures(match)}
      />
      {hasRack(game) && (
        <div class="apron">
          <Drawer {...{ game, match, picture, cues, handling }} sensed={null} />
        </div>
      )}
    </div>
  );
}
