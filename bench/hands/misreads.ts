import type { Figure } from "../figure.js";
import type { Sitting } from "./generate.js";
import type { Habit } from "./habits.js";
import { isMisread, readTrace, wasOffered } from "./judge.js";
import { tracesOf } from "./sittings.js";

export function alone(habits: readonly Habit[]): Habit[][] {
  return habits.map((habit) => [habit]);
}

/** Each group of habits is played on its own. A question that nobody answers counts as a misread, and is named. */
export function misreads(
  name: string,
  sittings: readonly Sitting[],
  groups: readonly (readonly Habit[])[],
  games: number,
  firstSeed = 0,
): Figure {
  let [played, silent, asked] = [0, 0, 0];
  for (const habits of groups) {
    for (const trace of tracesOf(sittings, habits, games, firstSeed)) {
      const run = readTrace(trace);
      played++;
      if (!isMisread(run, trace.meant)) continue;
      if (wasOffered(run, trace.meant)) asked++;
      else silent++;
    }
  }
  return {
    name: `misread, ${name} (${silent} silently and ${asked} after offering the right move, of ${played} games)`,
    value: (200 * (silent + asked)) / played,
    unit: "in 200",
  };
}
