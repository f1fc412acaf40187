import { createHash } from "node:crypto";
import type { MatchContent } from "./record.js";

/** Equal for two imports of the same game. */
export function fingerprintOf({ setup, names, tags = [], moves }: MatchContent): string {
  return createHash("sha256")
    .update(JSON.stringify([setup, names, tags, moves]))
    .digest()
    .toString("base64url", 0, 9);
}
