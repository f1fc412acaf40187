import { expect, test } from "vitest";
import { entryOf } from "../../src/records/history/entry.js";
import { EntryTable } from "../../src/records/history/entry-table.js";
import { UNPLAYED } from "../../src/records/record.js";
import { CHASM } from "./support.js";

test("the table gives each entry back as it was set, whatever its id and its date", () => {
  const ids = ["7-p000000", "7-i000000", "7-iffffff", "999999999999-p0a0b0c", "1-pffffff"];
  const dates = ["2026-01-01T10:00:00.000Z", "", "1887", "1887-05", "0001-01-01T00:00:00.000Z"];
  const entries = ids.map((id, index) =>
    entryOf(
      { ...CHASM, ...UNPLAYED, id, startedAt: dates[index], moves: Array(index).fill("a1") },
      index % 2 ? { importId: "7-i000001" } : { rematchOf: ids[0], first: index },
      100 + index,
    ),
  );
  const table = new EntryTable();
  const rows = entries.map((entry) => table.set(entry));
  expect(ids.map((id) => table.get(id))).toEqual(entries);
  expect(rows.toSorted(table.byNumber)).toEqual([4, 1, 2, 0, 3]);
  expect(["7-p000001", "7", "", "length"].map((id) => table.get(id))).toEqual(Array(4).fill(undefined));

  table.delete(rows[1]);
  expect([...table.values()]).toEqual(entries.toSpliced(1, 1));
  expect(table.set(entries[1])).toBe(rows[1]);
});
