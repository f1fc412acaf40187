import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { serveFakeBox } from "../server/fake-box.js";
import { launch, scratchDirectory } from "../support/processes.js";
import { remoteFor } from "./remote.js";

const DAO_WON = "a1-a3 c2-d2 d4-d3 b3-b4 b2-b3";

async function openBox(data = scratchDirectory()) {
  const box = launch(["play", "--simulate", "--http", "0", "--data", data]);
  const { url } = await box.seen("ready");
  const remote = await remoteFor(url);
  const wins = async () =>
    Object.fromEntries((await remote.ask({ type: "players" })).map(({ name, games }) => [name, games[0].wins]));
  return { box, data, url, remote, wins };
}

test(
  "a new name reaches the open match, New game, a rematch and a second try, also after a restart",
  { tags: ["long"] },
  async () => {
    const { box, data, remote, wins } = await openBox();
    await remote.start("dao", { names: ["Ana", "Bea"], moves: DAO_WON });
    const { id } = remote.view.match;
    await remote.ask({ type: "rename", from: "Ana", to: "Marisol" });
    await remote.until(({ match }) => match.names[0] === "Marisol");
    expect((await remote.ask({ type: "last-choice", game: "dao" })).names).toEqual(["Marisol", "Bea"]);
    await remote.command({ type: "rematch" });
    await remote.play(DAO_WON);
    await expect.poll(wins).toEqual({ Marisol: 1, Bea: 1 });

    await remote.command({ type: "resume", id, again: { keep: 4, add: [], seats: ["human", "human"] } });
    await remote.command({ type: "move", move: "b2-b3", ply: 4 });
    await remote.until(({ match }) => match.outcome && match.names[0] === "Marisol");
    await remote.ask({ type: "rename", from: "Bea", to: "Beatriz" });
    expect(await wins()).toEqual({ Marisol: 1, Beatriz: 1 });
    box.child.kill();
    await once(box.child, "exit");

    const later = await openBox(data);
    expect((await later.remote.ask({ type: "last-choice", game: "dao" })).names).toEqual(["Beatriz", "Marisol"]);
    await later.remote.start("dao", { names: ["Ana", "Beatriz"], moves: DAO_WON });
    await expect.poll(later.wins).toEqual({ Marisol: 1, Beatriz: 1, Ana: 1 });
  },
);

test("a device that is not paired is sent no name: not in the view, an event or what the box says", async () => {
  const { url, remote } = await openBox();
  const watcher = new WebSocket(`${url}socket`, { headers: { "x-forwarded-for": "192.0.2.7" } });
  onTestFinished(() => watcher.terminate());
  let heard = "";
  watcher.on("message", (data) => (heard += data));
  const hears = async (words) => {
    while (!words.test(heard)) await once(watcher, "message");
  };
  await hears(/"role":"watcher"/);
  watcher.send(JSON.stringify({ id: 1, request: { type: "listen" } }));
  await hears(/"type":"answer"/);
  await remote.start("dao", { names: ["Marisol", "Beatriz"], moves: DAO_WON });
  for (const words of [/"type":"start"/, /Amber wins/, /"outcome":\{"winner":0[^}]*\}[^]*"lights"/]) await hears(words);
  expect(heard).not.toMatch(/Marisol|Beatriz/);
  expect(remote.view.match.names).toEqual(["Marisol", "Beatriz"]);
});

test.each([
  { forwarded: "for=192.0.2.7" },
  { "x-forwarded-for": "127.0.0.1" },
  { "x-forwarded-proto": "https" },
  { "x-real-ip": "192.0.2.7" },
  { via: "1.1 proxy" },
  { "cf-connecting-ip": "192.0.2.7" },
  { host: "games.example.org" },
  { host: "games.example.org:8" },
])("a request with %j has been forwarded, and is not the owner's", async (headers) => {
  const { connect, fetchRaw } = await serveFakeBox({ page: { hosts: ["games.example.org"] } });
  expect((await connect({ headers })).first.role).toBe("watcher");
  expect((await fetchRaw("/export", { method: "POST", headers })).status).toBe(403);
});

test("the box's own machine is the owner under any of its names", async () => {
  const { connect, server } = await serveFakeBox({ page: { hosts: ["games.example.org"] } });
  for (const name of ["localhost", "games.example.org"]) {
    const headers = { host: `${name}:${new URL(server.url).port}` };
    expect((await connect({ headers })).first.role).toBe("player");
  }
});
