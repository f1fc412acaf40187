import type { HistoryPage, HistoryQuery, PlayerRecord, Series } from "../../contracts/history.js";
import type { GameId } from "../../kit/game.js";
import { numberOfId } from "../journal/ids.js";
import { type Entry, summaryOf } from "./entry.js";
import type { EntryTable } from "./entry-table.js";
import { keyOfName, learningOf, type Players, presentName } from "./players.js";
import { endingFor, type Shelf, type Shelves } from "./shelves.js";

// What is worked out from the index for a page to show.

/** An import can bring thousands of names, which a search still finds. */
const PLAYERS_LISTED = 60;
const SIMILAR_NAMES_LISTED = 12;

export function namesIn(players: Players, { id, names }: Entry): readonly string[] {
  return players.renames.length === 0 ? names : names.map((name) => presentName(players, name, numberOfId(id)));
}

/** The key itself where somebody has that name, and otherwise those that it is a part of. */
function keysLike(shelves: Shelves, key: string): string[] {
  if (key === "" || shelves.people.has(key)) return [key];
  return [...shelves.named()].map(([own]) => own).filter((own) => own.includes(key));
}

export function pageOf(shelves: Shelves, players: Players, query: HistoryQuery): HistoryPage {
  const keys =
    query.player === undefined ? [undefined] : keysLike(shelves, keyOfName(presentName(players, query.player)));
  const nameOf = (key = ""): string => shelves.people.get(key)?.name ?? "";
  if (keys.length !== 1)
    return { total: 0, matches: [], similarNames: keys.slice(0, SIMILAR_NAMES_LISTED).map(nameOf) };
  const [player] = keys;
  const { counts, entries } = shelves.find({ ...query, player });
  const { wins, draws, losses, none } = counts;
  return {
    total: wins + draws + losses + none,
    matches: entries.map((entry) => summaryOf(entry, namesIn(players, entry))),
    ...(player !== undefined && { score: { name: nameOf(player), wins, draws, losses } }),
  };
}

function countOn(shelves: readonly Shelf[], counts: (shelf: Shelf) => boolean): number {
  return shelves.reduce((sum, shelf) => sum + (counts(shelf) ? shelf.byNumber.length : 0), 0);
}

export function playerTable(shelves: Shelves, players: Players): PlayerRecord[] {
  const learners = players.learning.filter(({ player }) => player !== "");
  const people = new Map(
    learners.map(({ player }) => [keyOfName(player), { name: player, own: [] as readonly Shelf[] }]),
  );
  const learnerKeys = new Set(people.keys());
  for (const [key, name, own] of shelves.named()) people.set(key, { name, own });

  const ranked = [...people].map(([key, { name, own }]) => {
    const isAtHome = learnerKeys.has(key) || countOn(own, ({ origin }) => origin === "played") > 0;
    return { key, name, own, isAtHome, matches: countOn(own, () => true) };
  });
  ranked.sort((one, other) => Number(other.isAtHome) - Number(one.isAtHome) || other.matches - one.matches);
  return ranked.slice(0, PLAYERS_LISTED).map(({ key, name, own }) => {
    const learned = learners.filter(({ player }) => keyOfName(player) === key);
    const games = new Set([...own.filter(({ byNumber }) => byNumber.length > 0), ...learned].map(({ game }) => game));
    const recordIn = (game: GameId): PlayerRecord["games"][number] => {
      const [wins, draws, losses] = ["wins", "draws", "losses"].map((ending) =>
        countOn(own, (shelf) => shelf.game === game && shelf.ending === ending),
      );
      return { game, wins, draws, losses, ...learningOf(players, name, game) };
    };
    return { name, games: [...games].map(recordIn) };
  });
}

export function seriesOf(entries: EntryTable, players: Players, id: string): Series | null {
  const last = entries.get(id);
  if (last === undefined) return null;
  const wins = last.seats.map(() => 0);
  const seen = new Set<string>();
  let draws = 0;
  // Whoever has seat 0 in the last match had seat `turned` in this one.
  let turned = 0;
  for (let entry: Entry | undefined = last; entry && !seen.has(entry.id); entry = entries.get(entry.rematchOf ?? "")) {
    seen.add(entry.id);
    const winner = entry.outcome?.winner ?? null;
    if (winner !== null) wins[(winner + wins.length - turned) % wins.length]++;
    else if (endingFor(entry, 0) === "draws") draws++;
    // A roll-off turned the seats within the match, and the rematch by one before it.
    turned = (turned + (entry.first ?? 0) + 1) % wins.length;
  }
  return { matches: seen.size, names: namesIn(players, last), wins, draws };
}
