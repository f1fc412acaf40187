import type { Figure } from "./figure.js";
import { COMMON_HABITS } from "./hands/habits.js";
import { alone, misreads } from "./hands/misreads.js";
import { atPaces, CHASM_SITTINGS, GUIDED_SITTINGS, OTHER_SITTINGS, PLAIN_SITTINGS } from "./hands/sittings.js";

/** Far from the seeds on which the reader's costs were chosen. */
const FIRST_SEED = 1_000_000;

/** The pace of each seat in turn, and how many games in 200 may be misread. */
const TABLES: readonly (readonly [paces: readonly number[], atMost: number])[] = [
  [[0.5], 1],
  [[2], 1],
  [[3], 4],
  [[0.5, 2], 1],
  [[2, 0.5], 1],
];

export function measure(): Promise<Figure[]> {
  const figures = TABLES.flatMap(([paces, atMost]) => {
    const name = paces.map((pace) => `×${pace}`).join(" and ");
    const [plain, others] = [atPaces(PLAIN_SITTINGS, paces), atPaces([...OTHER_SITTINGS, ...GUIDED_SITTINGS], paces)];
    const bounded = [
      misreads(`${name}, one common habit`, plain, [[], ...alone(COMMON_HABITS)], 10, FIRST_SEED),
      misreads(`${name}, all common habits`, plain, [COMMON_HABITS], 100, FIRST_SEED),
      misreads(`${name}, the same with other rules, the tray or the computer`, others, [COMMON_HABITS], 20, FIRST_SEED),
    ].map((figure) => ({ ...figure, atMost }));
    const chasm = atPaces(CHASM_SITTINGS, paces);
    return [...bounded, misreads(`${name}, Chasm alone, all common habits`, chasm, [COMMON_HABITS], 100, FIRST_SEED)];
  });
  return Promise.resolve(figures);
}
