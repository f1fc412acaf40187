import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { scratchDirectory } from "../support/processes.js";
import { relayAsStranger } from "./relay.js";
import { useChromium } from "./stage.js";

const { openTable, openPage, openBox } = useChromium();
const LONG = { tags: ["long"] };

const DAO_WON = "a1-a3 c2-d2 d4-d3 b3-b4 b2-b3";

test(
  "the gallery starts a lesson and a puzzle, whose pieces the page sets up and whose words it speaks",
  LONG,
  async () => {
    const { tab, remote } = await openTable();
    const { page } = tab;
    await page.evaluate(() => {
      window.said = [];
      speechSynthesis.speak = ({ text }) => void window.said.push(text);
    });
    const card = page.locator(".gallery li", { hasText: "Quadrangle" });
    await page.getByLabel("Lessons and puzzles count for").fill("Ana");
    await card.getByRole("button", { name: "Learn" }).click();
    const { exercises } = BUILT_IN_GAMES.get("quadrangle").lesson;
    for (const [index, { answers, task }] of exercises.entries()) {
      await tab.says(`Exercise ${index + 1} of ${exercises.length}${task.en}`);
      await tab.tap(answers[0]);
    }
    await tab.says("Now you can play!");
    expect(await page.evaluate(() => window.said)).toContain("Let's learn Quadrangle.");

    await tab.goTo("Rules");
    await tab.press("Puzzle");
    await tab.says("to win in 1 move");
    await tab.press("Hint");
    await page.locator(".spot.suggested").click();
    await tab.says("You solved it!");
    await expect
      .poll(() => remote.ask({ type: "players" }), { timeout: 60_000 })
      .toMatchObject([{ name: "Ana", games: [{ lessons: 1, puzzles: 1 }] }]);
  },
);

test(
  "a series has its score, the family its table, and two spellings of a name are merged",
  { tags: ["long"] },
  async () => {
    const { tab, remote } = await openTable();
    const { page } = tab;
    await remote.start("dao", { names: ["Ana", "Bea"], moves: DAO_WON });
    await remote.command({ type: "rematch" });
    await remote.play(DAO_WON);
    await page.locator(".series", { hasText: "Series, game 2: Bea 1 · Ana 1" }).waitFor();
    await remote.start("dao", { names: ["Aan", "Bea"], moves: DAO_WON });

    await tab.goTo("Players");
    const row = (name, wins, losses) =>
      page.locator(".family tr", { hasText: new RegExp(`^${name}${wins}0${losses}00$`) }).waitFor();
    await row("Bea", 1, 2);
    await page.getByRole("link", { name: "Aan" }).click();
    await page.getByLabel("Name").fill("ana");
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.press("Merge with Ana");
    await page.getByText("Are Aan and Ana the same person?").waitFor();
    await row("Aan", 1, 0);
    await tab.press("Yes, merge them");
    await row("Ana", 2, 1);
    expect(await page.locator(".family tbody tr").count()).toBe(2);
    await tab.goTo("New game");
    await expect.poll(() => page.locator(".seating input").first().inputValue()).toBe("Ana");

    await page.goBack();
    await page.reload();
    await tab.press("Undo: separate Aan");
    await row("Aan", 1, 0);
    await row("Ana", 1, 1);
  },
);

test(
  "the history is searched, keeps its place, updates itself, and deletes an import with undo",
  { tags: ["long"] },
  async () => {
    const { tab, remote, url } = await openTable();
    const { page } = tab;
    const found = (words) => page.locator(".listing .note", { hasText: words }).waitFor();
    await remote.start("trix");
    await remote.start("dao", { names: ["Ana", ""], seats: ["human", "step6"], moves: "a1-a3" });
    await tab.goTo("History");
    await page.locator(".matches li", { hasText: "Ana – Computer (step 6)" }).waitFor();
    await found(/^1 game\./);
    const games = Array.from(
      { length: 45 },
      (_, n) => `game dao\nstarted 2020-0${1 + (n % 2)}-15\nname 0 "Ton"\nname 1 "P${n}"\nmoves ${DAO_WON}\n`,
    );
    await fetch(`${url}import`, { method: "POST", body: games.join("") });
    await found("46 games.");

    await page.getByLabel("Player").fill("ton");
    await found("45 games. Ton won 45, drew 0 and lost 0.");
    await page.getByLabel("From").fill("2020-02-15");
    await page.getByLabel("To", { exact: true }).fill("2020-02-15");
    await found("22 games.");
    await page.getByLabel("From").fill("");
    await tab.press("Older");
    await page.getByText("21 to 40 of 45").waitFor();
    const link = page.locator(".matches a").nth(15);
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await link.click();
    await tab.says("5. Ton");
    await page.goBack();
    await page.getByText("21 to 40 of 45").waitFor();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
    expect(place).toBeGreaterThan(0);

    await tab.press("Clear the search");
    await page.getByLabel("Played or imported").selectOption("imported");
    await found("45 games.");
    await page.getByRole("button", { name: "Delete", exact: true }).first().click();
    await tab.press("Delete its whole import");
    await found("No game fits");
    expect(await tab.seriousFindings()).toEqual([]);
    await page.reload();
    await tab.press("Undo");
    await found("45 games.");

    await page.getByLabel("Played or imported").selectOption("played");
    await found(/^1 game\./);
    await tab.press("Delete");
    await found("No game fits");
    await remote.until(({ match, menu }) => match === null && menu !== null);
  },
);

test("the history names no range before it shows those games", LONG, async () => {
  const { tab, url } = await openTable();
  const { page } = tab;
  const games = Array.from({ length: 21 }, (_, n) => `game dao\nname 0 "P${n}"\nmoves ${DAO_WON}\n`);
  await fetch(`${url}import`, { method: "POST", body: games.join("") });
  const held = [];
  await page.routeWebSocket(/./, (socket) => {
    const box = socket.connectToServer();
    socket.onMessage((text) => (text.includes('"offset":20') ? held.push(() => box.send(text)) : box.send(text)));
  });
  await page.reload();
  await tab.goTo("History");
  await page.getByText("1 to 20 of 21").waitFor();
  await tab.press("Older");
  await expect.poll(() => held.length, { timeout: 60_000 }).toBeGreaterThan(0);
  expect(await page.locator(".pager").textContent()).not.toContain("21 to 21");
  for (const send of held) send();
  await page.getByText("21 to 21 of 21").waitFor();
  expect(await page.locator(".matches li").count()).toBe(1);
});

test(
  "the review says how soon a move loses, shows why, analyses, and starts a second try",
  { tags: ["long"] },
  async () => {
    const { tab, remote } = await openTable();
    const { page } = tab;
    await remote.start("dao", { names: ["Ana", "Bea"], moves: DAO_WON });
    const { id } = remote.view.match;
    await page.getByRole("link", { name: "Review" }).click();
    await page.locator(".graph svg").waitFor();
    await page.keyboard.press("ArrowLeft");
    await tab.says("4. Bea: b3-b4Loses in 1.");
    await tab.press("Show me why");
    await tab.says("Ana wins. Ana holds a whole line.");
    await tab.press("Back to the game");
    await page.keyboard.press("Home");
    await tab.drag("d4", "d2");
    await tab.says(/What if… Ana: d4-d2.*The coach would play/);
    expect(await tab.seriousFindings()).toEqual([]);

    await page.locator(".moves button:has(.mistake)").last().click();
    await tab.press("Show me why");
    await tab.says("Ana wins.");
    await tab.press("Try again from here");
    await tab.says("Bea to play");
    expect(remote.view.match).toMatchObject({ seats: ["medium", "human"], moves: DAO_WON.split(" ").slice(0, 3) });
    expect((await remote.ask({ type: "record", match: id })).moves).toHaveLength(5);
  },
);

test("New game remembers its options, and says what becomes of a running game", LONG, async () => {
  const { tab, remote } = await openTable();
  await remote.start("trix start=rows", { seats: ["human", "even"], names: ["Ana", ""] });
  await remote.start("dao", { moves: "a1-a3" });
  await tab.goTo("New game");
  await tab.page.locator('input[value="trix"]').check();
  await tab.page.getByText("An even computer").waitFor();
  await tab.page.getByText("A game of Dao is on.").waitFor();
  await tab.press("Start Trix");
  await tab.says("Ana to play");
  expect(remote.view.match).toMatchObject({ setup: "trix start=rows", seats: ["human", "even"] });
});

test("settings apply at once and are saved, and Wiring holds the match until its tab is closed", async () => {
  const { tab, remote, data, url, box } = await openTable(["quadrangle"]);
  const { page } = tab;
  await tab.goTo("Settings");
  await page.getByLabel("Speed of speech").fill("120");
  await page.getByLabel("Brightness").fill("30");
  await page.getByLabel("Dim the lights after").selectOption("60");
  await page.getByLabel("Volume").fill("20");
  await page.getByLabel("Voice").selectOption("brief");
  await expect
    .poll(() => readFileSync(join(data, "settings.toml"), "utf8"))
    .toMatch(/^brightness = 30$[^]*^dim_after_seconds = 60$[^]*^style = "brief"$[^]*^volume = 20$/m);
  const { settings } = await remote.ask({ type: "settings" });
  expect([settings.leds.brightness, settings.voice.speed]).toEqual([30, 120]);
  await page.getByRole("img", { name: /^QR code of http:/ }).waitFor();
  expect(await tab.seriousFindings()).toEqual([]);

  const tester = await openPage(`${url}#/settings/wiring`);
  await remote.until(({ wiring }) => wiring);
  box.type("+a1");
  await tester.page.locator("[data-sensor=a1].on").waitFor();
  await tester.press("Test the LEDs");
  await remote.until(({ ledTest }) => ledTest);
  await tester.page.goto("about:blank");
  tester.faults.length = 0;
  await remote.until(({ wiring, ledTest, match }) => !wiring && !ledTest && match.hand.take.includes("a1"));
  expect(remote.view.match.moves).toEqual([]);
});

test(
  "a request shows on every screen, a pairing reaches other tabs and outlasts their storage, until it is undone",
  LONG,
  async () => {
    const { tab, url, remote } = await openTable(["quadrangle"]);
    await tab.goTo("Settings");
    await tab.page.getByLabel("Open to the home network").click();
    await tab.page.getByText("Scan the code").waitFor();
    const relay = await relayAsStranger(url);
    const phone = await openPage(relay.url);
    const otherTab = await phone.page.context().newPage();
    await otherTab.goto(relay.url);
    await otherTab.getByText("only watching").waitFor();

    await phone.press("Ask to play");
    await tab.page.getByText("A new device asks to play.").waitFor();
    await remote.ask({ type: "button", pressed: true });
    await tab.page.waitForTimeout(800);
    await remote.ask({ type: "button", pressed: false });
    await otherTab.getByRole("button", { name: "Hint" }).waitFor();
    await otherTab.close();
    await phone.page.evaluate(() => localStorage.clear());
    await phone.page.reload();
    await phone.page.getByRole("button", { name: "Hint" }).waitFor();

    await tab.press("Unpair");
    await phone.page.getByText("only watching").waitFor();
  },
);

test("the notice of a damaged match names it, and stays closed", LONG, async () => {
  const data = scratchDirectory();
  const first = await openTable([], { data });
  await first.remote.start("dao", { moves: "a1-a3" });
  const { id } = first.remote.view.match;
  await first.box.stop();
  writeFileSync(join(data, "matches", `${id}.journal`), "cut sho", { flag: "a" });
  const { tab } = await openBox([], { data });
  const banner = tab.page.locator(".banner", { hasText: `match ${id} (dao)` });
  await banner.getByRole("button", { name: "Close" }).click();
  await tab.page.reload();
  await tab.hasMoves(1);
  expect(await banner.count()).toBe(0);
});
