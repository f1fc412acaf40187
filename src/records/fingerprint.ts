import { createHash } from "node:crypto";
import type { MatchContent } from "./record.js";

function hashOf(
  { setup, names, tags = [], moves, outcome }: MatchContent,
  startedAt: string,
  leftOut: readonly string[],
): string {
  const sorted = tags
    .map(([name, value]) => [name.toLowerCase(), value])
    .filter(([name]) => !leftOut.includes(name))
    .sort();
  return createHash("sha256")
    .update(JSON.stringify([setup, names, sorted, startedAt, outcome && [outcome.winner], moves]))
    .digest()
    .toString("base64url", 0, 12);
}

/** Equal for games with the same set-up, moves and tags, among which are the names, the date and the result. */
export function fingerprintOf(match: MatchContent): string {
  return hashOf(match, match.startedAt, []);
}

/** For the imports of the first release, which kept dates and results in another way. */
export function looseFingerprintOf(match: MatchContent): string {
  return hashOf(match, "loose", ["date", "daterange", "result", "termination"]);
}
