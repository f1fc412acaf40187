import { isTraySlot, type Sensor } from "../contracts/board.js";
import type { Match } from "../kit/game.js";
import { type Tempo, unknownTempo } from "./pace.js";
import { BOUNCE_MS, CALM_MS, FLIGHT_MS, FLIP_DECAY_MS, OVERLAP_MS } from "./timing.js";

/** All that the reader remembers of one sensor, however long the match. Times are -Infinity until it happens. */
export interface SensorState {
  readonly sensor: Sensor;
  readonly occupied: boolean;
  /** When it was last emptied; a bounce does not count. */
  readonly leftAt: number;
  readonly landedAt: number;
  readonly changedAt: number;
  /** How long the piece that landed last had been in the air; null where it was not seen to come from another sensor. */
  readonly flight: number | null;
  /** Its recent flips: each adds one, and time wears them off. */
  readonly flips: number;
}

/** The sensors that matter to the game. */
export interface Board {
  readonly states: readonly SensorState[];
  /** Each sensor's place in `states`. */
  readonly places: ReadonlyMap<Sensor, number>;
  /** Sensors whose word is not taken: they agree with every reading. */
  readonly unread: readonly Sensor[];
  /** The latest change of a sensor that is read. */
  readonly changedAt: number;
  /** The sensor of that change, if it was emptied and nothing else had just been. */
  readonly liftedFrom: Sensor | null;
  readonly tempo: Tempo;
}

const NEVER = -Infinity;

function untouched(sensor: Sensor): SensorState {
  return { sensor, occupied: false, leftAt: NEVER, landedAt: NEVER, changedAt: NEVER, flight: null, flips: 0 };
}

export function emptyBoard(watched: readonly Sensor[], unread: readonly Sensor[], seats: number): Board {
  const places = new Map(watched.map((sensor, place) => [sensor, place]));
  return {
    states: watched.map(untouched),
    places,
    unread,
    changedAt: NEVER,
    liftedFrom: null,
    tempo: unknownTempo(seats),
  };
}

/** The pace of the player who is to move in a match. */
export function paceIn({ game, position }: Match, { tempo }: Board): number {
  return tempo.paces[game.turn(position)] ?? 1;
}

/** What the box's waits are multiplied by for that player. */
export function patienceIn(match: Match, board: Board): number {
  return Math.max(1, paceIn(match, board));
}

/** The longest bounce. A slow hand keeps a magnet longer at the edge of a sensor's reach. */
export function bounceOn({ tempo }: Board): number {
  return BOUNCE_MS * tempo.slowest;
}

export function stateOf({ states, places }: Board, sensor: Sensor): SensorState {
  const place = places.get(sensor);
  return place === undefined ? untouched(sensor) : states[place];
}

export function isRead({ unread }: Board, sensor: Sensor): boolean {
  return unread.length === 0 || !unread.includes(sensor);
}

export function lastChangeOf(board: Board, sensors: readonly Sensor[]): number {
  let latest = NEVER;
  for (const sensor of sensors) latest = Math.max(latest, stateOf(board, sensor).changedAt);
  return latest;
}

function flipped(state: SensorState, at: number, board: Board): SensorState {
  const { sensor, occupied, leftAt, landedAt, changedAt, flight } = state;
  const lasted = at - changedAt;
  const flips = (lasted >= CALM_MS ? 0 : Math.max(0, state.flips - lasted / FLIP_DECAY_MS)) + 1;
  const bounced = lasted <= bounceOn(board);
  if (occupied) {
    return {
      sensor,
      occupied: false,
      leftAt: bounced && leftAt !== NEVER ? leftAt : at,
      landedAt,
      changedAt: at,
      flight,
      flips,
    };
  }
  const flew = board.liftedFrom !== null && board.liftedFrom !== sensor ? at - board.changedAt : null;
  const isSameLanding = board.changedAt === changedAt && lasted <= FLIGHT_MS[0] * board.tempo.slowest + BOUNCE_MS;
  return { sensor, occupied: true, leftAt, landedAt: at, changedAt: at, flight: isSameLanding ? flight : flew, flips };
}

/** Whether another square was emptied in the same instant as this one. */
export function leftWithAnother({ sensor, leftAt }: SensorState, { states, tempo }: Board): boolean {
  return states.some(
    (other) =>
      Math.abs(other.leftAt - leftAt) <= OVERLAP_MS * tempo.slowest &&
      other.sensor !== sensor &&
      !isTraySlot(other.sensor),
  );
}

export function withFlip(board: Board, sensor: Sensor, at: number): Board {
  const { places, unread, tempo } = board;
  const place = places.get(sensor);
  if (place === undefined) return board;
  const state = flipped(board.states[place], at, board);
  const states = board.states.with(place, state);
  if (!isRead(board, sensor)) return { ...board, states };
  // Pieces that leave one straight after the other are shoved or knocked, not carried.
  const isCarried = !state.occupied && !isTraySlot(sensor) && !leftWithAnother(state, board);
  return { states, places, unread, changedAt: at, liftedFrom: isCarried ? sensor : null, tempo };
}

/** The board as found after a time unseen: whatever differs is dated now. */
export function asFound(before: Board, occupied: readonly Sensor[], at: number): Board {
  const board = { ...before, changedAt: at, liftedFrom: null };
  const states = board.states.map((state) =>
    state.occupied === occupied.includes(state.sensor) ? state : flipped(state, at, board),
  );
  return { ...board, states };
}
