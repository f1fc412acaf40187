import { formatPlacement, type FullendPosition, fullendSizes, LID, parsePlacement, type Placement } from "../index.js";
import type { Match, Move } from "../../../kit/game.js";
import { type Choice, type Effort, type Expert, searchingExpert } from "../../../opponent/expert.js";
import { now, stopAt } from "../../../opponent/time.js";
import { Gaps } from "./gaps.js";
import { isMirrored, mirroringMove } from "./mirror.js";
import { spoilGaps } from "./parity.js";
import { findPlaces, mostVaried } from "./places.js";

/** How closely a player looks at the gaps. */
export interface Scrutiny {
  /** Pieces dropped, in thought, to find places. */
  readonly drops: number;
  /** How many of these places are weighed. */
  readonly places: number;
  /** The player starts to count when about this many more pieces would go in. */
  readonly countsFrom: number;
}

const FULL_SCRUTINY: Scrutiny = { drops: 12_000, places: 400, countsFrom: 10 };
/** Enough to see that a box is still roomy. */
const GLANCE: Scrutiny = { ...FULL_SCRUTINY, drops: 200, places: 60 };
/** Each try at ending the game costs one of the rules' own searches for room, which cannot be stopped. */
const MOST_FINISHING_TRIES = 3;
/** On a Pi, a step that cannot be stopped has to begin by then in order to end within the time of a reply. */
const GROUNDWORK_MS = 500;

function placementsOf(room: Move | null): Placement[] {
  const placement = parsePlacement(room ?? "");
  return placement.ok ? [placement.value] : [];
}

/** The first place is the room that the rules found, so there is always one. */
function gapsInView({ game, position }: Match<FullendPosition>, scrutiny: Scrutiny, effort: Effort): Gaps {
  const sizes = fullendSizes(game.setup);
  const found = findPlaces(sizes, position.placed, scrutiny.drops, effort);
  return new Gaps(sizes, mostVaried(sizes, [...placementsOf(position.room), ...found], scrutiny.places, effort));
}

/** The move of a player who does not know about mirroring. */
export function fullendMove(match: Match<FullendPosition>, scrutiny: Scrutiny, effort: Effort): Move {
  if (match.position.room === LID) return LID;
  const gaps = gapsInView(match, scrutiny, effort);
  return formatPlacement(gaps.places[spoilGaps(gaps, scrutiny.countsFrom, effort).place]);
}

function searchGaps(match: Match<FullendPosition>, effort: Effort): Choice {
  const { game, position } = match;
  const early = { ...effort, shouldStop: stopAt(now() + GROUNDWORK_MS, effort.shouldStop) };
  let gaps = gapsInView(match, GLANCE, early);
  if (gaps.capacity(gaps.all) <= GLANCE.countsFrom) gaps = gapsInView(match, FULL_SCRUTINY, early);
  for (let tries = 0; tries < MOST_FINISHING_TRIES; tries++) {
    const finishing = gaps.all.find((place) => gaps.after(gaps.all, place).length === 0);
    if (finishing === undefined) break;
    const best = formatPlacement(gaps.places[finishing]);
    if (early.shouldStop()) return { best, value: null };
    const { room } = game.play(position, best);
    if (room === null) return { best, value: "win" };
    gaps = new Gaps(fullendSizes(game.setup), [...placementsOf(room), ...gaps.places]);
  }
  const { place, wins } = spoilGaps(gaps, FULL_SCRUTINY.countsFrom, effort);
  const best = formatPlacement(gaps.places[place]);
  return wins === null ? { best, value: null } : { best, value: null, outlook: wins ? "win" : "loss" };
}

export function fullendExpert(): Expert<FullendPosition> {
  return searchingExpert((match, effort): Choice => {
    const { placed, room } = match.position;
    if (room === LID) return { best: LID, value: null };
    const sizes = fullendSizes(match.game.setup);
    const mirror = mirroringMove(sizes, placed);
    if (mirror !== null) {
      return { best: formatPlacement(mirror), value: isMirrored(sizes, [...placed, mirror]) ? "win" : null };
    }
    const choice = searchGaps(match, effort);
    return choice.value === null && isMirrored(sizes, placed) ? { best: choice.best, value: "loss" } : choice;
  });
}
