import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { tidyTouches } from "../../../bench/tidy-hand.js";
import { matchAt, replayMatch } from "../../../src/core/match.js";
import { openGame } from "../../../src/games/built-in.js";
import { connect } from "../../../src/library/boxes.js";
import { remoteFor } from "../../page/remote.js";
import { casilla, launch, scratchDirectory } from "../../support/processes.js";

/** `npm run soak` plays Ludo from its roll-off, which takes minutes. Otherwise it is taken up near its end. */
const IS_SOAK = process.env.CASILLA_SOAK_ROUNDS !== undefined;

async function startBox(data, ...args) {
  const process = launch(["play", ...args, "--simulate", "--data", data, "--http", "0"]);
  const { url } = await process.seen("ready");
  const remote = await connect(url);
  onTestFinished(remote.close);
  return { process, url, remote, shown: () => remote.view().match };
}

/** Through the guests' own port, on loopback. */
function onLoopback(link) {
  return Object.assign(new URL(link), { hostname: "127.0.0.1" }).href;
}

async function twoProcesses(setup) {
  const host = await startBox(scratchDirectory(), setup, "--seats", "human,guest", "--guest-port", "0");
  const link = onLoopback((await host.process.seen("invitation")).url);
  return [host, await startBox(scratchDirectory(), "--join", link)];
}

async function press({ process, remote }, ms) {
  process.type("press");
  await remote.until(({ pressedSince }) => pressedSince !== null);
  await sleep(ms);
  process.type("release");
  await remote.until(({ pressedSince }) => pressedSince === null);
}

async function finish(setup, line) {
  const boxes = await twoProcesses(setup);
  const whole = replayMatch(openGame(setup), line.split(" ")).value;
  for (const [ply, move] of line.split(" ").entries()) {
    const before = matchAt(whole, ply);
    const mover = before.game.turn(before.position);
    for (const seat of [mover, 1 - mover]) {
      const { process, remote } = boxes[seat];
      await remote.until(
        ({ match }) => match?.hand.state === "steady" && (seat === mover || match.suggestion?.move === move),
      );
      await process.touch(tidyTouches(before, move, remote.sensors()));
      await remote.until(({ match }) => match.moves.length > ply);
    }
  }
  for (const { process } of boxes)
    await process.seen("position", ({ moves, result }) => moves.join(" ") === line && result);
}

it("two boxes in two processes finish Quarto through their firmware", () =>
  finish("quarto", "p1 a1 p3 b1 p13 c1 p7 d1"));

it("two boxes in two processes finish Chasm through their firmware", { tags: ["long"] }, () =>
  finish("chasm", "c2 a2 a1 c3 d4 b4 b3 d1 b3-a3 b4-b3 c2-c3 b3-a3 c3-c4 a2-a1 c4-d4"),
);

it(
  "two boxes in two processes finish Ludo through their firmware",
  { timeout: IS_SOAK ? 1_800_000 : 120_000, tags: ["long"] },
  async () => {
    const data = scratchDirectory();
    const home = (pawn, sixes) => `r6 ${pawn} `.repeat(sixes);
    const nearlyHome = `${home("m1", 10)}r2 m1 r2 r2 r2 ${home("m2", 10)}r1 m2`;
    const file = join(data, "late.txt");
    writeFileSync(file, `casilla-records 1\ngame ludo pawns=2\nmoves ${IS_SOAK ? "" : nearlyHome}\n`);
    const { id } = JSON.parse(casilla(["import", file, "--data", data]).stdout);
    const host = await startBox(data, "--seed", "5");
    await host.remote.command({ type: "resume", id });
    const boxes = [host, await startBox(scratchDirectory(), "--join", await host.remote.invite(1))];
    await Promise.all(
      boxes.map(async (box) => {
        const isDue = ({ match }) =>
          match && (match.outcome || (match.seats[match.turn] === "human" && match.question?.count !== 1));
        while (!(await box.remote.until(isDue)).match.outcome) {
          const { stamp, question } = box.shown();
          await press(box, question ? 800 : 60);
          await Promise.race([box.remote.until(({ match }) => match.stamp !== stamp), sleep(3000)]);
        }
      }),
    );
    const { moves } = await host.process.seen("position", ({ result }) => result);
    expect((await boxes[1].process.seen("position", ({ result }) => result)).moves).toEqual(moves);
  },
);

it("serves a guest their seat and nothing else, across a restart of the box", async () => {
  const data = scratchDirectory();
  const first = await startBox(data, "mix3", "--seats", "guest,human", "--guest-port", "0");
  const link = onLoopback((await first.process.seen("invitation")).url);
  const { origin, port } = new URL(link);
  const status = async (path, method = "GET") => (await fetch(origin + path, { method })).status;
  expect((await fetch(link)).status).toBe(200);
  expect(await Promise.all([status("/"), status("/export", "POST"), status("/guest/0123456789abcdef")])).toEqual([
    404, 404, 404,
  ]);
  await expect(connect(origin)).rejects.toThrow(/cannot be reached/);
  await expect(connect(`${origin}/guest/0123456789abcdef`)).rejects.toThrow(/invitation has ended/);

  const guest = await connect(link);
  onTestFinished(guest.close);
  expect(guest.view()).toMatchObject({ occupied: [], match: { seats: ["human", "guest"], hand: null } });
  for (const command of [
    { type: "rematch" },
    { type: "hint" },
    { type: "coach", on: true },
    { type: "led-test", on: true },
  ]) {
    await expect(guest.command(command)).rejects.toMatchObject({ code: "guest" });
  }
  await expect(guest.invite(1)).rejects.toMatchObject({ code: "guest" });
  await expect(guest.command({ type: "move", move: "e5", ply: 0 })).rejects.toThrow(/not a legal move/);
  await guest.command({ type: "move", move: "a1", ply: 0 });
  await first.remote.until(({ match }) => match.suggestion);
  first.process.type("+a1");
  await guest.until(({ match }) => match.moves.length === 1);
  await expect(guest.command({ type: "move", move: "b1", ply: 1 })).rejects.toThrow(/not your turn/);

  await first.process.stop("SIGKILL");
  const second = await startBox(data, "--guest-port", port);
  second.process.type("+a1");
  await second.remote.until(({ match }) => match.hand.state === "steady");
  second.process.type("+b2");
  await guest.until(({ match }) => match.moves.length === 2);

  const socket = new WebSocket(`${link.replace("http", "ws")}/socket`);
  socket.on("open", () => socket.send("x".repeat(9000)));
  expect(await new Promise((resolve) => socket.on("close", resolve))).toBe(1009);
});

it("gives a program a box's moves, sensors and events, and lets it take a seat", async () => {
  const { process, remote } = await startBox(scratchDirectory(), "quadrangle");
  const events = [];
  remote.onEvent((event) => events.push(event));
  await remote.takeSeat(({ legal }) => legal.at(-1), 1);
  process.type("+a1");
  await remote.until(({ match }) => match.suggestion?.move === "d4");
  expect([remote.moves(), remote.sensors()]).toEqual([["a1"], expect.arrayContaining(["a1"])]);
  expect(events).toContainEqual(expect.objectContaining({ type: "move", move: "a1" }));
});

it("refuses to join by a link that is no invitation", () => {
  const { status, stderr } = casilla([
    "play",
    "--simulate",
    "--data",
    scratchDirectory(),
    "--http",
    "0",
    "--join",
    "casilla.local",
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("is not the address of a box")]);
});

it(
  "tells a box that was off how its game ended, and says in plain words why a link fails",
  { tags: ["long"] },
  async () => {
    const [hostData, data] = [scratchDirectory(), scratchDirectory()];
    const host = await startBox(hostData, "mix3", "--seats", "human,guest", "--guest-port", "0");
    const link = onLoopback((await host.process.seen("invitation")).url);
    const first = await startBox(data, "--join", link);
    const { id } = (await first.remote.until(({ match }) => match?.isJoined)).match;
    await first.process.stop();
    await host.remote.command({ type: "give-up" });
    await host.remote.command({ type: "rematch" });

    const second = await startBox(data);
    await second.remote.until(({ match }) => match.id !== id && match.isJoined);
    await Promise.all([second.process.stop(), host.process.stop()]);
    expect(casilla(["export", id, "--data", data]).stdout).toMatch(/^result .*1/m);
    await expect(connect(link)).rejects.toThrow(/cannot be reached: it is not running, or the link is mistyped\.$/);
  },
);

it(
  "shows the host's clock on a joined box, which no wrong link cuts off, until the match is deleted",
  { tags: ["long"] },
  async () => {
    const host = await startBox(scratchDirectory(), "damas clock=300", "--seats", "guest,human");
    const link = onLoopback((await host.process.seen("invitation")).url);
    await host.remote.until(({ match }) => match?.clock.deadline === null);
    const guest = await startBox(scratchDirectory(), "--join", link);
    const { id } = (await guest.remote.until(({ match }) => match?.clock?.deadline)).match;
    const [atHost, atGuest] = await Promise.all([host, guest].map(({ url }) => remoteFor(url)));

    await expect(atHost.ask({ type: "join", url: link })).rejects.toThrow(/own invitation/);
    await expect(atGuest.ask({ type: "join", url: `${link}x` })).rejects.toThrow(/has ended, or never was/);
    await guest.remote.command({ type: "move", move: "37-32", ply: 0 });
    await host.remote.until(({ match }) => match.moves.length === 1);
    expect(guest.shown()).toMatchObject({ id, isJoined: true });

    await atHost.ask({ type: "delete", what: { match: host.shown().id } });
    await guest.remote.until(({ notices }) => notices.some(({ code }) => code === "no-invitation"));
    expect((await fetch(link)).status).toBe(404);
  },
);
