import type { VNode } from "preact";
import {
  type FullendPosition,
  fullendSizes,
  type LudoPosition,
  type Match,
  type Move,
  movesOf,
} from "../../../index.js";
import { lastMoveCues, suggestionCues } from "./cues.js";
import { FullendLid } from "./fullend-lid.js";
import { LudoTrack } from "./ludo-track.js";
import { pictureOf } from "./picture.js";
import { Squares } from "./squares.js";

interface PositionBoardProps {
  readonly match: Match;
  /** A move to point at that could have been played instead of the last. */
  readonly instead?: Move | null;
}

/** Any game's position, to be looked at only. */
export function PositionBoard({ match, instead }: PositionBoardProps): VNode {
  const { game, position, previous, outcome } = match;
  if (game.id === "ludo") return <LudoTrack position={position as LudoPosition} />;
  if (game.id === "fullend")
    return <FullendLid sizes={fullendSizes(game.setup)} position={position as FullendPosition} />;
  const picture = pictureOf(game, position, previous?.position, movesOf(match));
  const pointed = instead && previous ? game.motion(previous.position, instead) : null;
  const cues = new Map([...lastMoveCues(picture), ...suggestionCues(pointed)]);
  const figures = outcome?.reason === "rules" && outcome.scores === undefined ? game.figures(position) : [];
  return <Squares {...{ game, picture, cues, pointed, figures }} size={game.size} />;
}
