import type { VNode } from "preact";
import type { PlayerRecord } from "../../../contracts/history.js";
import { historyChanges } from "../link/connection.js";
import { useAnswer } from "../link/use-answer.js";
import { useStore } from "../store.js";

/** The id of the list that a field for a name points at. */
export const KNOWN_NAMES = "known-names";

export function usePlayers(): readonly PlayerRecord[] | undefined {
  return useAnswer({ type: "players" }, useStore(historyChanges)).value;
}

/** A pasted name may bring line ends and tabs. */
export function tidyName(name: string): string {
  return name.replace(/\p{Cc}/gu, " ").trim();
}

/** The names that the box remembers, offered while one is typed. */
export function KnownNames(): VNode {
  return (
    <datalist id={KNOWN_NAMES}>
      {usePlayers()?.map(({ name }) => (
        <option value={name} />
      ))}
    </datalist>
  );
}
