import type { HistoryQuery } from "../../contracts/history.js";
import type { GameId, Seat } from "../../kit/game.js";
import { numberOfId, wasPlayed } from "../journal/ids.js";
import { gameOf } from "../record.js";
import type { Entry } from "./entry.js";
import type { EntryTable, Row } from "./entry-table.js";
import { firstWhere } from "./first-where.js";
import { keyOfName } from "./players.js";

/*
 * Every match stands on a shelf with all others of its game and origin, and once more for each person in it, with the
 * others that ended the same for that person. A search picks shelves and counts by their lengths, so its cost hardly
 * depends on how many matches there are.
 */

export type Ending = "wins" | "draws" | "losses" | "none";

interface Place {
  readonly game: GameId;
  readonly origin: NonNullable<HistoryQuery["origin"]>;
  readonly ending: Ending;
}

export interface Shelf extends Place {
  /** Both oldest first. */
  byNumber: Row[];
  byTime: Row[];
}

/** A stretch of one shelf. */
interface Run {
  readonly shelf: Shelf;
  readonly rows: readonly Row[];
  readonly start: number;
  end: number;
}

type Order = (one: Row, other: Row) => number;

/** The owner of the shelves that hold every match. No name has a line end. */
const ANYONE = "\n";
const DAY_MS = 86_400_000;
/** Before every date that can be searched for. */
const UNDATED = -Number.MAX_SAFE_INTEGER;

/** A date with no time counts as its noon, which is the same day nearly everywhere. */
function shelvedTime(time: number): number {
  if (Number.isNaN(time)) return UNDATED;
  return time % DAY_MS === 0 ? time + DAY_MS / 2 : time;
}

export function endingFor({ outcome, seats }: Entry, seat: Seat): Ending {
  if (outcome === null) return "none";
  if (outcome.reason === "both-lost") return "losses";
  if (outcome.winner !== null) return outcome.winner === seat ? "wins" : "losses";
  return outcome.reason === "gave-up" && seats.length > 2 ? "none" : "draws";
}

/** Drops at least one and at most `most` of the newest rows of all the runs together, and gives the last of them. */
function dropNewest(runs: readonly Run[], most: number, order: Order): { count: number; row: Row } | null {
  const open = runs.filter(({ start, end }) => end > start);
  if (open.length === 0) return null;
  // In the run whose row at this depth is the newest, all down to that row are among the newest `most`.
  const depth = Math.max(1, Math.floor(most / open.length));
  const indexIn = ({ start, end }: Run): number => Math.max(start, end - depth);
  const run = open.reduce((best, next) =>
    order(next.rows[indexIn(next)], best.rows[indexIn(best)]) > 0 ? next : best,
  );
  const count = run.end - indexIn(run);
  run.end -= count;
  return { count, row: run.rows[run.end] };
}

export class Shelves {
  /** By the key of a name: its spelling in the newest match, and its shelves. */
  readonly people = new Map<string, { name: string; newest: number; shelves: Shelf[] }>();
  /** The shelves that are out of order, each with the rows that are to leave it. */
  private readonly untidy = new Map<Shelf, Set<Row>>();
  private readonly byTime: Order = (one, other) =>
    this.timeAt(one) - this.timeAt(other) || this.entries.byNumber(one, other);

  constructor(
    private readonly entries: EntryTable,
    private readonly namesOf: (entry: Entry) => readonly string[],
  ) {}

  /** The row holds `after` already. */
  change(row: Row, before: Entry | undefined, after: Entry | undefined): void {
    const [left, entered] = [before, after].map((entry) => (entry ? this.shelvesOf(entry) : []));
    for (const shelf of left) {
      if (!entered.includes(shelf)) this.remove(row, shelf);
      else if (before?.startedAt !== after?.startedAt) this.leaving(shelf);
    }
    for (const shelf of entered) if (!left.includes(shelf)) this.add(row, shelf);
  }

  /** Puts the shelves in order after changes, before they are read. */
  tidy(): void {
    for (const [shelf, leaving] of this.untidy) {
      shelf.byNumber = shelf.byNumber.filter((row) => !leaving.has(row)).sort(this.entries.byNumber);
      shelf.byTime = shelf.byTime.filter((row) => !leaving.has(row)).sort(this.byTime);
    }
    this.untidy.clear();
  }

  /** `player` is the key of a name. */
  find(query: HistoryQuery): { readonly counts: Record<Ending, number>; readonly entries: Entry[] } {
    const { player = ANYONE, game, origin, from, until, offset = 0, limit } = query;
    const isDated = from !== undefined || until !== undefined;
    const runs = (this.people.get(player)?.shelves ?? [])
      .filter((shelf) => shelf.game === (game ?? shelf.game) && shelf.origin === (origin ?? shelf.origin))
      .map((shelf): Run => {
        if (!isDated) return { shelf, rows: shelf.byNumber, start: 0, end: shelf.byNumber.length };
        const [start, end] = [from ?? UNDATED + 1, until ?? Infinity].map((time) =>
          firstWhere(shelf.byTime, (row) => this.timeAt(row) >= time),
        );
        return { shelf, rows: shelf.byTime, start, end: Math.max(start, end) };
      });
    const counts = { wins: 0, draws: 0, losses: 0, none: 0 };
    for (const { shelf, start, end } of runs) counts[shelf.ending] += end - start;

    const entries: Entry[] = [];
    for (let skipped = 0; entries.length < limit;) {
      const dropped = dropNewest(runs, Math.max(1, offset - skipped), isDated ? this.byTime : this.entries.byNumber);
      if (dropped === null) break;
      if (skipped < offset) skipped += dropped.count;
      else entries.push(this.entries.at(dropped.row) as Entry);
    }
    return { counts, entries };
  }

  /** The people who are named in some match. */
  *named(): Iterable<readonly [key: string, name: string, shelves: readonly Shelf[]]> {
    for (const [key, { name, shelves }] of this.people) {
      if (key !== ANYONE && key !== "" && shelves.some(({ byNumber }) => byNumber.length > 0))
        yield [key, name, shelves];
    }
  }

  private timeAt(row: Row): number {
    return shelvedTime(this.entries.timeAt(row));
  }

  /** Marks the shelf as untidy. */
  private leaving(shelf: Shelf): Set<Row> {
    const rows = this.untidy.get(shelf) ?? new Set();
    this.untidy.set(shelf, rows);
    return rows;
  }

  private add(row: Row, shelf: Shelf): void {
    // One that was about to leave is still there.
    if (this.untidy.get(shelf)?.delete(row)) return;
    const [newest = row, latest = row] = [shelf.byNumber.at(-1), shelf.byTime.at(-1)];
    if (this.entries.byNumber(newest, row) > 0 || this.byTime(latest, row) > 0) this.leaving(shelf);
    shelf.byNumber.push(row);
    shelf.byTime.push(row);
  }

  private remove(row: Row, shelf: Shelf): void {
    // A match that has just ended is the last on the shelves that it leaves.
    const lists = [shelf.byNumber, shelf.byTime];
    if (lists.every((rows) => rows.at(-1) === row)) for (const rows of lists) rows.pop();
    else this.leaving(shelf).add(row);
  }

  private shelvesOf(entry: Entry): Shelf[] {
    if (entry.plies === 0) return [];
    const [game, origin] = [gameOf(entry), wasPlayed(entry.id) ? "played" : "imported"] as const;
    const names = this.namesOf(entry);
    const endings = new Map<string, readonly [string, Ending]>([[ANYONE, ["", "none"]]]);
    entry.seats.forEach((player, seat) => {
      const name = names[seat] ?? "";
      const key = keyOfName(name);
      // Whoever has two seats has neither won nor lost.
      if (player === "human") endings.set(key, [name, endings.has(key) ? "none" : endingFor(entry, seat)]);
    });
    return [...endings].map(([key, [name, ending]]) =>
      this.shelf(key, name, numberOfId(entry.id), { game, origin, ending }),
    );
  }

  private shelf(key: string, name: string, number: number, place: Place): Shelf {
    const person = this.people.get(key) ?? { name, newest: number, shelves: [] };
    this.people.set(key, person);
    if (number > person.newest) Object.assign(person, { name, newest: number });
    const { game, origin, ending } = place;
    let shelf = person.shelves.find((own) => own.game === game && own.origin === origin && own.ending === ending);
    if (shelf === undefined) person.shelves.push((shelf = { ...place, byNumber: [], byTime: [] }));
    return shelf;
  }
}
