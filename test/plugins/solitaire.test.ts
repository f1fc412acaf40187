import { expect, test } from "vitest";
import { SMALL_SQUARES } from "../../src/core/board.js";
import { defineGame } from "../../src/core/define-game.js";
import { GameList } from "../../src/core/game-list.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { openRig } from "../support/box-rig.js";

const pair = defineGame({
  id: "pair",
  name: "Pair",
  seats: 1,
  start: [],
  turn: () => 0,
  legal: (squares) => (squares.length < 2 ? SMALL_SQUARES.filter((square) => !squares.includes(square)) : []),
  play: (squares, square) => [...squares, square],
  result: (squares) => (squares.length < 2 ? null : { winner: 0 }),
  pieces: (squares) => new Map(squares.map((square) => [square, { seat: 0, kind: null }])),
});
const alone = () => openRig({ setup: "pair", games: new GameList([...BUILT_IN_GAMES.definitions, pair]) });

test("a game for one is won, and a tap begins it again", async () => {
  const rig = await alone();
  await rig.make("a1 b2");
  expect(rig.shown().outcome).toMatchObject({ winner: 0 });
  await rig.wait(5000);
  await rig.tap();
  await rig.obey();
  await rig.make("c3");
  expect(rig.moves()).toEqual(["c3"]);
});

test("a game for one that is given up has no winner, and is no draw", async () => {
  const rig = await alone();
  await rig.make("a1");
  rig.box.command({ type: "give-up" });
  await rig.wait(1000);
  expect(rig.shown().outcome).toEqual({ winner: null, reason: "gave-up" });
  expect(rig.seen.said.join(" ")).toMatch(/nobody wins/);
});
