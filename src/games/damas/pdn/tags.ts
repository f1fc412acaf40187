import type { DamasRuleName } from "../index.js";

/** PDN has no number for the leaflet's game or for mini. */
export const GAME_TYPES: Readonly<Partial<Record<DamasRuleName, string>>> = { international: "20", english: "21" };

/** The Event of a match that was played on the box. */
export const OWN_EVENT = "Casilla";

/** Tags that a record holds in fields of its own, or that would go stale; in lower case. The others it keeps. */
export const KNOWN_TAG = /^(white|black|result|gametype|setup|fen|plycount|casilla.*)$/;

/** `2025.01.31` for an ISO 8601 time. */
export function pdnDate(time: string): string {
  return time.slice(0, 10).replaceAll("-", ".");
}
