import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDirectory } from "../support/processes.js";
import { playOut, useChromium } from "./stage.js";

const { openBox } = useChromium();

/** Three seats put stones or shells on the first rank, or rest. Whoever fills it wins. */
const SHORE = `
const free = ({ cells }, length) => ["a1", "b1", "c1", "d1"].slice(0, length).filter((square) => !cells[square]);
export default {
  id: "shore", name: "<i>Shore</i>",
  options: [{ name: "length", default: "4", choices: ["2", "4"] }],
  words: { en: { aim: "Fill the shore.", kinds: { S: "stone", H: "shell" } }, es: { aim: "Llena la orilla." } },
  page: () => { throw new Error("The page takes no code."); },
  create: ({ options: { length } }) => ({
    seats: 3, repeats: false, start: { cells: {}, turn: 0 },
    turn: ({ turn }) => turn,
    legal: (at) => free(at, length).flatMap((square, n) => [...(n ? [] : ["rest"]), "S" + square, "H" + square]),
    play: ({ cells, turn }, move) => ({
      cells: move === "rest" ? cells : { ...cells, [move.slice(1)]: { seat: turn, kind: move[0] } },
      turn: (turn + 1) % 3,
    }),
    result: (at) => (free(at, length).length ? null : { winner: (at.turn + 2) % 3 }),
    pieces: ({ cells }) => new Map(Object.entries(cells)),
  }),
};`;

function dataWithGames() {
  const data = scratchDirectory();
  mkdirSync(join(data, "games"));
  for (const name of ["three.js", "pawns.js"]) copyFileSync(join("docs/examples", name), join(data, "games", name));
  writeFileSync(join(data, "games", "shore.js"), SHORE);
  return data;
}

test(
  "a plug-in is chosen, won against the computer and reviewed, and stays in the history once it is gone",
  { tags: ["long"] },
  async () => {
    const data = dataWithGames();
    const { tab, box } = await openBox([], { data });
    const { page } = tab;
    await page.locator(".gallery li", { hasText: "Three in a row" }).waitFor();
    await tab.start("three", { seats: ["human", "random"], names: ["Ana"] });

    for (let ply = 0; box.latest("position").result === null; ply += 2) {
      await tab.hasMoves(ply);
      await tab.says("Ana to play");
      await tab.isReady();
      await tab.press("Hint");
      await page.locator(".spot.suggested").click();
      await box.seen("position", ({ moves }) => moves.length > ply);
    }
    await tab.says("Ana wins");
    expect(await tab.seriousFindings()).toEqual([]);
    const { moves } = box.latest("position");

    await tab.goTo("History");
    await page.locator(".matches a", { hasText: "Three in a row" }).click();
    await tab.says("It keeps the win.");
    await tab.shows(moves.at(-1), "Amber’s piece");
    await tab.press("Previous move");
    await tab.shows(moves.at(-1), "empty");

    await box.stop();
    rmSync(join(data, "games", "three.js"));
    const later = (await openBox([], { data })).tab;
    await later.goTo("History");
    await later.page
      .locator(".matches li", { hasText: /no longer on the box.*Ana wins/ })
      .getByRole("link")
      .click();
    await later.page.getByText(moves.join(" ")).waitFor();
  },
);

test.each(["tray", "draughts"])(
  "a plug-in's pieces are carried and capture on the %s profile",
  { tags: ["long"] },
  async (profile) => {
    const stage = await openBox(["--profile", profile], { data: dataWithGames() });
    const { tab } = stage;
    await tab.start("pawns");
    const line = "a1-a2 b4-b3 a2xb3 d4-d3 b3-b4";
    expect(await playOut(stage, line, (move) => tab.drag(...move.split(/[-x]/)))).toEqual({ winner: 0 });
    await tab.shows("b4", "Amber’s piece");
    await tab.shows("b3", "empty");
  },
);

test("a plug-in's options, words, seats and kinds reach the page, and a move with no motion is a button", async () => {
  const { tab, box } = await openBox([], { data: dataWithGames() });
  await tab.start("shore", { options: { length: "2" } });
  await tab.page.getByRole("heading", { name: "<i>Shore</i>" }).waitFor();
  await tab.tap("a1");
  await tab.press("Ha1");
  await tab.hasMoves(1);
  await tab.shows("a1", "Amber’s shell");
  await tab.press("rest");
  await tab.says("Pink to play");
  await tab.isReady();
  await tab.tap("b1");
  await tab.press("Sb1");
  expect((await box.seen("position", ({ result }) => result !== null)).moves).toEqual(["Ha1", "rest", "Sb1"]);
  await tab.says("Pink wins");
  await tab.press("Español");
  await tab.goTo("Reglas");
  await tab.page.getByText("Llena la orilla.").waitFor();
});
