import { PROFILE_NAMES, PROFILE_SENSORS, type ProfileName } from "../src/core/board.js";
import { PROFILES } from "../src/core/profiles.js";
import { TILE_MATRIX } from "./pin-map.js";

const tilesOf = (profile: ProfileName): number => PROFILE_SENSORS[profile].length / TILE_MATRIX.sensors;

/** Whether a profile can be built of tiles, and needs no more than these. */
export function fitsTiles(profile: ProfileName, tiles: number): boolean {
  return PROFILES[profile].builds.includes("linear") && tilesOf(profile) <= tiles;
}

/** The largest profile that fits. */
export function profileOfTiles(tiles: number): ProfileName {
  const fitting = PROFILE_NAMES.filter((profile) => fitsTiles(profile, tiles));
  return fitting.reduce((largest, profile) => (tilesOf(profile) > tilesOf(largest) ? profile : largest));
}
