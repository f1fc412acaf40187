import type { History, PlayerRecord } from "../../contracts/history.js";
import type { GameList } from "../../kit/game-list.js";
import { type Message, message, MessageError } from "../../words/message.js";
import { numberOfId } from "../journal/ids.js";
import { readRecord } from "../journal/read.js";
import { Catalogue } from "./catalogue.js";
import { deleteJournals, restoreJournals } from "./deleting.js";
import {
  learningOf,
  loadPlayers,
  type Players,
  presentName,
  savePlayers,
  withLearned,
  withNamesFreed,
  withRename,
} from "./players.js";
import type { Shelves } from "./shelves.js";
import { pageOf, playerTable, seriesOf } from "./tables.js";

/** The page imports inside the running box, which must keep I/O threads free for the bridge and its own journal. */
const WRITERS_BESIDE_BOX = 2;
/** Changes are gathered this long before they are told, since an import makes thousands. */
const GATHER_MS = 250;

/**
 * The history on the caller's own thread. It takes no lock and adds to no journal, so it works beside a running box.
 * `onNotice` hears of each file that is left out or read only in part.
 */
export function localHistory(
  dataDir: string,
  games: () => Promise<GameList>,
  onNotice: (notice: Message) => void,
): History {
  const listeners = new Set<() => void>();
  const catalogue = new Catalogue(dataDir, onNotice, tellSoon);
  let gathering: NodeJS.Timeout | undefined;
  let players: Players | undefined;
  let table: { readonly changes: number; readonly known: Players; readonly rows: PlayerRecord[] } | undefined;
  let latest: Promise<unknown> = Promise.resolve();

  function tellSoon(): void {
    gathering ??= setTimeout(() => {
      gathering = undefined;
      for (const listener of listeners) listener();
    }, GATHER_MS).unref();
  }

  function inTurn<T>(work: (players: Players) => T | Promise<T>): Promise<T> {
    const done = latest.then(async () => work((players ??= await loadPlayers(dataDir, onNotice))));
    latest = done.catch(() => undefined);
    return done;
  }

  function withIndex<T>(work: (shelves: Shelves, players: Players) => T | Promise<T>): Promise<T> {
    return inTurn(async (known) => work(await catalogue.refresh(known), known));
  }

  async function keep(changed: Players): Promise<void> {
    if (changed === players) return;
    await savePlayers(dataDir, changed);
    players = changed;
    tellSoon();
  }

  return {
    search: (query) => withIndex((shelves, known) => pageOf(shelves, known, query)),
    series: (id) => withIndex((_, known) => seriesOf(catalogue.entries, known, id)),
    players: () =>
      withIndex((shelves, known) => {
        const { changes } = catalogue;
        if (table?.changes !== changes || table.known !== known)
          table = { changes, known, rows: playerTable(shelves, known) };
        return table.rows;
      }),

    async read(id) {
      const record = await readRecord(dataDir, id, onNotice);
      return record?.ok ? record.value : null;
    },

    delete: (what, spared) =>
      withIndex(async () => {
        const { entries } = catalogue;
        const named =
          "match" in what
            ? [what.match]
            : [...entries.rows()]
                .filter((row) => entries.at(row)?.importId === what.importId)
                .map((row) => entries.idAt(row));
        if (named.some((id) => id === spared)) throw new MessageError(message("match-is-open"));
        const ids = named.filter((id) => entries.get(id));
        if (ids.length === 0) throw new MessageError(message("nothing-to-delete"));
        return { count: ids.length, undo: await deleteJournals(dataDir, ids) };
      }),
    restore: (undo) => inTurn(() => restoreJournals(dataDir, undo)),

    rename: (from, to) =>
      withIndex((_, known) => {
        const { entries } = catalogue;
        const lastNumber = [...entries.rows()].reduce((most, row) => Math.max(most, numberOfId(entries.idAt(row))), 0);
        return keep(withRename(known, from, to, lastNumber));
      }),
    meet: (names, matchId) => inTurn((known) => keep(withNamesFreed(known, names, numberOfId(matchId) - 1))),
    learning: (player, game) => inTurn((known) => learningOf(known, presentName(known, player), game)),
    noteLearning: (learned) => inTurn((known) => keep(withLearned(known, learned))),

    async *importing(file, rules) {
      const { importGames } = await import("../exchange/import.js");
      let total = 0;
      const entries = await withIndex(() => catalogue.entries);
      const options = { rules, entries, writers: WRITERS_BESIDE_BOX, onCount: (count: number) => (total = count) };
      const batches = importGames(dataDir, await games(), file, options);
      // The import lets go of the bytes as soon as it can.
      file = new Uint8Array();
      for await (const reports of batches) {
        yield { total, reports: reports.map((report) => ({ ...report, moves: undefined })) };
      }
    },
    async *exporting(ids, format) {
      const { exportGames } = await import("../exchange/export.js");
      yield* exportGames(dataDir, await games(), ids, format, onNotice);
    },

    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      clearTimeout(gathering);
      await latest;
      await catalogue.close();
    },
  };
}
