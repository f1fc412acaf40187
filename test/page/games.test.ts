import { describe, expect, test } from "vitest";
import { darkSquares } from "../../src/core/board.js";
import { movesOf, playMove, startMatch } from "../../src/core/match.js";
import { pick, seededRandom } from "../../src/core/random.js";
import { openGame } from "../../src/games/built-in.js";
import { WOODS } from "../../src/games/kudosu/rules.js";
import { playOut, useChromium } from "./stage.js";

const { openBox } = useChromium();

const byDragging = (tab) => (move) => tab.drag(...move.split("-"));
const byNumbers = (tab, size) => (move) => {
  const squares = move.split(/[-x]/).map((number) => darkSquares(size)[Number(number) - 1]);
  return tab.drag(squares[0], squares.at(-1));
};
const woodSlot = (move, ply) => 8 * (ply % 2) + WOODS.indexOf(move[0]);
const KUDOSU = "Zb1 Mc4 Ra3 Pa4 Pd2 Mb2 Rd1 Zc3";
const QUARTO = "p0 d2 p8 d4 p12 d3 p10 d1";

async function started(game, choices = {}, args = []) {
  const stage = await openBox(args);
  await stage.tab.start(game, choices);
  return stage;
}

describe("through the emulated switches", () => {
  test("Chasm, by dragging pieces from the rack and shoving lines", { tags: ["long"] }, async () => {
    const stage = await started("chasm");
    const { tab } = stage;
    const fromRack = (square, ply) => tab.drag(`rack${8 * (ply % 2)}`, square);
    await playOut(stage, "a1 a2 d4 b3 c3 c1 b2 c2", fromRack);
    await playOut(stage, "a1-a2 c2-b2", byDragging(tab));
    // Two pieces moved on, and the third fell off the left edge.
    await tab.shows("b2", "Blue’s piece");
    await tab.shows("a2", "Amber’s piece");
    await tab.shows("c2", "empty");
    expect(await tab.page.locator(".token.falls").count()).toBe(1);
    expect(await tab.seriousFindings()).toEqual([]);
    expect(await playOut(stage, "c3-c4 b2-a2 c4-d4", byDragging(tab))).toEqual({ winner: 0 });
    await tab.says("Amber wins");
  });

  test("Chasm, where an instant push back is a reply and not a take-back", { tags: ["long"] }, async () => {
    const stage = await started("chasm");
    const { tab, box } = stage;
    const [placings, pushes] = ["a1 a2 d4 b3 c3 c1 b2 c2", "c3-d3 c1-b1 a1-b1 c1-b1"];
    await playOut(stage, placings, (move) => tab.tap(move));
    // No waiting for the box between these.
    for (const move of pushes.split(" ")) await tab.tap(...move.split("-"));
    await box.seen("position", ({ moves }) => moves.slice(8).join(" ") === pushes);
  });

  test("Kudosu, by dragging woods from the tray", { tags: ["long"] }, async () => {
    const stage = await started("kudosu");
    const { tab } = stage;
    const make = async (move, ply) => {
      const slot = woodSlot(move, ply);
      const isTaken = (await tab.spot(`tray${slot}`).getAttribute("aria-label")).includes("empty");
      await tab.drag(`tray${isTaken ? slot + 4 : slot}`, move.slice(1));
    };
    expect(await playOut(stage, KUDOSU, make)).toEqual({ winner: 1 });
    await tab.shows("a3", "Amber’s rosewood");
    await tab.says("Blue wins");
  });

  test("Quadrangle, with the keyboard alone", async () => {
    const stage = await started("quadrangle");
    const { tab } = stage;
    await tab.spot("a1").focus();
    const arrows = ["", "Up Up", "Right Down Down", "Right Up Up", "Left Down", "Right Right", "Left Left Left"];
    const make = async (_, ply) => {
      for (const arrow of arrows[ply].split(" ").filter(Boolean)) await tab.page.keyboard.press(`Arrow${arrow}`);
      await tab.page.keyboard.press("Enter");
    };
    expect(await playOut(stage, "a1 a3 b1 c3 b2 d2 a2", make)).toEqual({ winner: 0 });
    await tab.page.locator(".figure").waitFor();
    expect(await tab.seriousFindings()).toEqual([]);
  });

  test("Mix 3, by touch on a phone", { tags: ["long"] }, async () => {
    const stage = await openBox(["mix3"], { viewport: { width: 360, height: 740 }, hasTouch: true });
    const { tab } = stage;
    await tab.isReady();
    const line = "c1 a1 a2 b1 c2 d1 d2 b2 b3 a3 c3 d3 a4 b4 c4 d4";
    expect(await playOut(stage, line, (move) => tab.spot(move).tap())).toEqual({ winner: 1, scores: [9, 11] });
    await tab.says(
      "11 – 9. Blue: 2 rectangles (4 points), 6 pincers (7 points). Amber: 1 rectangle (2 points), 4 trios",
    );
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("Trix, by tapping a piece and then its square", { tags: ["long"] }, async () => {
    const stage = await started("trix");
    const line = "a2-b3 d3-c2 a1-b2 d4-b4 b1-d3 c4-a4 b2-d4 c2-b1 b3-c4";
    expect(await playOut(stage, line, (move) => stage.tab.tap(...move.split("-")))).toEqual({ winner: 0 });
  });

  test("Quarto, by giving from the tray", { tags: ["long"] }, async () => {
    const stage = await started("quarto");
    const { tab } = stage;
    expect(await playOut(stage, QUARTO, (move) => tab.tap(move.replace("p", "tray")))).toEqual({ winner: 0 });
    await tab.shows("d3", "small blue triangle with a dot");
  });

  test("Dao, after an illegal move is put right, and then the lesson and a rematch", { tags: ["long"] }, async () => {
    const stage = await started("dao", { coach: true });
    const { tab } = stage;
    await tab.drag("a1", "a2");
    await tab.says("That is not allowed");
    await tab.press("Put the board right");
    await tab.isReady();
    expect(await playOut(stage, "a1-a3 c2-d2 d4-d3 b3-b4 b2-b3", byDragging(tab))).toEqual({ winner: 0 });
    await tab.page.locator(".lesson", { hasText: /^Move \d, .+, lost the game; .+ would have held\.$/ }).waitFor();
    await tab.press("Rematch");
    await tab.hasMoves(0);
    await tab.isReady();
    await tab.shows("a1", "Amber’s piece");
    await tab.shows("d3", "empty");
  });

  test("Damas on the draughts profile, where a capture takes its victims off", { tags: ["long"] }, async () => {
    const stage = await started("damas", { options: { fen: "W:W37:B19,23" } }, ["--profile", "draughts"]);
    const make = byNumbers(stage.tab, 10);
    await playOut(stage, "37-32 23-28", make);
    await stage.tab.says("A capture is compulsory");
    expect(await playOut(stage, "32x23x14", make)).toEqual({ winner: 0 });
    for (const victim of ["e5", "g7"]) await stage.tab.shows(victim, "empty");
  });

  test("Kudosu and Quarto with no tray, where the page names each piece", { tags: ["long"] }, async () => {
    const stage = await started("kudosu", {}, ["--profile", "basic"]);
    const { tab, box } = stage;
    await playOut(stage, "Zb1 Mc4", (move, ply) => tab.drag(`rack${woodSlot(move, ply)}`, move.slice(1)));
    await tab.tap("a3");
    await tab.says("Which piece is on a3?");
    await tab.press("rosewood");
    await tab.hasMoves(3);
    await tab.page.locator(".naming summary").click();
    await tab.page.getByLabel("Which piece").selectOption("b1");
    await tab.press("padouk");
    await box.seen("position", ({ moves }) => moves.join(" ") === "Pb1 Mc4 Ra3");

    await tab.start("quarto");
    expect(await playOut(stage, QUARTO, (move) => tab.tap(move.replace("p", "rack")))).toEqual({ winner: 0 });
  });

  test("against the computer, whose moves the page makes by itself or when asked", async () => {
    const stage = await started("quarto", { seats: ["human", "easy"] });
    const { tab } = stage;
    await tab.page.getByLabel("Make the computer’s moves for me").uncheck();
    await tab.tap("tray7");
    await tab.press("Make the computer’s move");
    await tab.hasMoves(2);
    await tab.page.getByLabel("Make the computer’s moves for me").check();
    await tab.hasMoves(3);
    await tab.isReady();
    await tab.says("Place the");
    await tab.page.locator(".squares .spot.target").first().click();
    await tab.hasMoves(4);
    await tab.page.locator(".drawer .spot.movable").first().click();
    await tab.hasMoves(7);
  });
});

describe("on the page's own boards", () => {
  test("Damas, with a choice between two captures that have the same ends", { tags: ["long"] }, async () => {
    const stage = await started("damas", { options: { fen: "W:W38:B22,23,32,33" } });
    const { tab } = stage;
    await tab.drag("e3", "e7");
    await tab.press("38x27x18");
    await tab.hasMoves(1);
    await tab.shows("d4", "empty");
    await tab.shows("f4", "Blue’s piece");
    expect(await tab.seriousFindings()).toEqual([]);

    await tab.start("damas", { options: { fen: "W:W37:B19,23", clock: "300" } });
    await tab.page
      .getByRole("timer")
      .filter({ hasText: /^[45]:\d\d$/ })
      .waitFor();
    expect(await playOut(stage, "37-32 23-28 32x23x14", byNumbers(tab, 10))).toEqual({ winner: 0 });
  });

  test("Damas under touch and move keeps the lifted piece in the hand", async () => {
    const { tab, box } = await openBox(["damas", "touch=true"]);
    await tab.tap("c3", "c3", "g3");
    await tab.says("The piece that was touched must move.");
    await tab.page.reload();
    await tab.shows("c3", "lifted");
    await tab.tap("g3", "h4", "b4");
    expect((await box.seen("position", ({ moves }) => moves.length > 0)).moves).toEqual(["37-31"]);
  });

  test("Fullend, where a piece is dragged, turned and stood up", { tags: ["long"] }, async () => {
    const { tab, box } = await started("fullend", { options: { box: "36x22" } });
    const { page } = tab;
    const lid = await page.locator(".lid").boundingBox();
    const dragTo = async (share) =>
      tab.dragBetween(await tab.middleOf(page.locator(".draft .timber")), [
        lid.x + share * lid.width,
        lid.y + lid.height / 2,
      ]);
    await dragTo(0);
    await tab.press("Place");
    await tab.hasMoves(1);

    await dragTo(0.3);
    await page.getByText("It does not fit.").waitFor();
    expect(await tab.seriousFindings()).toEqual([]);
    await tab.press("Lay flat");
    await tab.press("Stand up");
    await page.locator(".lid-stage").focus();
    const angle = async () => Number(/([\d.]+)°/.exec(await page.locator(".fit").textContent())[1]);
    await page.keyboard.press("q");
    await expect.poll(async () => (await angle()) % 90).not.toBe(0);
    const [x, y] = await tab.middleOf(page.locator(".draft .timber"));
    await tab.dragBetween(await tab.middleOf(page.locator(".knob .reach")), [x - 150, y]);
    await dragTo(1);
    await page.getByText("It fits.").waitFor();
    await tab.press("Place");

    const { moves } = await box.seen("position", ({ result }) => result?.winner === 1);
    expect(moves).toEqual(["10,11,0,flat", "31,11,90,standing"]);
    await tab.says("Blue wins");
  });

  test("Ludo: the roll-off, and the end of an imported game", { tags: ["long"] }, async () => {
    const { tab, box } = await started("ludo");
    const { page } = tab;
    const roll = page.locator(".tools .primary[aria-disabled=false]");
    const choosing = page.locator(".guidance", { hasText: "Choose a pawn" });
    await tab.press("Roll the die");
    await page.locator(".seats .die").waitFor();
    while (!(await choosing.isVisible())) {
      await roll.or(choosing).first().waitFor();
      await roll.evaluateAll((buttons) => buttons[0]?.click());
    }
    expect((await tab.moves()).at(-1)).toMatch(/^r[16]$/);
    expect(await tab.seriousFindings()).toEqual([]);

    const random = seededRandom(1);
    let match = startMatch(openGame("ludo"));
    while (match.outcome === null) match = playMove(match, pick(random, match.game.legal(match.position)));
    const record = `game ludo\nname 0 "Almost"\nmoves ${movesOf(match).slice(0, -1).join(" ")}\n`;
    await tab.goTo("History");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(record) });
    await page.locator(".matches li", { hasText: "Almost" }).getByRole("button", { name: "Resume" }).click();
    await tab.hasMoves(match.ply - 1);
    await page.mouse.click(...(await tab.middleOf(page.locator(".ludo .reach"))));
    const { result } = await box.seen("position", (event) => event.result !== null);
    expect(result.winner).toBe(match.outcome.winner);
    await tab.says(" wins");
  });
});
