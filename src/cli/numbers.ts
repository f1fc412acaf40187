import { InvalidArgumentError } from "commander";

export const LARGEST_SEED = 2 ** 32 - 1;

/** Reads a flag's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}
