import type { History } from "../contracts/history.js";
import type { Opponent, Step, Value } from "../contracts/opponent.js";
import type { MatchView } from "../contracts/view.js";
import { evenStep } from "../opponent/even.js";

/** Older results have long stopped mattering to the dial. */
const RESULTS_COUNTED = 200;

/** The step at which `even` plays the first person in this match, from their results against it in this game. */
async function stepFor(history: History, { id, game, seats, names }: MatchView): Promise<Step> {
  const player = names[seats.indexOf("human")] ?? "";
  const { matches } = await history.search({ game, player, origin: "played", limit: RESULTS_COUNTED });
  const results = matches.flatMap((match): Value[] => {
    if (match.id === id || !match.outcome || !match.seats.includes("even")) return [];
    const { winner } = match.outcome;
    return [winner === null ? "draw" : match.seats[winner] === "even" ? "loss" : "win"];
  });
  return evenStep(results.reverse());
}

/** The opponent, with `even` turned into the step that suits the match on the box. */
export function withEvenLevel(opponent: Opponent, history: History, current: () => MatchView | null): Opponent {
  let latest: { readonly id: string; readonly step: Promise<Step> } | null = null;
  const reply: Opponent["reply"] = async (line, level, signal) => {
    if (level !== "even") return opponent.reply(line, level, signal);
    // The match that asks may still be in its first step.
    await Promise.resolve();
    const match = current();
    if (match && latest?.id !== match.id)
      latest = { id: match.id, step: stepFor(history, match).catch(() => evenStep([])) };
    return opponent.reply(line, (await latest?.step) ?? level, signal);
  };
  return Object.assign(Object.create(opponent) as Opponent, {
    reply,
    prepare: (setup: string) => opponent.prepare(setup),
  });
}
