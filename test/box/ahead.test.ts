import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { loadMachines } from "../../machines/index.js";
import { rehearse } from "../../src/box/rehearsal.js";
import { replayAhead, replayed } from "../../src/box/replayed.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { matchAt, movesOf, openGame, replayMatch } from "../../src/index.js";
import { allAtOnce } from "../../src/kit/in-steps.js";
import { DEFAULT_SETTINGS } from "../../src/records/settings.js";
import { valueOf } from "../games/support.js";
import { openRig } from "../support/box-rig.js";
import { scratchDirectory } from "../support/processes.js";

test.each([
  ["trix", (ply: number) => ["a2-a3", "d3-d2", "a3-a2", "d2-d3"][ply % 4]],
  ["fullend box=1000x1000 piece=1x1x1", (ply: number) => `${1 + ply},1,0,flat`],
])("a long match of %s that was replayed ahead has all of its past", async (setup, moveAt) => {
  const [game, moves] = [openGame(setup), Array.from({ length: 700 }, (_, ply) => moveAt(ply))];
  await replayAhead(game, { moves });
  const { match } = valueOf(replayed(game, moves));
  const whole = valueOf(replayMatch(game, moves, { pastDraws: true }));
  for (const ply of [700, 401, 400, 399, 201, 200, 199, 1, 0]) {
    expect(movesOf(match, ply)).toEqual(moves.slice(ply));
    const [own, other] = [matchAt(match, ply), matchAt(whole, ply)];
    expect([own.ply, own.position, own.outcome]).toEqual([ply, other.position, other.outcome]);
    expect(matchAt(match, ply)).toBe(own);
  }
});

test("Fullend searches for room in many steps, and not again when the move is made", () => {
  const game = openGame("fullend box=1000x1000 piece=999x999x1");
  const steps = game.playAhead(game.start, "500,500,0,flat");
  for (let step = 0; step < 5; step++) expect(steps.next().done).toBe(false);
  const after = allAtOnce(steps);
  expect(game.play(game.start, "500,500,0,flat")).toBe(after);
  expect(game.result(after)).toEqual({ winner: 0 });
});

test("a command waits for the long part of the one before it, and otherwise for nothing", async () => {
  const { box } = await openRig({ setup: "fullend" });
  const commands = [{ type: "move", move: "50,50,0,flat", ply: 0 }, { type: "take-back" }];
  const refusals = await Promise.all(
    commands.map(async (command) => (await box.prepare(command), box.command(command))),
  );
  expect(refusals).toEqual([null, null]);
  expect(box.view().match.moves).toEqual([]);
  expect(box.prepare({ type: "take-back" })).toBeNull();
});

test("the rehearsal plays and ends each game, and leaves nothing on the disk", async () => {
  const data = scratchDirectory();
  const playable = await loadMachines(BUILT_IN_GAMES);
  const records = await rehearse({ playable, settings: DEFAULT_SETTINGS, history: null, data });
  const games = BUILT_IN_GAMES.ids.map((id) => BUILT_IN_GAMES.openGame(id));
  expect(records.map(({ setup, moves, outcome }) => [setup, moves.length, outcome?.reason])).toEqual(
    games.map((game) => [game.setup.text, game.isChance(game.start) ? 0 : 1, "gave-up"]),
  );
  expect(readdirSync(data)).toEqual([]);
});
