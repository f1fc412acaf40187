import { spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { MatchHeader } from "../src/contracts/records.js";
import { BUILT_IN_GAMES } from "../src/games/list.js";
import { movesOf, openGame, pick, playMove, seededRandom, startMatch } from "../src/index.js";
import { importGames, MAX_IMPORT_BYTES } from "../src/records/exchange/import.js";
import { openStore } from "../src/records/store.js";
import type { Message } from "../src/words/message.js";
import { CASILLA } from "./casilla-process.js";
import { type Figure, percentile } from "./figure.js";

const HEADER: MatchHeader = { setup: "quadrangle", seats: ["human", "human"], names: ["", ""], coach: false };
const MOVES = ["a1", "a2", "b1", "b2", "c3", "d3"];
const OPENINGS = 51;
const LISTENERS = {
  onFault(fault: Message | null): void {
    if (fault !== null) throw new Error(fault.message);
  },
};

/** Gives the time that each move took to be synced. */
async function playMatches(dataDir: string, count: number, afterEach: (played: number) => void): Promise<number[]> {
  const store = await openStore(dataDir, LISTENERS);
  const waits: number[] = [];
  for (let played = 1; played <= count; played++) {
    const journal = store.begin(HEADER);
    await journal.append();
    for (const [keep, move] of MOVES.entries()) {
      const start = performance.now();
      await journal.append({ type: "moves", keep, add: [move] });
      waits.push(performance.now() - start);
    }
    afterEach(played);
  }
  await store.close();
  return waits;
}

async function openingMs(dataDir: string): Promise<number> {
  const start = performance.now();
  const store = await openStore(dataDir, LISTENERS);
  const resumed = store.current();
  const ms = performance.now() - start;
  await store.close();
  if (resumed?.moves.length !== MOVES.length) throw new Error("The last match did not resume.");
  return ms;
}

/** Random games of international draughts, over and over up to the limit of an import. */
export function largestPdn(): Buffer {
  const random = seededRandom(1);
  const game = openGame("damas rules=international");
  const games = Array.from({ length: 100 }, () => {
    let match = startMatch(game);
    while (match.outcome === null) match = playMove(match, pick(random, game.legal(match.position)));
    const moves = movesOf(match).map((move, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}. ${move}` : move));
    return `[Event "Random"]\n[GameType "20"]\n\n${moves.join(" ")} *\n\n`;
  }).join("");
  return Buffer.from(games.repeat(Math.floor(MAX_IMPORT_BYTES / games.length)));
}

async function measureIn(small: string, large: string): Promise<Figure[]> {
  const heaps = new Map<number, number>();
  const waits = await playMatches(large, 1_200, (played) => {
    if (played !== 200 && played !== 1_200) return;
    globalThis.gc?.();
    heaps.set(played, process.memoryUsage().heapUsed);
  });
  const growth = (heaps.get(1_200) ?? Infinity) - (heaps.get(200) ?? 0);

  const file = largestPdn();
  const start = performance.now();
  let imported = 0;
  for await (const reports of importGames(large, BUILT_IN_GAMES, file, { writers: 8 })) {
    for (const { error } of reports) if (error !== undefined) throw new Error(error);
    imported += reports.length;
  }
  const importSeconds = (performance.now() - start) / 1000;

  await playMatches(small, 1, () => undefined);
  const [withOne, withAll]: number[][] = [[], []];
  for (let round = 0; round < OPENINGS; round++) {
    withOne.push(await openingMs(small));
    withAll.push(await openingMs(large));
  }
  const [oneMs, allMs] = [percentile(withOne, 50), percentile(withAll, 50)];
  return [
    { name: "a move synced to its journal, median", value: percentile(waits, 50), unit: "ms" },
    { name: "heap growth of the store over 1,000 matches", value: growth / 1000, unit: "kB", atMost: 500 },
    { name: `import of 20 MB of PDN (${imported} games)`, value: importSeconds, unit: "s" },
    { name: "opening the store with one match, median", value: oneMs, unit: "ms" },
    { name: `the same with ${imported + 1_200} matches`, value: allMs, unit: "ms", atMost: Math.ceil(2 * oneMs) },
  ];
}

const REPORT_PEAK = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

function peakMegabytes(...args: string[]): number {
  const run = spawnSync(process.execPath, ["--import", REPORT_PEAK, CASILLA, ...args], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (run.status !== 0) throw new Error(String(run.stderr));
  return Number(run.stderr) / 1000;
}

/** Files of about 20 MB whose games are as long as an import allows. */
async function peaksIn(root: string): Promise<Figure[]> {
  const start = '[GameType "20"] [FEN "W:WK50:BK5"] ';
  const files = {
    "36 games of 100,000 plies": `${start}${"50-45 5-10 45-50 10-5 ".repeat(25_000)}*\n`.repeat(36),
    "19 such games with 100,000 notes": `${start}${"50-45 {€} 5-10! 45-50 (45-40) 10-5 $1 ".repeat(25_000)}*\n`.repeat(
      19,
    ),
  };
  const figures: Figure[] = [];
  for (const [index, [name, text]] of Object.entries(files).entries()) {
    const [file, data] = [join(root, "games.pdn"), join(root, `peak-${index}`)];
    await writeFile(file, text);
    for (const command of [
      ["import", file],
      ["export", "--format", "pdn"],
    ]) {
      figures.push({
        name: `${command[0]} of ${name}, peak memory`,
        value: peakMegabytes(...command, "--data", data),
        unit: "MB",
        atMost: 200,
      });
    }
  }
  return figures;
}

export async function measure(): Promise<Figure[]> {
  const root = await mkdtemp(join(tmpdir(), "casilla-bench-"));
  try {
    return [...(await measureIn(join(root, "small"), join(root, "large"))), ...(await peaksIn(root))];
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
