import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { CASILLA, CasillaProcess } from "../../bench/casilla-process.js";

/** A directory that goes when the test ends. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "casilla-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** A process that is stopped when the test ends. */
export function launch(args, executable = CASILLA) {
  const running = new CasillaProcess(args, executable);
  onTestFinished(async () => void (await running.stop()));
  return running;
}

export async function freePort() {
  const spare = createServer();
  await once(spare.listen(0, "127.0.0.1"), "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  return port;
}

/** With no bridge a box is never `ready`, and so never names its port. This one is given a free port. */
export async function launchWithPage(args) {
  const port = await freePort();
  const box = launch([...args, "--http", `${port}`]);
  const url = `http://127.0.0.1:${port}/`;
  await vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 10 });
  return { box, url };
}

export function casilla(args, input = "") {
  return spawnSync(process.execPath, [CASILLA, ...args], { input, encoding: "utf8", timeout: 120_000 });
}
