import type { Sensor } from "../contracts/board.js";

/**
 * Some sensors as the bits of one number, with which most handlings are ruled out at a glance. Two sensors may share
 * a bit, so it never rules one in.
 */
export type Sieve = number;

/** Small integers have 31 bits on a 32-bit Pi. */
const BITS = 29;

export function sieveOf(sensors: readonly Sensor[]): Sieve {
  let sieve = 0;
  for (let index = 0; index < sensors.length; index++) {
    sieve |= 1 << ((5 * sensors[index].charCodeAt(0) + sensors[index].charCodeAt(1)) % BITS);
  }
  return sieve;
}

export function mayBeAmong(some: Sieve, all: Sieve): boolean {
  return (some & ~all) === 0;
}
