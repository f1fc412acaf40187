import type { Seat } from "../kit/game.js";
import { FLIGHT_MS } from "./timing.js";

/** What the times in `timing.ts` may be multiplied by, and how likely each is before anything has been seen. */
const PACES = [0.5, 0.7, 1, 1.4, 2, 3] as const;
const AT_FIRST = [0.06, 0.04, 0.7, 0.06, 0.07, 0.07] as const;

/** How much of the old evidence stays at each new flight, so that a seat can change hands. */
const MEMORY = 0.9;
/** How likely it is that a player keeps the pace of the others at the table. */
const ALIKE = 0.5;

/** A weight for each of `PACES`; they add up to 1. */
type Weights = readonly number[];

/** What the pieces' times in the air have shown of the players. */
export interface Tempo {
  /** By seat, from its own flights alone. */
  readonly seen: readonly Weights[];
  /** By seat, with the other seats and `AT_FIRST` counted in. */
  readonly believed: readonly Weights[];
  /** By seat: above 1 for a slow hand, and below for a quick one. */
  readonly paces: readonly number[];
  /** The slowest of them, but never below 1. */
  readonly slowest: number;
}

function normalised(weights: Weights): Weights {
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return weights.map((weight) => weight / sum);
}

function product(one: Weights, other: Weights): Weights {
  return normalised(one.map((weight, index) => weight * other[index]));
}

/** One flight in seven is held up by thought, and a few are a flick of the finger: neither says much. */
function likelihoodOf(flight: number): Weights {
  const [least, most] = FLIGHT_MS;
  return PACES.map((pace) => {
    const usual = flight >= least * pace && flight <= most * pace ? 0.82 / ((most - least) * pace) : 0;
    return usual + (flight < least * pace ? 0.02 : 0.08) / Math.max(flight, least * pace);
  });
}

function medianOf(weights: Weights): number {
  let sum = 0;
  return PACES[weights.findIndex((weight) => (sum += weight) >= 0.5)];
}

function tempoFrom(seen: readonly Weights[]): Tempo {
  const believed = seen.map((own, seat) => {
    const others = seen.filter((_, other) => other !== seat).reduce(product, AT_FIRST);
    return product(
      own,
      others.map((weight, index) => ALIKE * weight + (1 - ALIKE) * AT_FIRST[index]),
    );
  });
  const paces = believed.map(medianOf);
  return { seen, believed, paces, slowest: Math.max(1, ...paces) };
}

export function unknownTempo(seats: number): Tempo {
  return tempoFrom(Array.from({ length: seats }, () => normalised(PACES.map(() => 1))));
}

/** The tempo once a seat has made a move with these flights. */
export function withFlights(tempo: Tempo, seat: Seat, flights: readonly number[]): Tempo {
  if (flights.length === 0) return tempo;
  const faded = (weights: Weights): Weights => weights.map((weight) => weight ** MEMORY);
  const own = flights.reduce((weights, flight) => product(faded(weights), likelihoodOf(flight)), tempo.seen[seat]);
  return tempoFrom(tempo.seen.with(seat, own));
}

/** A seat's pace, with the flights of a move that is still being weighed counted in. */
export function paceWith({ believed, paces }: Tempo, seat: Seat, flights: readonly number[]): number {
  return flights.length === 0 ? paces[seat] : medianOf(flights.map(likelihoodOf).reduce(product, believed[seat]));
}
