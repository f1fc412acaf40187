import { setTimeout as sleep } from "node:timers/promises";
import type { RunningBox } from "../src/contracts/box.js";
import { openGame } from "../src/index.js";
import type { Figure } from "./figure.js";
import { withBox } from "./in-process-box.js";
import { longestStall } from "./stall.js";

const PLIES = 100_000;
const SHUFFLE = ["a2-a3", "d3-d2", "a3-a2", "d2-d3"];
const HUGE = "fullend box=1000x1000 piece=999x999x1";
const TINY = "fullend box=1000x1000 piece=1x1x1";
const STALL = { unit: "ms", atMost: 10 };

async function imported(box: RunningBox, setup: string, moves: readonly string[]): Promise<string> {
  const lines = moves.map((move, ply) => (ply % 100 === 0 ? `\nmoves ${move}` : ` ${move}`));
  const file = Buffer.from(`casilla-records 1\ngame ${openGame(setup).setup.text}${lines.join("")}\n`);
  let id = "";
  for await (const { reports } of box.history.importing(new Uint8Array(file))) {
    for (const report of reports) if (report.error) throw new Error(report.error);
    id = reports.at(-1)?.id ?? id;
  }
  return id;
}

/** As the page does it. */
async function resume(box: RunningBox, name: string, id: string): Promise<Figure[]> {
  const start = performance.now();
  let took = 0;
  const stall = await longestStall(async () => {
    await box.prepare(id);
    const refusal = box.command({ type: "resume", id });
    if (refusal) throw new Error(refusal.message);
    took = performance.now() - start;
    await sleep(500);
  });
  return [
    { name: `resuming ${name}`, value: took, unit: "ms" },
    { name: "its longest stall", value: stall, ...STALL },
  ];
}

function tinyPieces(count: number): string[] {
  return Array.from({ length: count }, (_, n) => `${1 + 2 * (n % 400)},${1 + 2 * Math.floor(n / 400)},0,flat`);
}

export function measure(): Promise<Figure[]> {
  return withBox(null, {}, async ({ box }) => {
    const figures: Figure[] = [];
    for (const count of [1000, 4000]) {
      figures.push(
        ...(await resume(box, `Fullend with ${count} pieces`, await imported(box, TINY, tinyPieces(count)))),
      );
    }
    box.command({ type: "start", setup: HUGE, seats: ["human", "human"], names: [], coach: false });
    const stall = await longestStall(() => sleep(100, box.command({ type: "move", move: "500,500,0,flat", ply: 0 })));
    figures.push({ name: "longest stall of a move with Fullend's largest piece", value: stall, ...STALL });
    const long = await imported(
      box,
      "trix",
      Array.from({ length: PLIES }, (_, ply) => SHUFFLE[ply % SHUFFLE.length]),
    );
    return [...figures, ...(await resume(box, `a match of ${PLIES} plies`, long))];
  });
}
