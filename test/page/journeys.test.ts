import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch, scratchDirectory } from "../support/processes.js";
import { relayAsStranger } from "./relay.js";
import { playOut, useChromium } from "./stage.js";

const { openBox, openPage } = useChromium();

test("the button on the page works the menu, and the sentence follows it", async () => {
  const { tab, box } = await openBox();
  await tab.says("Menu: Kudosu");
  expect(await tab.page.locator(".gallery li").count()).toBe(10);
  expect(await tab.seriousFindings()).toEqual([]);
  await tab.page.locator(".box-button").press("Space");
  await tab.says("Menu: Quadrangle");
  await tab.holdButton();
  await tab.says("Quadrangle: who plays?");
  await tab.holdButton();
  await tab.says("Amber to play");
  expect((await box.seen("position")).game).toBe("quadrangle");
});

test("two pages agree, also on a piece that one lifts and the other puts down", { tags: ["long"] }, async () => {
  const { tab, url, box } = await openBox(["dao"]);
  const other = await openPage(url);
  await tab.press("Set up the pieces");
  await tab.isReady();
  await other.shows("a4", "Blue’s piece");
  await tab.tap("a1");
  await other.shows("a1", "Amber’s piece, lifted");
  await other.tap("a3");
  for (const each of [tab, other]) {
    await each.hasMoves(1);
    await each.shows("a3", "Amber’s piece");
    await each.shows("a1", "empty");
  }
  await other.press("Take back");
  await tab.shows("a3", "empty");
  await other.isReady();
  await tab.shows("a1", "Amber’s piece");
  expect(box.latest("position").moves).toEqual([]);
});

test(
  "a new device watches until the button confirms it, and stays paired when the box restarts",
  { tags: ["long"] },
  async () => {
    const data = scratchDirectory();
    writeFileSync(join(data, "settings.toml"), '[page]\nlisten = "home"\n');
    const { tab, url, box } = await openBox(["quadrangle"], { data });
    const relay = await relayAsStranger(url);
    const phone = await openPage(relay.url);
    await tab.isReady();
    await tab.tap("b2");
    await phone.shows("b2", "Amber’s piece");
    expect(await phone.page.locator("[data-spot], button.box-button").count()).toBe(0);
    expect(await phone.seriousFindings()).toEqual([]);

    await phone.press("Ask to play");
    await tab.says("A new device asks to play");
    await tab.page.locator(".box-button").click();
    await phone.page.getByText("Nobody confirmed this device").waitFor();

    await phone.press("Ask to play");
    await tab.says("A new device asks to play");
    await tab.holdButton();
    await phone.tap("c3");
    await box.seen("position", ({ moves }) => moves.join() === "b2,c3");

    await box.stop();
    await phone.page.getByText("The box is out of reach").waitFor();
    await openBox([], { data, port: new URL(url).port });
    await phone.press("Set up the pieces");
    await phone.isReady();
    await phone.tap("d4");
    await tab.hasMoves(3);
  },
);

test("another site's page can neither open the socket nor import", async () => {
  const { url, tab } = await openBox();
  const site = createServer((_, response) => response.end("Another site"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  const foreign = await openPage(`http://127.0.0.1:${site.address().port}/`);
  const tryBoth = ({ page }) =>
    page.evaluate(async (box) => {
      await fetch(`${box}import`, {
        method: "POST",
        mode: "no-cors",
        body: `game dao\nname 0 "${location.port}"\nmoves a1-a3`,
      }).catch(() => null);
      const socket = new WebSocket(`${box.replace("http", "ws")}socket`);
      return new Promise((resolve) => (socket.onopen = socket.onerror = ({ type }) => resolve(type)));
    }, url);

  expect(await tryBoth(foreign)).toBe("error");
  foreign.faults.length = 0;
  expect(await tryBoth(tab)).toBe("open");
  await tab.goTo("History");
  await tab.page.locator(".matches li").first().waitFor();
  expect(await tab.page.locator(".matches li").count()).toBe(1);
});

test("a name that looks like markup stays text in play, the history, the review and an export", async () => {
  const name = "<img src=x>";
  const stage = await openBox();
  const { tab } = stage;
  const { page } = tab;
  const images = () => page.locator("img").count();
  await tab.start("quadrangle", { names: [name, "Bea"], coach: true });
  await tab.says(`${name} to play`);
  await page.locator(".mark").first().waitFor();
  await tab.press("Hint");
  await tab.says("The hint, in steady white");
  expect(await tab.seriousFindings()).toEqual([]);
  await playOut(stage, "a1 d4 b1 d3 a2 c4 b2", (move) => tab.tap(move));
  await tab.says(`${name} wins`);
  expect(await images()).toBe(0);

  await tab.goTo("History");
  await page.locator(".result", { hasText: `${name} wins` }).waitFor();
  expect(await tab.seriousFindings()).toEqual([]);
  expect(await images()).toBe(0);
  const [download] = await Promise.all([page.waitForEvent("download"), tab.press("Export as text")]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`name 0 "${name}"`);

  await page.locator(".matches a").click();
  await tab.says(`7. ${name}: b2`);
  await tab.says("It keeps the win.");
  await tab.press("Previous move");
  await tab.shows("b2", "empty");
  await tab.says("6. Bea: c4");
  expect(await tab.seriousFindings()).toEqual([]);
  expect(await images()).toBe(0);
});

test(
  "an import reports its bad game and keeps the rest, and the review names the move that lost",
  { tags: ["long"] },
  async () => {
    const { tab } = await openBox();
    const { page } = tab;
    const upload = (buffer) =>
      page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await tab.goTo("History");
    await upload(Buffer.from("game dao\nmoves a1-a2\n\ngame dao\nmoves a1-a3 c2-d2 d4-d3 b3-b4 b2-b3\n"));
    await page.getByText("1 game imported, 1 refused.").waitFor();
    await page.getByText(/^Game 1, ply 1:/).waitFor();
    await upload(Buffer.alloc(20_000_001));
    await page.getByText("The file is larger than 20 MB.").waitFor();

    await page.locator(".matches a").click();
    await page.locator(".moves button:has(.mistake)").last().click();
    await tab.says(/It loses a game that was not lost\. Better was [a-d][1-4]-/);
    await page.locator(".pointer").waitFor({ state: "attached" });
  },
);

test("the wiring view shows sensors, the link and the settings, and tests the LEDs", { tags: ["long"] }, async () => {
  const { tab, box } = await openBox();
  const { page } = tab;
  await tab.goTo("Settings");
  await page.getByRole("link", { name: "Wiring" }).click();
  await tab.says("Testing the sensors");
  box.type("+c2", "-tray5");
  await page.locator("[data-sensor=c2].on").waitFor();
  await page.locator("[data-sensor=tray5]:not(.on)").waitFor();
  await page.locator(".facts div", { hasText: /^Connectedyes$/ }).waitFor();
  await page.locator(".facts div", { hasText: /^Most current400 mA$/ }).waitFor();
  expect(await tab.seriousFindings()).toEqual([]);
  await tab.press("Test the LEDs");
  await box.seen("lights", ({ colours }) => colours.every((colour) => /^#(?!00)..0000$/.test(colour)));
  await tab.goTo("Play");
  await tab.says("Menu:");
});

test("a Spanish browser gets Spanish, refusals included, and may change to English", { tags: ["long"] }, async () => {
  const { tab } = await openBox(["quadrangle"], { locale: "es-AR" });
  const { page } = tab;
  await tab.says("Juega Ámbar");
  await page.getByRole("button", { name: "Deshacer" }).dispatchEvent("click");
  await page.getByText("No hay ninguna jugada que deshacer.").waitFor();
  for (const [screen, words] of [
    ["Reglas", "Los rectángulos inclinados cuentan"],
    ["Nueva partida", "Empezar Quadrangle"],
  ]) {
    await tab.goTo(screen);
    await page.getByText(words).waitFor();
    expect(await tab.seriousFindings()).toEqual([]);
  }
  expect(await page.locator("html").getAttribute("lang")).toBe("es-419");
  await tab.press("English");
  await page.reload();
  await page.getByText("Start Quadrangle").waitFor();
});

test("a box on a serial port is mirrored, and its pieces can be named but not moved", { tags: ["long"] }, async () => {
  const bridge = launch(["emulate", "--profile", "basic"]);
  const { port } = await bridge.seen("ready");
  const box = launch([
    "play",
    "kudosu",
    "--port",
    port,
    "--profile",
    "basic",
    "--http",
    "0",
    "--data",
    scratchDirectory(),
  ]);
  const tab = await openPage((await box.seen("ready")).url);
  await tab.says("Which wood?");
  expect(await tab.page.locator("[data-spot], button.box-button").count()).toBe(0);
  await tab.press("padouk");
  await tab.says("Place the padouk");
  bridge.type("+b3");
  await tab.hasMoves(1);
  await tab.shows("b3", "Amber’s padouk");
  expect(await tab.seriousFindings()).toEqual([]);
  await bridge.stop();
  await tab.says(/bridge/);
});
