import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { Host, INVITATIONS_FILE } from "../../src/players/remote/host.js";
import { JOINED_FILE } from "../../src/players/remote/joined.js";
import { SetAside } from "../../src/plugins/set-aside.js";
import { readJournal } from "../../src/records/journal/format.js";
import { parseTraces } from "../../src/traces/trace.js";
import { replay } from "../support/replay.js";
import { scratch, watchedHistory, watchedStore } from "./support.js";

// The formats that 0.2.0 added. Never write these files again: a new format gets a folder of its own.
const FOLDER = "test/fixtures/third-release";

test("a journal keeps its clock's stamps and an ending with no result", () => {
  expect(readJournal("1", readFileSync(`${FOLDER}/data/matches/1-p0a1b2c.journal`))).toMatchObject({
    damaged: false,
    record: {
      moves: ["11-15"],
      notes: [{ ply: 1, kind: "clock", text: "[%clk 0:01:32.7]" }],
      outcome: { winner: null, reason: "abandoned" },
    },
  });
});

test("recordings of format 3 replay, with poles, the table, the menu and a guest who has gone", () => {
  const { value: traces } = parseTraces(readFileSync(`${FOLDER}/recorded.trace`, "utf8"), BUILT_IN_GAMES);
  expect(traces).toHaveLength(3);
  for (const trace of traces) expect(replay(trace)).toMatchObject({ moves: trace.meant, error: undefined });
});

test("a plug-in that was set aside stays out", () => {
  const setAside = new SetAside(`${FOLDER}/data`, expect.unreachable);
  expect(setAside.reasonAgainst(`${FOLDER}/gone.js`)?.message).toMatch(/did not answer/);
});

// Anita was merged into Ana, and so was Bea until that was undone. Match 3 is a copy of match 1.
function copyOfOptionalFields() {
  const dataDir = scratch();
  cpSync(`${FOLDER}/optional-fields`, dataDir, { recursive: true });
  return dataDir;
}

test("a copy still counts for nobody, and a merge can still be undone", async () => {
  const { history, notices, scores } = watchedHistory(copyOfOptionalFields());
  expect(await scores()).toEqual({ Ana: [2, 0], Bea: [1, 0], León: [0, 3] });
  const merges = (await history.players()).flatMap(({ merges }) => merges);
  expect(merges.map(({ name }) => name)).toEqual(["Anita"]);
  await history.separate(merges[0].undo);
  expect([await scores(), notices]).toMatchObject([{ Ana: [1, 0], Anita: [1, 0] }, []]);
  expect(await history.learning("Anita", "dao")).toMatchObject({ lessons: 1 });
});

test("a die that was taken back, a guest's result and a host that was left are still known", async () => {
  const dataDir = copyOfOptionalFields();
  const { store } = await watchedStore(dataDir);
  expect(store.current()).toMatchObject({ moves: [], fallen: [{ seat: 0, roll: 6 }] });
  const json = (name: string) => JSON.parse(readFileSync(`${dataDir}/${name}`, "utf8"));
  const { url, ownMatch, hasLeft } = JOINED_FILE.parse(json("joined"));
  const host = new Host({ record: store.read }, { value: INVITATIONS_FILE.parse(json("invitations")) });
  expect([hasLeft, host.finished(url.split("/").at(-1), ownMatch)?.outcome.winner]).toEqual([true, 0]);
});
