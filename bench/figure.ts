/** One measured number. A benchmark is a `*.bench.ts` file, here or in a game's `bench/`, that exports `measure`. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export function percentile(samples: readonly number[], percent: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)];
}

/** Prints the figure against its target and says whether it met it. */
export function report({ name, value, unit, atMost, atLeast }: Figure): boolean {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bounds = [atLeast === undefined ? "" : `at least ${atLeast}`, atMost === undefined ? "" : `at most ${atMost}`];
  const target = bounds.filter(Boolean).join(", ");
  const shown = Number.isInteger(value) ? value : Number(value.toPrecision(3));
  console.log(`  ${name}: ${shown} ${unit}${target ? ` (${target}${met ? "" : ": MISSED"})` : ""}`);
  return met;
}
