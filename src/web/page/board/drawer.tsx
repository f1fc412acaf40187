import type { VNode } from "preact";
import { type Sensor, TRAY_SLOTS } from "../../../contracts/board.js";
import type { MatchView } from "../../../contracts/view.js";
import type { Game, GameId, Piece, QuartoPosition } from "../../../index.js";
import { STRAY } from "../look/carving.js";
import { useStore } from "../store.js";
import { useText } from "../text/index.js";
import { type Cell, type Cue, Field } from "./field.js";
import type { Handling } from "./handling.js";
import { isSamePiece, type Picture } from "./picture.js";
import { grip, type Spot } from "./table-state.js";
import type { Token } from "./tokens.js";

const FILES = 8;
const SLOTS = [...TRAY_SLOTS.keys()];

/** How many plain pieces each seat has in the games where they begin, or end, off the board. */
const PIECES_EACH: Readonly<Record<GameId, number>> = {
  kudosu: 0,
  quadrangle: 8,
  mix3: 8,
  chasm: 4,
  trix: 0,
  fullend: 0,
  quarto: 0,
  dao: 0,
  ludo: 0,
  damas: 0,
};

export function hasRack(game: Game | null): game is Game {
  return game !== null && (game.tray !== null || PIECES_EACH[game.id] > 0);
}

/** Each slot's piece, less those that are on the board. */
function racked(game: Game, { pieces }: Picture): (Piece | null)[] {
  const slotsEach = game.seats === 2 ? FILES : PIECES_EACH[game.id];
  const plain = (slot: number): Piece | null => {
    const seat = Math.floor(slot / slotsEach);
    return seat < game.seats && slot % slotsEach < PIECES_EACH[game.id] ? { seat, kind: null } : null;
  };
  const rack = SLOTS.map((slot) => game.tray?.[slot] ?? plain(slot));
  for (const { piece } of pieces.values()) {
    const slot = rack.findLastIndex((own) => own !== null && isSamePiece(own, piece));
    if (slot >= 0) rack[slot] = null;
  }
  return rack;
}

interface DrawerProps {
  readonly game: Game | null;
  readonly match: MatchView | null;
  readonly picture: Picture;
  /** The occupied sensors where this is the tray; null where it is a plain rack. */
  readonly sensed: ReadonlySet<Sensor> | null;
  readonly cues?: ReadonlyMap<Spot, Cue>;
  readonly handling?: Handling;
}

/** The pieces that are off the board. */
export function Drawer({ game, match, picture, sensed, cues, handling }: DrawerProps): VNode {
  const text = useText();
  const held = useStore(grip);
  const rack = hasRack(game) ? racked(game, picture) : [];
  const cells = SLOTS.map((slot): Cell => {
    const spot: Spot = sensed ? TRAY_SLOTS[slot] : `rack${slot}`;
    const cue = sensed || rack[slot] ? cues?.get(spot) : undefined;
    return { spot, file: slot % FILES, rank: slot < FILES ? 1 : 0, name: text.board.slot(slot), ...cue };
  });
  const given = match?.game === "quarto" && match.outcome === null ? (match.position as QuartoPosition).inHand : null;
  const inAir = match?.hand?.held;
  const airborne = rack.findIndex(
    (piece, slot) => inAir && piece && isSamePiece(piece, inAir) && !sensed?.has(TRAY_SLOTS[slot]),
  );
  const tokens = cells.flatMap(({ spot, file, rank }, slot): Token[] => {
    const piece = sensed ? (game?.tray?.[slot] ?? STRAY) : rack[slot];
    const isUp = held ? held.from === spot : slot === airborne;
    const lifted = isUp || (slot === given && rack[slot] !== null && !sensed?.has(TRAY_SLOTS[slot]));
    const isThere = sensed === null || sensed.has(TRAY_SLOTS[slot]) || lifted;
    return piece && isThere ? [{ id: slot, piece, file, rank, lifted }] : [];
  });
  return (
    <Field
      {...{ game, cells, tokens, handling }}
      kind="drawer"
      label={sensed ? text.board.tray : text.board.rack}
      files={FILES}
      ranks={2}
      isLit={sensed !== null}
    />
  );
}
