import type { Rulebook } from "../../kit/definition.js";
import type { Move, Parsed, Seat } from "../../kit/game.js";
import { accept, quoted, refuse } from "../../kit/parsed.js";
import { illegalMove, squeeze } from "../../kit/typed-move.js";
import { formatPlacement, fullendFits, parsePlacement, type Placement } from "./placement.js";
import { AT_EASE, fullendRoom } from "./room.js";
import { fullendSizes, type FullendSizes, SIZE_OPTIONS } from "./sizes.js";
import { said } from "./messages.js";

/** A real piece put in the lid, place unknown. A match is made of these alone, or of none. */
export const LID: Move = "lid";

export interface FullendPosition {
  /** In the order of play, so seat 0 placed the even ones. */
  readonly placed: readonly Placement[];
  /** How many real pieces are in the lid. */
  readonly lid: number;
  readonly turn: Seat;
  /** A move that has room: `lid` once there are real pieces, null when the game is over. */
  readonly room: Move | null;
}

function placementOf(move: Move): Placement {
  const placement = parsePlacement(move);
  if (!placement.ok) throw new Error(placement.error);
  return placement.value;
}

function positionWith(sizes: FullendSizes, placed: readonly Placement[], lastRoom: Move | null): FullendPosition {
  // Most moves leave the last room alone, which spares the search.
  const kept = lastRoom === null ? null : placementOf(lastRoom);
  const room = kept !== null && fullendFits(sizes, placed, kept, AT_EASE.least) ? kept : fullendRoom(sizes, placed);
  return { placed, lid: 0, turn: placed.length % 2, room: room === null ? null : formatPlacement(room) };
}

function parse(sizes: FullendSizes, { placed, lid, room }: FullendPosition, text: string): Parsed<Move> {
  if (room === null) return illegalMove(text, []);
  const values = { text: quoted(text.trim()), room };
  if (squeeze(text) === LID) return placed.length === 0 ? accept(LID) : refuse(said("lid-after-place", values));
  if (lid > 0) return refuse(said("place-after-lid", values));
  const placement = parsePlacement(text);
  if (!placement.ok) return refuse(said("typed-badly", values));
  if (fullendFits(sizes, placed, placement.value)) return accept(formatPlacement(placement.value));
  return refuse(said(fullendFits(sizes, [], placement.value) ? "typed-overlapping" : "typed-outside", values));
}

export const fullendRules: Rulebook<FullendPosition> = {
  options: SIZE_OPTIONS,
  create(setup) {
    const sizes = fullendSizes(setup);
    const centre = formatPlacement({ x: sizes.box.width / 2, y: sizes.box.height / 2, angle: 0, pose: "flat" });
    return {
      id: setup.id,
      setup,
      seats: 2,
      size: 0,
      tray: null,
      repeats: false,
      hasPasses: false,
      tooManyMoves: true,
      start: positionWith(sizes, [], centre),
      turn: ({ turn }) => turn,
      isChance: () => false,
      legal: ({ room }) => (room === null ? [] : [room]),
      parse: (position, text) => parse(sizes, position, text),
      play: ({ placed, lid, turn, room }, move) =>
        move === LID
          ? { placed, lid: lid + 1, turn: 1 - turn, room: LID }
          : positionWith(sizes, [...placed, placementOf(move)], room),
      result: ({ room, turn }) => (room === null ? { winner: 1 - turn } : null),
      key: ({ placed, lid }) => [lid, ...placed.map(formatPlacement).sort()].join(" "),
      pieces: () => new Map(),
      motion: () => ({ kind: "none" }),
      figures: () => [],
    };
  },
};
