import type { Sentences } from "../sentences.js";

export const opponent = {
  "bad-move-in-line": ({ ply, why }: { ply: number; why: string }) => `Move ${ply}: ${why}`,
  "no-move-after-end": () => "There is no move to make: the game is over.",
  "no-move-at-roll": () => "There is no move to choose: the die must be rolled.",
  "no-move-no-result": ({ game }: { game: string }) => `The game ${game} has a position with no move and no result.`,
  "no-such-level": ({ level, levels }: { level: string; levels: readonly string[] }) =>
    `There is no level ${level}; the levels are ${levels.join(", ")}.`,
  "no-perft": ({ game }: { game: string }) => `${game} has no perft: a piece may go anywhere.`,
  "table-damaged": ({ file }: { file: string }) => `The table ${file} is missing or damaged: install Casilla again.`,
  "opponent-closed": () => "The opponent was closed.",
  "worker-stopped": ({ cause }: { cause: string }) => `The opponent's worker stopped: ${cause}`,
  "plugin-stopped-computer": ({ file, name, why }: { file: string; name: string; why: string }) =>
    `The computer cannot play the plug-in ${file} (${name}): ${why.replace(/\.$/, "")}.`,
  "plugin-hung": ({ seconds }: { seconds: number }) => `it gave no answer in ${seconds} seconds`,
} satisfies Sentences;
