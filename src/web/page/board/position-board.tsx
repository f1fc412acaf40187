import type { VNode } from "preact";
import type { Match, Move } from "../../../kit/game.js";
import { movesOf } from "../../../kit/match.js";
import { pageOf } from "../games/known-games.js";
import { lastMoveCues, suggestionCues } from "./cues.js";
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
  const { Diagram } = pageOf(game.id);
  if (Diagram) return <Diagram {...{ game, position }} />;
  const picture = pictureOf(game, position, previous?.position, movesOf(match));
  const pointed = instead && previous ? game.motion(previous.position, instead) : null;
  const cues = new Map([...lastMoveCues(picture), ...suggestionCues(pointed)]);
  const figures = outcome?.reason === "rules" && outcome.scores === undefined ? game.figures(position) : [];
  return <Squares {...{ game, picture, cues, pointed, figures }} size={game.size} />;
}
