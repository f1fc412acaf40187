/** Long work, with a yield wherever it may be broken off for a while. */
export type Steps<Result> = Generator<void, Result>;

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
