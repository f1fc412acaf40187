import { readdir } from "node:fs/promises";
import type { ImportReport } from "../../contracts/records.js";
import { DAMAS_RULE_NAMES, type DamasRuleName } from "../../games/damas/index.js";
import { quoted } from "../../kit/parsed.js";
import { decodeText } from "../decode.js";
import { causeOf, makeDirectory, putFile, syncDirectory } from "../disk.js";
import { writeJournal } from "../journal/format.js";
import {
  idsAmong,
  journalPath,
  lastImportedNumber,
  matchesDirectory,
  newId,
  noteImportedNumber,
  numberOfId,
} from "../journal/ids.js";
import { checkDraft } from "./check.js";
import { type Draft, type Drafts, MAX_GAMES } from "./draft.js";
import { Pace } from "./pace.js";
import { readPdn } from "./pdn-read.js";
import { isTextRecords, readText } from "./text-read.js";

export const MAX_IMPORT_BYTES = 20_000_000;
/** Games reported after each sync of the directory. */
const GAMES_PER_BATCH = 200;

export interface ImportOptions {
  /** Stands in for a missing GameType. */
  readonly rules?: string;
  /** Journals written at a time. Each holds one of Node's four I/O threads, which the serial port needs too. */
  readonly writers: number;
}

export function checkImportSize(bytes: number): void {
  if (bytes <= MAX_IMPORT_BYTES) return;
  throw new Error(`The file is larger than the limit of ${MAX_IMPORT_BYTES / 1e6} MB; split it into smaller ones.`);
}

function readRules(text: string | undefined): DamasRuleName | null {
  if (text === undefined) return null;
  const rules = DAMAS_RULE_NAMES.find((name) => name === text.trim().toLowerCase());
  if (rules !== undefined) return rules;
  throw new Error(`There are no rules ${quoted(text)}; they are one of ${DAMAS_RULE_NAMES.join(", ")}.`);
}

async function* paced(drafts: Drafts, pace: Pace): AsyncIterable<Draft> {
  for (const draft of drafts) {
    if (draft !== null) yield draft;
    if (pace.isDue) await pace.rest();
  }
}

async function countGames(drafts: AsyncIterable<Draft>): Promise<number> {
  let count = 0;
  for (const reading = drafts[Symbol.asyncIterator](); !(await reading.next()).done;) {
    if (++count > MAX_GAMES) throw new Error(`The file holds more than the limit of ${MAX_GAMES} games.`);
  }
  if (count === 0) throw new Error("The file holds no games, in PDN or in Casilla's text form.");
  return count;
}

/** Takes the next `count` running numbers, and gives the one before them. */
async function takeNumbers(dataDir: string, count: number): Promise<number> {
  await makeDirectory(matchesDirectory(dataDir));
  const [newest] = idsAmong(await readdir(matchesDirectory(dataDir)));
  const last = Math.max(numberOfId(newest), lastImportedNumber(dataDir));
  await noteImportedNumber(dataDir, last + count);
  return last;
}

async function writeBatch(dataDir: string, journals: Map<string, string>, writers: number): Promise<void> {
  const queue = journals.entries();
  const write = async (): Promise<void> => {
    for (const [id, text] of queue) await putFile(journalPath(dataDir, id), text);
  };
  await Promise.all(Array.from({ length: writers }, write));
  await syncDirectory(matchesDirectory(dataDir));
}

/**
 * Adds a file's games to the history, and reports each once it is on the disk. It only makes files of new names,
 * so it is safe beside a running box. Throws where the file as a whole is refused, before anything is written.
 */
export async function* importGames(
  dataDir: string,
  file: Uint8Array,
  options: ImportOptions,
): AsyncIterable<readonly ImportReport[]> {
  checkImportSize(file.length);
  const rules = readRules(options.rules);
  const text = decodeText(file);
  const pace = new Pace();
  const isText = isTextRecords(text);
  // Reading twice costs less than holding every game in a Pi's memory.
  const drafts = (): AsyncIterable<Draft> => paced(isText ? readText(text) : readPdn(text, rules), pace);
  const count = await countGames(drafts());

  let game = 0;
  let reports: ImportReport[] = [];
  const journals = new Map<string, string>();
  const diskFailed = (error: unknown): never => {
    throw new Error(`Cannot save to ${dataDir}: ${causeOf(error)}.`, { cause: error });
  };
  const lastNumber = await takeNumbers(dataDir, count).catch(diskFailed);
  for await (const draft of drafts()) {
    game++;
    const match = await checkDraft(draft, pace);
    if ("error" in match) reports.push({ game, ...match });
    else {
      const id = newId(lastNumber + game, "imported");
      journals.set(id, writeJournal(match));
      reports.push({ game, id, setup: match.setup, moves: match.moves });
    }
    if (reports.length < GAMES_PER_BATCH && game < count) continue;
    await writeBatch(dataDir, journals, options.writers).catch(diskFailed);
    yield reports;
    reports = [];
    journals.clear();
  }
}
