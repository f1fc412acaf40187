import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Figure } from "../figure.js";

/** A call of a function that `module` exports. Its arguments must survive JSON. */
export interface Call {
  readonly module: string;
  readonly name: string;
  readonly args: readonly unknown[];
}

export function callOf<Args extends unknown[]>(
  module: string,
  series: (...args: Args) => Promise<Figure[]>,
  ...args: Args
): Call {
  return { module, name: series.name, args };
}

function answerOf(child: ChildProcess, call: Call): Promise<Figure[]> {
  return new Promise((resolve, reject) => {
    const ended = (code: number | null, signal: string | null): void =>
      reject(new Error(`The process for ${call.name}(${JSON.stringify(call.args)}) ended with ${signal ?? code}.`));
    child.once("exit", ended).once("message", (figures: Figure[]) => {
      child.off("exit", ended);
      resolve(figures);
    });
    child.send(call);
  });
}

/**
 * Makes the calls in a process for each core, and gives their figures as they come. Threads would not do, since a
 * search's budget is its process's processor time.
 */
export async function* sideBySide(calls: readonly Call[]): AsyncGenerator<Figure> {
  const waiting = [...calls];
  const children = calls
    .slice(0, availableParallelism())
    .map(() => fork(new URL("series-process.js", import.meta.url)));
  const busy = new Map<ChildProcess, Promise<{ child: ChildProcess; figures: Figure[] }>>();
  function employ(child: ChildProcess): void {
    const call = waiting.shift();
    if (call === undefined) busy.delete(child);
    else
      busy.set(
        child,
        answerOf(child, call).then((figures) => ({ child, figures })),
      );
  }
  try {
    children.forEach(employ);
    while (busy.size > 0) {
      const { child, figures } = await Promise.race(busy.values());
      employ(child);
      yield* figures;
    }
  } finally {
    for (const child of children) child.kill();
  }
}
