import { readdir } from "node:fs/promises";
import type { Draft, Drafts, ImportReport } from "../../contracts/records.js";
import type { GameList } from "../../kit/game-list.js";
import { quoted } from "../../kit/parsed.js";
import { message, MessageError } from "../../words/message.js";
import { decodeText } from "../decode.js";
import { diskCause, makeDirectory, putFile, syncDirectory } from "../disk.js";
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
import { checkDraft, type Checking } from "./check.js";
import { MAX_GAMES } from "./draft.js";
import { type Formats, loadFormats } from "./formats.js";
import { Pace } from "./pace.js";
import { isTextRecords, readText } from "./text-read.js";

export const MAX_IMPORT_BYTES = 20_000_000;
/** Games reported after each sync of the directory. */
const GAMES_PER_BATCH = 200;

export interface ImportOptions {
  /** The rules of games whose file does not name them. */
  readonly rules?: string;
  /** Journals written at a time. Each holds one of Node's four I/O threads, which the serial port needs too. */
  readonly writers: number;
  /** Hears how many games the file holds, before the first report. */
  readonly onCount?: (count: number) => void;
}

export function checkImportSize(bytes: number): void {
  if (bytes <= MAX_IMPORT_BYTES) return;
  throw new MessageError(message("import-too-large", { megabytes: MAX_IMPORT_BYTES / 1e6 }));
}

function readRules(text: string | undefined, formats: Formats): string | null {
  if (text === undefined) return null;
  const names = [...formats.values()].flatMap(({ ruleNames }) => ruleNames);
  const rules = names.find((name) => name === text.trim().toLowerCase());
  if (rules !== undefined) return rules;
  throw new MessageError(message("import-unknown-rules", { name: quoted(text), rules: names.join(", ") }));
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
    if (++count > MAX_GAMES) throw new MessageError(message("import-too-many", { limit: MAX_GAMES }));
  }
  return count;
}

/** The file's games in the first format that finds any. Reading twice costs less than holding them in a Pi's memory. */
async function findGames(
  text: string,
  rules: string | null,
  { games, formats, pace }: Checking,
): Promise<{ count: number; drafts: AsyncIterable<Draft> }> {
  const readers = isTextRecords(text, games.ids)
    ? [() => readText(text)]
    : [...formats.values()].map((format) => () => format.read(text, rules));
  for (const read of readers) {
    const count = await countGames(paced(read(), pace));
    if (count > 0) return { count, drafts: paced(read(), pace) };
  }
  const tried = [...formats.values()].reduce(
    (other, { title }) => message("import-or-in", { one: title, other }),
    message("import-text-form"),
  );
  throw new MessageError(message("import-empty", { formats: tried }));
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
  games: GameList,
  file: Uint8Array,
  options: ImportOptions,
): AsyncIterable<readonly ImportReport[]> {
  checkImportSize(file.length);
  const checking = { games, formats: await loadFormats(games), pace: new Pace() };
  const rules = readRules(options.rules, checking.formats);
  const { count, drafts } = await findGames(decodeText(file), rules, checking);

  options.onCount?.(count);

  let game = 0;
  let reports: ImportReport[] = [];
  const journals = new Map<string, string>();
  const diskFailed = (error: unknown): never => {
    throw new MessageError(message("data-unsaved", { path: dataDir, cause: diskCause(error) }), { cause: error });
  };
  const lastNumber = await takeNumbers(dataDir, count).catch(diskFailed);
  const importId = newId(lastNumber + 1, "imported");
  for await (const draft of drafts) {
    game++;
    const match = await checkDraft(draft, checking);
    if ("error" in match) {
      const { message: error, code, values } = match.error;
      reports.push({ game, ...match, error, code, values });
    } else {
      const id = newId(lastNumber + game, "imported");
      journals.set(id, writeJournal(match, { importId }));
      reports.push({ game, id, setup: match.setup, moves: match.moves });
    }
    if (reports.length < GAMES_PER_BATCH && game < count) continue;
    await writeBatch(dataDir, journals, options.writers).catch(diskFailed);
    yield reports;
    reports = [];
    journals.clear();
  }
}
