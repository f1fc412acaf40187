import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { casilla, freePort, launch, scratchDirectory } from "../support/processes.js";
import { remoteFor } from "./remote.js";
import { useChromium } from "./stage.js";
import { tlsProxy } from "./tls-proxy.js";

const { openTable, openPage } = useChromium();

const PHONE = { viewport: { width: 360, height: 640 } };

/** Sends requests over a socket of the page's own, and gives each one's refusal. */
function refusalsAt(page, path, requests) {
  return page.evaluate(
    ([path, requests]) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}${path}`);
        const codes = [];
        socket.onopen = () => requests.forEach((request, id) => socket.send(JSON.stringify({ id, request })));
        socket.onclose = () => resolve(codes);
        socket.onmessage = ({ data }) => {
          const { id, code = "done" } = JSON.parse(data);
          if (id !== undefined && codes.push(code) === requests.length) socket.close();
        };
      }),
    [path, requests],
  );
}

test("a guest plays their seat from the guests' port, and is refused everything else", async () => {
  const { tab: host, remote, begin } = await openTable(["--guest-port", "0"]);
  await begin("quadrangle", { moves: "a1" });
  await host.page.getByText("Invite a guest").click();
  await host.page.getByLabel("Guest’s name").fill("<b>Bea");
  await host.press("Make the link");
  await host.page.getByText("<b>Bea is not connected.").waitFor();
  await host.page.getByLabel("Make the other side’s moves for me").uncheck();
  const link = new URL(await host.page.getByLabel("Link for <b>Bea", { exact: true }).inputValue());
  link.hostname = "127.0.0.1";
  const guest = await openPage(link.href, PHONE);
  await host.page.getByText("<b>Bea is here.").waitFor();
  await host.says("<b>Bea to playThey play from elsewhere");

  await guest.says("Your turn");
  await guest.press("Take back");
  await guest.page.locator(".toast", { hasText: "take back" }).waitFor();
  await guest.tap("d4");
  await host.says("<b>Bea plays d4");
  await guest.press("Change my move");
  await guest.says("Your turn");
  await guest.tap("b2");
  await host.says("<b>Bea plays b2");
  await guest.page.reload();
  await guest.says("Your move: b2It counts once it has been made at the box.");
  expect(await guest.seriousFindings()).toEqual([]);
  await host.press("Make their move");
  await guest.says("Amber to play");

  await guest.tap("c3");
  expect(await guest.page.locator("a, nav, input").count()).toBe(0);
  expect(await guest.page.locator("button:not(.spot)").allInnerTexts()).toEqual([
    "Take back",
    "Turn the board",
    "Español",
    "Offer a draw",
    "Give up",
  ]);
  const commands = [
    { type: "hint" },
    { type: "rematch" },
    { type: "coach", on: true },
    { type: "start", setup: "dao", seats: ["human", "human"], names: [], coach: false },
  ];
  const others = [
    ...["pair", "settings", "players", "invitations", "wiring", "listen"].map((type) => ({ type })),
    { type: "history", offset: 0 },
    { type: "button", pressed: true },
    { type: "invite", seat: 0, name: "" },
    ...commands.map((command) => ({ type: "command", command })),
  ];
  const otherSeat = { type: "command", command: { type: "move", move: "c3", ply: 2 } };
  expect(await refusalsAt(guest.page, `${link.pathname}/socket`, others)).toEqual(others.map(() => "guest"));
  expect(await refusalsAt(guest.page, `${link.pathname}/socket`, [otherSeat])).toEqual(["declined"]);
  expect(await refusalsAt(guest.page, "/socket", others)).toEqual([]);
  const statusOf = ([path, method]) => fetch(path, { method }).then(({ status }) => status);
  for (const route of [
    ["/", "GET"],
    ["/export", "POST"],
    ["/backup", "POST"],
  ])
    expect(await guest.page.evaluate(statusOf, route)).toBe(404);
  expect(remote.view.match.moves).toEqual(["a1", "b2"]);

  await guest.press("Take back");
  await guest.says("waits for a yes from the other side");
  await host.says("Take back to move 1?The other side asks for it.");
  expect(await host.seriousFindings()).toEqual([]);
  await host.press("No");
  await guest.page.getByText("The take-back got no yes.").waitFor();
  await host.press("Take back");
  await guest.says("Take back every move?");
  await guest.press("Yes");
  await remote.until(({ match }) => match.moves.length === 0 && match.hand.state === "steady");

  let sockets = 0;
  guest.page.on("websocket", () => sockets++);
  await host.press("End the invitation");
  await guest.page.getByText("This invitation has ended.").waitFor();
  await guest.page.waitForTimeout(800);
  expect([sockets, remote.view.match.seats]).toEqual([0, ["human", "human"]]);
  await guest.press("Español");
  expect((await guest.page.reload()).status()).toBe(404);
  await guest.page.getByText("Esta invitación ha terminado.").waitFor();
});

test("a guest by a copied link chooses a pawn in Ludo, and stays for the rematch", { tags: ["long"] }, async () => {
  const data = scratchDirectory();
  const { id } = JSON.parse(casilla(["import", "-", "--data", data], "game ludo\nmoves r6 m1 r6\n").stdout);
  const { tab: host, remote } = await openTable([], { data, ...PHONE, permissions: ["clipboard-read"] });
  await remote.command({ type: "resume", id });
  await remote.ask({ type: "invite", seat: 0, name: "Bea" });
  await host.press("Copy the link");
  await host.page.getByText("The link is copied.").waitFor();
  const guest = await openPage(await host.page.evaluate(() => navigator.clipboard.readText()), PHONE);
  await guest.says("Your turn");
  await guest.page.locator(".pawn-keys button").nth(2).click();
  await guest.hasMoves(4);
  expect(remote.view.match.moves).toEqual(["r6", "m1", "r6", "m3"]);

  await guest.press("Give up");
  await guest.press("Yes, give up");
  await host.press("Rematch");
  await remote.until(({ match }) => match.phase === "roll-off");
  await expect.poll(() => guest.page.evaluate(() => scrollY)).toBe(0);
  while (remote.view.match.phase === "roll-off") {
    const { seats, turn, die } = remote.view.match;
    await (seats[turn] === "guest" ? guest : host).press("Roll the die");
    await remote.until(({ match }) => match.die?.since !== die?.since);
  }
  const { seats, names } = remote.view.match;
  expect(await remote.ask({ type: "invitations" })).toMatchObject([{ seat: seats.indexOf("guest"), isPresent: true }]);
  expect(names[seats.indexOf("guest")]).toBe("Bea");
});

test("a guest and another box come through a proxy with TLS", { tags: ["long"] }, async () => {
  const data = scratchDirectory();
  const guestPort = await freePort();
  const { certificate, origin } = await tlsProxy(guestPort);
  writeFileSync(join(data, "settings.toml"), `[guests]\nport = ${guestPort}\naddress = "${origin}"\n`);
  const { remote } = await openTable(["chasm", "players=3", "--seats", "guest,guest,human"], { data });
  await expect.poll(() => remote.ask({ type: "invitations" })).toHaveLength(2);
  const [first, second] = (await remote.ask({ type: "invitations" })).map(({ url }) => url);
  expect(first).toContain(`${origin}/guest/`);

  const guest = await openPage(first, { ...PHONE, ignoreHTTPSErrors: true });
  const joining = ["play", "--simulate", "--http", "0", "--data", scratchDirectory(), "--join", second];
  const wary = launch(joining);
  await wary.until(() => /cannot be reached: its certificate is not trusted/.test(wary.errors));
  await wary.stop();
  vi.stubEnv("NODE_EXTRA_CA_CERTS", certificate);
  const other = launch(joining);
  vi.unstubAllEnvs();
  await other.seen("position");

  await guest.says("Your turn");
  await guest.tap("a1");
  await guest.hasMoves(1);
  await other.until(() => other.events.some(({ text }) => text === "Guest plays a1."));
  other.type("+a1");
  await other.seen("position", ({ moves }) => moves.length === 1);
  other.type("+b2");
  await guest.hasMoves(2);
  expect(await guest.moves()).toEqual(["a1", "b2"]);
  expect(await guest.page.evaluate(() => fetch("/backup", { method: "POST" }).then(({ status }) => status))).toBe(404);
});

test("a guest can move in every kind of game, and outlasts a restart of the box", { tags: ["long"] }, async () => {
  const data = scratchDirectory();
  mkdirSync(join(data, "games"));
  copyFileSync("docs/examples/pawns.js", join(data, "games", "pawns.js"));
  const { tab: host, remote, box, url } = await openTable([], { data });
  await host.goTo("New game");
  await host.page.locator('input[value="quarto"]').check();
  await host.page.getByLabel("Amber is played by").selectOption("guest");
  await host.press("Start Quarto");
  await host.page.getByText("This link works only on the box’s own machine.").waitFor();
  const guest = await openPage(await host.page.getByLabel("Link for Guest", { exact: true }).inputValue(), PHONE);
  await guest.says("Give the other player");
  await guest.tap("rack3");
  await guest.hasMoves(1);
  await remote.command({ type: "move", move: "a1", ply: 1 });
  await remote.command({ type: "move", move: "p5", ply: 2 });
  await guest.says("Tap a marked square to place the");
  await guest.tap("b2");
  await guest.says("Your move: b2");
  await host.page.goto("about:blank");
  host.faults.length = 0;

  async function invitedTo(setup) {
    await remote.start(setup, { seats: ["guest", "human"] });
    await expect.poll(() => remote.ask({ type: "invitations" })).toHaveLength(1);
    await guest.page.goto((await remote.ask({ type: "invitations" }))[0].url);
  }
  await invitedTo("kudosu");
  await guest.says("Choose one of the marked pieces");
  await guest.tap("rack0", "c2");
  await guest.says(/Your move: .*c2/);
  await invitedTo("pawns");
  await guest.tap("a1", "a2");
  await guest.says("Your move: a1-a2");
  await invitedTo("fullend");
  await guest.press("Place");
  await guest.hasMoves(1);
  await invitedTo("ludo");
  await guest.press("Roll the die");
  await remote.until(({ match }) => match.die?.seat === 0);
  await invitedTo("damas rules=international");
  await guest.press("List the moves");
  await guest.press("32-28");
  await guest.hasMoves(1);

  await box.stop();
  await guest.page.getByText("The box is out of reach.").waitFor();
  const again = launch(["play", "--simulate", "--http", new URL(url).port, "--data", data]);
  await again.seen("ready");
  await guest.page.locator("main:not(.offline)").waitFor();
  await guest.press("Give up");
  await guest.press("Yes, give up");
  await guest.says("Guest gave up. If they start a rematch");
});

test("a pasted link joins another box, whose moves the page makes on this board", { tags: ["long"] }, async () => {
  const other = launch(["play", "--simulate", "--http", "0", "--data", scratchDirectory()]);
  const { tab, remote } = await openTable();
  const host = await remoteFor((await other.seen("ready")).url);
  await host.start("quadrangle", { names: ["Ana", ""] });
  const { url } = await host.ask({ type: "invite", seat: 1, name: "Bea" });
  await tab.goTo("New game");
  await tab.page.getByLabel("Paste its invitation’s link").fill("a game");
  await tab.press("Join");
  await tab.page.locator(".toast", { hasText: "is not the" }).waitFor();
  await tab.page.getByLabel("Paste its invitation’s link").fill(` ${url} `);
  await tab.press("Join");
  await tab.says("Ana to play");
  expect(await tab.page.getByText("Invite a guest").count()).toBe(0);
  await host.play("a1");
  await remote.until(({ match, occupied }) => `${match.moves}` === "a1" && occupied.includes("a1"));
  await host.command({ type: "give-up" });
  await tab.says("The box that invited can start a rematch.");
  expect(await tab.page.getByRole("button", { name: "Rematch" }).count()).toBe(0);
});

test("touch and move holds a guest to the piece that they pick up on their page", { tags: ["long"] }, async () => {
  const { remote, url } = await openTable();
  await remote.start("damas rules=brazilian touch=true", { seats: ["guest", "human"] });
  const [invitation] = await remote.ask({ type: "invitations" });
  const guest = await openPage(new URL(new URL(invitation.url).pathname, url).href);
  await guest.tap("a3");
  await remote.until(({ match }) => match.allowed);
  await guest.tap("b4");
  await remote.until(({ match }) => match.moves.length > 0);
  expect(remote.view.match.moves).toEqual(["a3-b4"]);
});
