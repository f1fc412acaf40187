import { readdir, readFile } from "node:fs/promises";
import type { History, ImportReport, MatchRecord } from "../contracts/records.js";
import type { Parsed } from "../kit/game.js";
import { accept, quoted, refuse } from "../kit/parsed.js";
import { causeOf, isMissing } from "./disk.js";
import { importGames } from "./exchange/import.js";
import { writePdn } from "./exchange/pdn-write.js";
import { TEXT_HEADING, writeText } from "./exchange/text-write.js";
import { readJournal, whyUnread } from "./journal/format.js";
import { idsAmong, isId, journalPath, matchesDirectory, numberOfId } from "./journal/ids.js";
import { gameOf } from "./record.js";

export { MAX_IMPORT_BYTES } from "./exchange/import.js";

/** The page imports inside the running box, which must keep I/O threads free for the bridge and its own journal. */
const WRITERS_BESIDE_BOX = 2;

/**
 * The stored matches. Takes no lock and changes no file that exists, so it works beside a running box.
 * `onNotice` hears of each journal that is left out or read only in part.
 */
export function openHistory(dataDir: string, onNotice: (message: string) => void = () => undefined): History {
  async function allIds(): Promise<string[]> {
    try {
      return idsAmong(await readdir(matchesDirectory(dataDir)));
    } catch (error) {
      if (isMissing(error)) return [];
      throw new Error(`Cannot read ${matchesDirectory(dataDir)}: ${causeOf(error)}.`, { cause: error });
    }
  }

  async function load(id: string): Promise<Parsed<MatchRecord>> {
    let content: Buffer;
    try {
      content = await readFile(journalPath(dataDir, id));
    } catch (error) {
      return refuse(`Cannot read match ${id}: ${causeOf(error)}.`);
    }
    const reading = readJournal(id, content);
    if (reading.kind !== "read") return refuse(`Cannot read match ${id}: ${whyUnread(reading)}.`);
    if (reading.damaged) onNotice(`Match ${id} is cut or damaged after move ${reading.record.moves.length}.`);
    return accept(reading.record);
  }

  async function* readable(ids: readonly string[]): AsyncIterable<MatchRecord> {
    for (const id of ids) {
      const record = await load(id);
      if (record.ok) yield record.value;
      else onNotice(record.error);
    }
  }

  /** Each by its id or, where that names one match, by its number alone. */
  async function* named(names: readonly string[], format: "text" | "pdn"): AsyncIterable<MatchRecord> {
    const ids = await allIds();
    for (const name of names) {
      const wanted = name.trim().toLowerCase();
      const found = ids.filter((id) => id === wanted || String(numberOfId(id)) === wanted);
      if (found.length === 0) throw new Error(`There is no match ${quoted(name)} in ${dataDir}.`);
      if (found.length > 1) throw new Error(`${quoted(name)} is ambiguous; write ${found.join(" or ")}.`);
      const record = await load(found[0]);
      if (!record.ok) throw new Error(record.error);
      if (format === "pdn" && gameOf(record.value) !== "damas") {
        throw new Error(`Match ${found[0]} is of ${gameOf(record.value)}, and PDN holds only damas.`);
      }
      yield record.value;
    }
  }

  return {
    async list(offset, limit) {
      const ids = await allIds();
      const records: MatchRecord[] = [];
      for await (const record of readable(ids.slice(offset, offset + limit))) records.push(record);
      return { total: ids.length, records };
    },

    async read(id) {
      const record = isId(id) ? await load(id) : null;
      return record?.ok ? record.value : null;
    },

    async import(file, rules) {
      const reports: ImportReport[] = [];
      for await (const batch of importGames(dataDir, file, { rules, writers: WRITERS_BESIDE_BOX })) {
        reports.push(...batch);
      }
      return reports;
    },

    async export(ids, format) {
      const games: string[] = [];
      // Oldest first, so that an import keeps the order.
      for await (const record of ids.length > 0 ? named(ids, format) : readable((await allIds()).reverse())) {
        if (format === "text") games.push(`# Match ${record.id}\n${writeText(record)}`);
        else if (gameOf(record) === "damas") games.push(writePdn(record));
      }
      return (format === "text" && games.length > 0 ? [TEXT_HEADING, ...games] : games).join("\n");
    },
  };
}
