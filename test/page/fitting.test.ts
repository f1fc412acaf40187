import { expect, test } from "vitest";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { useChromium } from "./stage.js";

const { openTable } = useChromium();

const UPRIGHT = { width: 390, height: 664 };
const SIDEWAYS = { width: 750, height: 342 };

/** Whether all of it is on the screen, with nothing over its middle. */
function isInSight(locator) {
  return locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && element.contains(over);
  });
}

test("a phone held either way shows the whole board and its buttons, and nothing covers a control", async () => {
  const { tab, remote, begin } = await openTable([], { viewport: SIDEWAYS });
  const { page } = tab;
  await begin("fullend");
  expect(await isInSight(page.locator(".stage .case"))).toBe(true);
  expect(await isInSight(page.locator(".stage").getByRole("button", { name: "Place", exact: true }))).toBe(true);
  await remote.start("damas", { moves: "37-32 11-17 38-33 14-19" });
  await tab.hasMoves(4);
  expect(await isInSight(page.locator(".stage .case"))).toBe(true);

  await page.setViewportSize(UPRIGHT);
  await remote.command({ type: "give-up" });
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator(".steps").waitFor();
  await page.locator("[data-move]").last().click();
  expect(await isInSight(page.locator(".stage .case"))).toBe(true);

  await tab.goTo("New game");
  const seat = page.locator(".seating select").last();
  await seat.evaluate((element) => scrollBy(0, element.getBoundingClientRect().bottom - innerHeight + 60));
  expect(await isInSight(seat)).toBe(true);
  await page.locator("#join-link").fill("no link");
  await tab.press("Join");
  await page.locator(".toast").waitFor();
  for (const link of await page.locator("nav a").all()) expect(await isInSight(link)).toBe(true);
});

test(
  "a lesson leads on to its own set-up against easy, and a match back to the games",
  { tags: ["long"] },
  async () => {
    const { tab, remote } = await openTable([], { viewport: UPRIGHT });
    const { page } = tab;
    await remote.start("ludo players=3", { seats: ["human", "human", "human"] });
    await page.locator(".ludo").waitFor();
    expect(await page.locator(".ludo .count").count()).toBe(0);
    await page.getByRole("link", { name: "All games" }).click();
    await page.locator("[data-game=ludo]").getByRole("button", { name: "Learn" }).click();
    for (const step of BUILT_IN_GAMES.get("ludo").lesson.exercises.keys()) {
      await remote.until(({ training, match }) => training?.step === step + 1 && match);
      await remote.command({ type: "rematch" });
    }
    const offer = page.locator(".way-on").getByRole("button", { name: "Play Ludo" });
    await expect.poll(() => isInSight(offer), { timeout: 60_000 }).toBe(true);
    await tab.press("Play Ludo");
    await remote.until(({ match }) => match);
    expect(remote.view.match).toMatchObject({ setup: "ludo players=2 pawns=2", seats: ["human", "easy"] });
    await tab.press("Give up");
    await page.getByText("Amber gives up, and Computer wins.").waitFor();
  },
);

test("a Spanish page speaks Spanish, from its first tap, and draws and counts as it says", async () => {
  const { tab, remote } = await openTable([], { locale: "es-ES", viewport: { width: 1280, height: 800 } });
  const { page } = tab;
  const titles = page.locator(".gallery h2");
  await titles.first().waitFor();
  const heights = await titles.evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
  expect(Math.max(...heights)).toBeLessThan(1.5 * Math.min(...heights));

  await page.evaluate(() => {
    window.said = [];
    speechSynthesis.speak = ({ text, lang }) => void window.said.push([text, lang, window.event?.type]);
  });
  await titles.first().click();
  await remote.start("mix3", { moves: "c1 a1 a2 b1 c2 d1 d2 b2 b3 a3 c3 d3 a4 b4 c4 d4" });
  await tab.says("Gana");
  const said = await page.evaluate(() => window.said);
  expect(said[0]).toEqual(["", "es", "click"]);
  expect(said).toContainEqual([BUILT_IN_GAMES.get("mix3").words.es.aim, "es", "message"]);
  expect(await page.locator(".guidance .sentence").innerText()).toContain(
    "11 – 9. Azul: 2 rectángulos (4 puntos), 6 tenazas (7 puntos). Ámbar: 1 rectángulo",
  );

  await remote.start("damas rules=spanish");
  await page.locator(".stage .unlit").waitFor();
  expect(await page.locator(".stage .engraved").count()).toBe(0);
  const fills = await page
    .locator(".seats .piece path:first-child")
    .evaluateAll((all) => all.map((path) => path.getAttribute("fill")));
  expect(fills).toEqual(["url(#amber)", "url(#blue)"]);
});

test("the page never tells a player to make the move that it is making", { tags: ["long"] }, async () => {
  const { tab, begin } = await openTable();
  await begin("dao", { seats: ["human", "easy"] });
  await tab.page.locator(".guidance").evaluate((card) => {
    window.shown = "";
    const note = () => (window.shown += card.textContent);
    new MutationObserver(note).observe(card, { subtree: true, childList: true, characterData: true });
  });
  await tab.tap("a1", "c1");
  await tab.hasMoves(2);
  const shown = await tab.page.evaluate(() => window.shown);
  expect(shown).toContain("The page makes that move");
  expect(shown).not.toContain("Make the move");
});
