import type { Draft, ImportReport, TextInParts } from "../../contracts/records.js";
import type { GameList } from "../../kit/game-list.js";
import { quoted } from "../../kit/parsed.js";
import { message, MessageError } from "../../words/message.js";
import { decodeInParts } from "../decode.js";
import { diskCause, makeDirectory, putFile, syncDirectory } from "../disk.js";
import type { EntryTable } from "../history/entry-table.js";
import { openIndex } from "../history/match-index.js";
import { journalLines } from "../journal/format.js";
import {
  eachId,
  journalPath,
  lastImportedNumber,
  matchesDirectory,
  newId,
  noteImportedNumber,
  numberOfId,
} from "../journal/ids.js";
import type { MatchContent } from "../record.js";
import { checkDraft, type Checking } from "./check.js";
import { MAX_GAMES } from "./draft.js";
import { type Formats, loadFormats } from "./formats.js";
import { KnownGames } from "./known.js";
import { Pace } from "./pace.js";
import { isTextRecords, readText } from "./text-read.js";

export const MAX_IMPORT_BYTES = 20_000_000;
/** Games reported after each sync of the directory. */
const GAMES_PER_BATCH = 200;
/** A batch of long games ends sooner, at about this many characters. */
const BATCH_LENGTH = 400_000;
/** What a note takes besides its text. */
const NOTE_LENGTH = 40;

export interface ImportOptions {
  /** The rules of games whose file does not name them. */
  readonly rules?: string;
  /** Journals written at a time. Each holds one of Node's four I/O threads, which the serial port needs too. */
  readonly writers: number;
  /** The history as it stands, where the caller has its index already. */
  readonly entries?: EntryTable;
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

async function* paced<T>(drafts: Iterable<T | null>, pace: Pace): AsyncIterable<T> {
  for (const draft of drafts) {
    if (draft !== null) yield draft;
    if (pace.isDue) await pace.rest();
  }
}

async function countGames(drafts: AsyncIterable<object>): Promise<number> {
  let count = 0;
  for (const reading = drafts[Symbol.asyncIterator](); !(await reading.next()).done;) {
    if (++count > MAX_GAMES) throw new MessageError(message("import-too-many", { limit: MAX_GAMES }));
  }
  return count;
}

/** The file's games in the first format that finds any. Reading twice costs less than holding them in a Pi's memory. */
async function findGames(
  text: TextInParts,
  rules: string | null,
  { games, formats, pace }: Checking,
): Promise<{ count: number; drafts: AsyncIterable<Draft> }> {
  const readers = isTextRecords(text, games.ids) ? [{ scan: readText, read: readText }] : formats.values();
  for (const { scan, read } of readers) {
    const count = await countGames(paced(scan(text), pace));
    if (count > 0) return { count, drafts: paced(read(text, rules), pace) };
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
  let last = lastImportedNumber(dataDir);
  for await (const id of eachId(dataDir)) last = Math.max(last, numberOfId(id));
  await noteImportedNumber(dataDir, last + count);
  return last;
}

/** About how many characters it holds. */
function lengthOf({ moves, names, tags = [], notes = [] }: MatchContent): number {
  const sum = (texts: readonly string[]): number => texts.reduce((length, text) => length + text.length, 0);
  return (
    sum(moves) +
    sum(names) +
    sum(tags.flat()) +
    notes.reduce((length, { text }) => length + NOTE_LENGTH + text.length, 0)
  );
}

async function writeBatch(
  dataDir: string,
  journals: Map<string, string | Iterable<string>>,
  writers: number,
): Promise<void> {
  if (journals.size === 0) return;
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
  const text = decodeInParts(file);
  // The bytes need not outlive this line.
  file = new Uint8Array();
  const { count, drafts } = await findGames(text, rules, checking);

  options.onCount?.(count);

  let game = 0;
  let reports: ImportReport[] = [];
  const journals = new Map<string, string | Iterable<string>>();
  const diskFailed = (error: unknown): never => {
    throw new MessageError(message("data-unsaved", { path: dataDir, cause: diskCause(error) }), { cause: error });
  };
  const known = new KnownGames(options.entries ?? (await openIndex(dataDir)).entries);
  // Taken with the first new game, so that a file with none leaves the history as it was.
  let taken: { readonly lastNumber: number; readonly importId: string } | undefined;
  let batchLength = 0;

  async function add(match: MatchContent): Promise<ImportReport> {
    const { setup, moves } = match;
    const knownId = known.claim(match);
    const length = lengthOf(match);
    batchLength += length;
    if (knownId !== null)
      return { game, id: knownId, setup, moves, duplicate: true, note: message("import-duplicate").message };
    if (taken === undefined) {
      const lastNumber = await takeNumbers(dataDir, count).catch(diskFailed);
      taken = { lastNumber, importId: newId(lastNumber + 1, "imported") };
    }
    const id = newId(taken.lastNumber + game, "imported");
    const lines = journalLines(match, { importId: taken.importId });
    // A long journal is made as it is written.
    journals.set(id, length < BATCH_LENGTH ? [...lines].join("") : lines);
    return { game, id, setup, moves };
  }

  for await (const draft of drafts) {
    game++;
    const match = await checkDraft(draft, checking);
    if ("error" in match) {
      const { message: error, code, values } = match.error;
      reports.push({ game, ...match, error, code, values });
    } else reports.push(await add(match));
    if (reports.length < GAMES_PER_BATCH && batchLength < BATCH_LENGTH && game < count) continue;
    await writeBatch(dataDir, journals, options.writers).catch(diskFailed);
    yield reports;
    [reports, batchLength] = [[], 0];
    journals.clear();
  }
}
