import { idOf, isId, numberOfId, tailOfId } from "../journal/ids.js";
import type { Entry } from "./entry.js";

/** The place of one match in the table. It is that id's for good, also while the match is deleted. */
export type Row = number;

/** What many entries have in common. `startedAt` is here only where its time does not spell it. */
type Kind = Omit<Entry, "id" | "startedAt" | "names" | "plies" | "size" | "fingerprint" | "rematchOf"> &
  Partial<Pick<Entry, "startedAt">>;

const [NUMBER, TAIL, EARLIER_ROW, TIME, PLIES, SIZE, FINGERPRINT, FINGERPRINT_END, COLUMNS] = Array(9).keys();
const ROWS_PER_BLOCK = 1024;
const NO_ROW = -1;
/** A fingerprint is twice this, which is as much as a number holds. */
const HALF_BYTES = 6;

/** A number that equal fingerprints share, and hardly any others. */
export function keyOfFingerprint(fingerprint: string): number {
  return Buffer.from(fingerprint, "base64url").readUIntBE(0, HALF_BYTES);
}

function spelled(time: number): string | null {
  return new Date(time).toJSON();
}

/** Entries as columns of numbers. As objects, those of 100,000 matches would take a tenth of a Pi's memory. */
export class EntryTable {
  private readonly blocks: Float64Array[] = [];
  /** By row; null for a match that is gone. */
  private readonly kinds: (Kind | null)[] = [];
  private readonly names: Entry["names"][] = [];
  private readonly rematchOf = new Map<Row, string>();
  /** By running number, the last row that has it. Any others are linked from there. */
  private readonly lastRows: Row[] = [];
  private readonly shared = new Map<string, unknown>();

  get rowCount(): number {
    return this.kinds.length;
  }

  /** Of the matches that are there. */
  *rows(): Iterable<Row> {
    for (let row = 0; row < this.rowCount; row++) if (this.kinds[row] !== null) yield row;
  }

  *values(): Iterable<Entry> {
    for (const row of this.rows()) yield this.at(row) as Entry;
  }

  /** Undefined for an id that has never been set. */
  rowOf(id: string): Row | undefined {
    if (!isId(id)) return undefined;
    const tail = tailOfId(id);
    let row = this.lastRows[numberOfId(id)] ?? NO_ROW;
    while (row !== NO_ROW && this.cell(row, TAIL) !== tail) row = this.cell(row, EARLIER_ROW);
    return row === NO_ROW ? undefined : row;
  }

  get(id: string): Entry | undefined {
    const row = this.rowOf(id);
    return row === undefined ? undefined : this.at(row);
  }

  at(row: Row): Entry | undefined {
    const kind = this.kinds[row];
    if (kind === null) return undefined;
    const fingerprint = Buffer.allocUnsafe(2 * HALF_BYTES);
    fingerprint.writeUIntBE(this.cell(row, FINGERPRINT), 0, HALF_BYTES);
    fingerprint.writeUIntBE(this.cell(row, FINGERPRINT_END), HALF_BYTES, HALF_BYTES);
    const { setup, seats, coach, rollOff, clockUsedMs, outcome, importId, first } = kind;
    return {
      id: this.idAt(row),
      startedAt: kind.startedAt ?? spelled(this.timeAt(row)) ?? "",
      names: this.names[row],
      plies: this.cell(row, PLIES),
      size: this.cell(row, SIZE),
      fingerprint: fingerprint.toString("base64url"),
      rematchOf: this.rematchOf.get(row),
      ...{ setup, seats, coach, rollOff, clockUsedMs, outcome, importId, first },
    };
  }

  idAt(row: Row): string {
    return idOf(this.cell(row, NUMBER), this.cell(row, TAIL));
  }

  /** NaN for a match with no date. */
  timeAt(row: Row): number {
    return this.cell(row, TIME);
  }

  sizeAt(row: Row): number | undefined {
    return this.kinds[row] === null ? undefined : this.cell(row, SIZE);
  }

  fingerprintKeyAt(row: Row): number {
    return this.cell(row, FINGERPRINT);
  }

  /** Oldest first. */
  readonly byNumber = (one: Row, other: Row): number =>
    this.cell(one, NUMBER) - this.cell(other, NUMBER) || this.cell(one, TAIL) - this.cell(other, TAIL);

  set({ id, startedAt, names, plies, size, fingerprint, rematchOf, ...kind }: Entry): Row {
    const row = this.rowOf(id) ?? this.addRow(id);
    const [time, bytes] = [Date.parse(startedAt), Buffer.from(fingerprint, "base64url")];
    this.fill(row, TIME, [
      time,
      plies,
      size,
      bytes.readUIntBE(0, HALF_BYTES),
      bytes.readUIntBE(HALF_BYTES, HALF_BYTES),
    ]);
    this.kinds[row] = this.share(spelled(time) === startedAt ? kind : { ...kind, startedAt });
    this.names[row] = this.share(names);
    if (rematchOf === undefined) this.rematchOf.delete(row);
    else this.rematchOf.set(row, rematchOf);
    return row;
  }

  delete(row: Row): void {
    this.kinds[row] = null;
  }

  private addRow(id: string): Row {
    const [row, number] = [this.rowCount, numberOfId(id)];
    if (row % ROWS_PER_BLOCK === 0) this.blocks.push(new Float64Array(ROWS_PER_BLOCK * COLUMNS));
    this.fill(row, NUMBER, [number, tailOfId(id), this.lastRows[number] ?? NO_ROW]);
    return (this.lastRows[number] = row);
  }

  private cell(row: Row, column: number): number {
    return this.blocks[Math.floor(row / ROWS_PER_BLOCK)][(row % ROWS_PER_BLOCK) * COLUMNS + column];
  }

  private fill(row: Row, firstColumn: number, values: readonly number[]): void {
    this.blocks[Math.floor(row / ROWS_PER_BLOCK)].set(values, (row % ROWS_PER_BLOCK) * COLUMNS + firstColumn);
  }

  private share<T>(value: T): T {
    const key = JSON.stringify(value);
    if (!this.shared.has(key)) this.shared.set(key, value);
    return this.shared.get(key) as T;
  }
}
