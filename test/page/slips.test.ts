import { expect, test } from "vitest";
import { useChromium } from "./stage.js";

// Each test is one kind of fault that a finger, a key or a small screen has met.

const { openTable } = useChromium({ scale: 1 });
const LONG = { tags: ["long"] };

test("a double tap, a held key and a double click count once", LONG, async () => {
  const { tab, remote, begin } = await openTable();
  const { page } = tab;
  const movesAtRest = async () => (await tab.rest(), remote.view.match.moves);

  await page.locator(".gallery li", { hasText: "Quadrangle" }).getByRole("link", { name: "Play" }).click();
  await tab.doubleTap(page.locator("[type=submit]"));
  await tab.isReady();
  expect(remote.view.match.id).toMatch(/^1-/);
  await tab.doubleTap(tab.spot("a1"));
  await tab.hasMoves(1);
  await tab.rest();
  await tab.tap("a1", "b2");
  await tab.hasMoves(2);
  await tab.doubleTap(page.getByRole("button", { name: "Take back" }));
  expect(await movesAtRest()).toEqual(["a1"]);

  await begin("fullend");
  await tab.doubleTap(page.getByRole("button", { name: "Place" }));
  expect(await movesAtRest()).toHaveLength(1);
  await page.locator(".lid-stage").focus();
  for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down("Enter").then(() => page.waitForTimeout(30));
  await page.keyboard.up("Enter");
  expect(await movesAtRest()).toHaveLength(2);

  await begin("ludo");
  await tab.doubleTap(page.getByRole("button", { name: "Roll the die" }));
  await tab.rest();
  expect(remote.view.match.rollOff).toEqual([expect.any(Number), null]);
});

test("Take back undoes what the user saw last, and no more", { tags: ["long"] }, async () => {
  const { tab, remote, begin } = await openTable();
  await begin("chasm players=2", { moves: "a1 b1 c2 d2 b3 a3 d4 c4 c2-d2" });
  await tab.tap("b1");
  await remote.until(({ occupied }) => !occupied.includes("b1"));
  // Longer than the pieces of one shove can leave apart.
  await tab.page.waitForTimeout(2500);
  await tab.tap("a1");
  await tab.press("Take back");
  await tab.shows("b1", "Blue’s piece");
  await tab.isReady();
  expect(remote.view.match.moves.at(-1)).toBe("c2-d2");

  await begin("trix", { moves: "a1-a3" });
  await tab.drag("d4", "b2");
  await tab.says("That is not allowed");
  await tab.press("Take back");
  await tab.isReady();
  expect(remote.view.match.moves).toEqual(["a1-a3"]);
  await remote.command({ type: "take-back" });
  await tab.shows("a3", "Amber’s piece, take this piece");
  await tab.page.reload();
  await tab.shows("a3", "Amber’s piece, take this piece");
});

test("Take back works where the box accepts the move while the command is on its way", { tags: ["long"] }, async () => {
  const { tab, remote, begin } = await openTable();
  const held = [];
  let hasAsked = false;
  await tab.page.routeWebSocket(/./, (page) => {
    const box = page.connectToServer();
    box.onMessage((text) => {
      const isHeld = !hasAsked && (held.length > 0 || text.includes('"c2-d2","b1-a1"'));
      return isHeld ? held.push(text) : page.send(text);
    });
    page.onMessage(async (text) => {
      if (!hasAsked && text.includes("take-back")) {
        await remote.until(({ match }) => match.moves.length === 10);
        hasAsked = true;
        for (const late of held.splice(0)) page.send(late);
      }
      box.send(text);
    });
  });
  await tab.page.reload();
  await begin("chasm players=2", { moves: "a1 b1 c2 d2 b3 a3 d4 c4 c2-d2" });
  await tab.tap("b1", "a1");
  await tab.press("Take back");
  await expect.poll(() => hasAsked, { timeout: 60_000 }).toBe(true);
  await remote.until(({ match }) => match.moves.length === 9);
  await tab.shows("b1", "Blue’s piece");
});

test("the page's hand leaves no piece out of the tray, and plays no other in a piece's place", LONG, async () => {
  const { tab, remote, begin } = await openTable();
  await begin("kudosu", { moves: "Ma1" });
  await tab.press("Take back");
  await tab.hasMoves(0);
  await tab.isReady();
  await tab.drag("tray2", "b2");
  await tab.hasMoves(1);
  await tab.drag("tray10", "b3");
  await tab.press("Put the board right");
  await tab.isReady();
  await tab.press("Choose a piece");
  await tab.page.getByRole("dialog").getByRole("button", { name: "zebrano" }).click();
  await tab.tap("d4");
  await tab.hasMoves(2);
  expect(remote.view.match.moves).toEqual(["Pb2", "Zd4"]);

  await begin("quarto");
  await tab.drag("tray3", "c3");
  await tab.hasMoves(1);
  await tab.drag("tray9", "a1");
  await tab.page.getByText("Place the piece that you were given.").waitFor();
  await tab.tap("tray3", "tray3", "b2");
  await tab.hasMoves(2);
  expect(remote.view.match.moves).toEqual(["p3", "b2"]);

  await begin("dao");
  await tab.dragBetween(await tab.middleOf(tab.spot("a1")), [5, 400]);
  await tab.shows("a1", "empty");
  await tab.page.reload();
  await tab.shows("a1", "empty");
  await tab.tap("a1");
  await tab.shows("a1", "Amber’s piece");
});

test("draughts: Escape makes no capture, a chain goes jump by jump, and the board has its numbers and routes", async () => {
  const { tab, remote, begin } = await openTable();
  const { page } = tab;
  await begin("damas fen=W:WK33,50:B28,29,18,19,1");
  await tab.spot("f4").press("Enter");
  await tab.shows("f4", "lifted");
  await page.keyboard.press("Escape");
  await tab.shows("f4", "king, can be played");
  expect(remote.view.match.moves).toEqual([]);
  await tab.tap("f4", "d6");
  await tab.shows("d6", "lifted");
  await tab.tap("f8", "h6", "f4");
  await tab.hasMoves(1);
  expect(remote.view.match.moves[0]).toMatch(/^33x.+x33$/);
  expect(await page.getByLabel("Coach marks").count()).toBe(0);

  await begin("damas fen=W:W38:B22,23,32,33");
  await tab.drag("e3", "e7");
  await page.getByText("Which capture?").waitFor();
  expect(await page.locator(".route").count()).toBe(2);

  await begin("damas rules=mini", { seats: ["easy", "human"] });
  expect(
    await page.locator(".tile[data-number='7']").evaluate((tile) => getComputedStyle(tile, "::after").content),
  ).toBe('"7"');
  // The person has the second seat, whose pieces start on the fourth rank.
  const heightOf = async (square) => (await tab.middleOf(tab.spot(square)))[1];
  expect(await heightOf("a4")).toBeGreaterThan(await heightOf("a1"));
  await tab.press("Turn the board");
  await expect.poll(async () => (await heightOf("a1")) - (await heightOf("a4"))).toBeGreaterThan(0);
});

test("Ludo: people keep their colours, and of two pawns on a square the tapped one moves", LONG, async () => {
  const { tab, remote, url } = await openTable();
  const { page } = tab;
  const record = 'game ludo\nname 0 "Bea"\nroll-off 2 5\nmoves r6 m1 r6 m2 r3\n';
  const [{ id }] = await (await fetch(`${url}import`, { method: "POST", body: record })).json();
  await remote.command({ type: "resume", id });
  await tab.says("Bea to play");
  const colourOf = (row) => row.evaluate((item) => getComputedStyle(item).getPropertyValue("--seat"));
  expect(await colourOf(page.locator(".seats li", { hasText: "Bea" }))).toBe("#2b8cff");
  await page.locator(".seats li", { hasText: "Amber" }).waitFor();
  await page.mouse.click(...(await tab.middleOf(page.locator(".pawn.movable .head").first())));
  await remote.until(({ match }) => match.moves.length === 6);
  expect(remote.view.match.moves[5]).toBe("m1");
});

test.each([
  [360, 640, "en-GB"],
  [375, 600, "es-ES"],
])("at %i × %i the table fits with no scrolling, and every target is a finger wide", async (width, height, locale) => {
  const { tab, remote } = await openTable([], { viewport: { width, height }, locale });
  const { page } = tab;
  const names = ["Maximiliana de los Dolores y Fernández X", "Bea"];
  const faults = () =>
    page.evaluate(() => {
      const floor = document.querySelector("header nav").getBoundingClientRect().top;
      const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
      const parts = shown(".table :is(.guidance, .clock, .case, .bar > *)").map((part) => [
        part,
        part.getBoundingClientRect(),
      ]);
      const overlaps = (one, other) => one.bottom > other.top + 1 && other.bottom > one.top + 1;
      const [board, bar] = [".table .case", ".bar"].map((selector) =>
        document.querySelector(selector)?.getBoundingClientRect(),
      );
      const cut = parts.filter(
        ([part, { top, bottom }]) =>
          top < 0 || bottom > floor || (part.matches(".guidance") && part.scrollHeight > part.clientHeight),
      );
      // Small squares and the tray's pieces have their equal in the list that the bar opens.
      const small = shown("a, button, select, summary, input:not([type=checkbox]), .switch")
        .filter((target) => !target.matches(".drawer .spot, .chequered .spot"))
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44);
      return [
        ...[...cut.map(([part]) => part), ...small].map(({ outerHTML }) => outerHTML.slice(0, 90)),
        ...(board && overlaps(board, bar) ? ["the board covers the bar"] : []),
        ...(document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : []),
      ];
    });
  for (const setup of [
    "kudosu",
    "quarto",
    "chasm players=2",
    "fullend box=40x200",
    "ludo",
    "damas fen=W:W38:B22,23,32,33 clock=300",
  ]) {
    await remote.start(setup, { names });
    await page.locator(".match h2", { hasText: new RegExp(setup.split(" ")[0], "i") }).waitFor();
    expect([setup, await faults()]).toEqual([setup, []]);
    if (!setup.startsWith("fullend")) continue;
    const lid = await page.locator(".lid").boundingBox();
    expect(lid.height / lid.width).toBeCloseTo(5, 1);
  }
  await page.locator(".sheet-opener").waitFor();
  await tab.tap("e3", "e7");
  await page.locator(".choices").waitFor();
  expect([await page.getByRole("timer").count(), await faults()]).toEqual([1, []]);
  for (const screen of ["new", "history", "players", "rules", "settings", "wiring"]) {
    await page.goto(`${page.url().split("#")[0]}#/${screen}`);
    await page.locator("main :is(h2, .rubric)").first().waitFor();
    expect([screen, await faults()]).toEqual([screen, []]);
  }
});
