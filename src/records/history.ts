import { readdir, readFile } from "node:fs/promises";
import type { History, ImportReport, MatchRecord } from "../contracts/records.js";
import type { GameList } from "../kit/game-list.js";
import type { GameId, Parsed } from "../kit/game.js";
import { accept, quoted, refuse } from "../kit/parsed.js";
import { type Message, message, MessageError } from "../words/message.js";
import { diskCause, isMissing } from "./disk.js";
import { loadFormats, TEXT } from "./exchange/formats.js";
import { importGames } from "./exchange/import.js";
import { TEXT_HEADING, writeText } from "./exchange/text-write.js";
import { readJournal, whyUnread } from "./journal/format.js";
import { idsAmong, isId, journalPath, matchesDirectory, numberOfId } from "./journal/ids.js";
import { gameOf } from "./record.js";

export { MAX_IMPORT_BYTES } from "./exchange/import.js";

/** The page imports inside the running box, which must keep I/O threads free for the bridge and its own journal. */
const WRITERS_BESIDE_BOX = 2;

/** How an export writes its matches. */
interface Writer {
  readonly heading: readonly string[];
  /** The one game that the format holds, and the format's title; null if it holds all. */
  readonly only: { readonly game: GameId; readonly title: string } | null;
  write(record: MatchRecord): string;
}

/** The text form needs no rules, so it also holds a match whose plug-in is gone. */
async function writerFor(name: string, games: GameList): Promise<Writer> {
  if (name === TEXT) {
    return { heading: [TEXT_HEADING], only: null, write: (record) => `# Match ${record.id}\n${writeText(record)}` };
  }
  const formats = await loadFormats(games);
  for (const [game, format] of formats) {
    if (format.name !== name) continue;
    const write: Writer["write"] = (record) => format.write(record, games.openGame(record.setup));
    return { heading: [], only: { game, title: format.title }, write };
  }
  const names = [TEXT, ...[...formats.values()].map((format) => format.name)];
  throw new MessageError(message("export-unknown-format", { name: quoted(name), formats: names.join(", ") }));
}

/**
 * The stored matches. Takes no lock and changes no file that exists, so it works beside a running box.
 * `onNotice` hears of each journal that is left out or read only in part.
 */
export function openHistory(
  dataDir: string,
  games: GameList,
  onNotice: (notice: Message) => void = () => undefined,
): History {
  async function allIds(): Promise<string[]> {
    try {
      return idsAmong(await readdir(matchesDirectory(dataDir)));
    } catch (error) {
      if (isMissing(error)) return [];
      throw new MessageError(message("data-unread", { path: matchesDirectory(dataDir), cause: diskCause(error) }), {
        cause: error,
      });
    }
  }

  async function load(id: string): Promise<Parsed<MatchRecord>> {
    let content: Buffer;
    try {
      content = await readFile(journalPath(dataDir, id));
    } catch (error) {
      return refuse(message("match-unread", { id, cause: diskCause(error) }));
    }
    const reading = readJournal(id, content);
    if (reading.kind !== "read") return refuse(message("match-unread", { id, cause: whyUnread(reading) }));
    if (reading.damaged) onNotice(message("match-damaged", { id, moves: reading.record.moves.length }));
    return accept(reading.record);
  }

  async function* readable(ids: readonly string[]): AsyncIterable<MatchRecord> {
    for (const id of ids) {
      const record = await load(id);
      if (record.ok) yield record.value;
      else onNotice(record.cause);
    }
  }

  /** Each by its id or, where that names one match, by its number alone. */
  async function* named(names: readonly string[], { only }: Writer): AsyncIterable<MatchRecord> {
    const ids = await allIds();
    for (const name of names) {
      const wanted = name.trim().toLowerCase();
      const found = ids.filter((id) => id === wanted || String(numberOfId(id)) === wanted);
      if (found.length === 0) throw new MessageError(message("match-unknown", { name: quoted(name), path: dataDir }));
      if (found.length > 1) {
        const choice = message("either-or", { others: found.slice(0, -1).join(", "), last: found[found.length - 1] });
        throw new MessageError(message("match-ambiguous", { name: quoted(name), ids: choice }));
      }
      const record = await load(found[0]);
      if (!record.ok) throw new MessageError(record.cause);
      const game = gameOf(record.value);
      if (only !== null && game !== only.game) {
        throw new MessageError(
          message("export-other-game", { id: found[0], game, format: only.title, held: only.game }),
        );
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
      for await (const batch of importGames(dataDir, games, file, { rules, writers: WRITERS_BESIDE_BOX })) {
        reports.push(...batch);
      }
      return reports;
    },

    async export(ids, format) {
      const writer = await writerFor(format, games);
      const texts: string[] = [];
      // Oldest first, so that an import keeps the order.
      for await (const record of ids.length > 0 ? named(ids, writer) : readable((await allIds()).reverse())) {
        if (writer.only === null || gameOf(record) === writer.only.game) texts.push(writer.write(record));
      }
      return texts.length === 0 ? "" : [...writer.heading, ...texts].join("\n");
    },
  };
}
