import { constants } from "node:fs";
import { mkdir, open, realpath } from "node:fs/promises";
import { once } from "node:events";
import { createServer } from "node:net";
import { basename, dirname, join } from "node:path";
import { checksum, codeOf } from "./disk.js";

/** macOS and the BSDs take a `flock` on opening; Node does not name the flag. */
const O_EXLOCK = 0x20;

export type Unlock = () => Promise<void>;

/** The one spelling of a path, even of one that cannot be made yet. */
async function truePath(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await truePath(dirname(path)), basename(path)),
  );
}

async function holdName(dataDir: string): Promise<Unlock> {
  const path = await truePath(dataDir);
  const prefix = process.platform === "win32" ? "\\\\.\\pipe\\" : "\0";
  const server = createServer((visitor) => visitor.destroy()).unref();
  await once(server.listen(`${prefix}casilla-${checksum(path)}-${checksum(dirname(path))}`), "listening");
  return () => new Promise((resolve) => server.close(() => resolve()));
}

async function holdDirectory(dataDir: string): Promise<Unlock> {
  await mkdir(dataDir, { recursive: true });
  const directory = await open(dataDir, constants.O_RDONLY | constants.O_NONBLOCK | O_EXLOCK);
  return () => directory.close();
}

/**
 * Claims a data directory; null if another process has it. The claim lives in the kernel, not in a file:
 * it ends with the process however that ends, names no process id, and needs no writable disk.
 * On Linux it is an abstract socket, which does not reach across network namespaces.
 */
export async function lockData(dataDir: string): Promise<Unlock | null> {
  try {
    return await (["linux", "win32"].includes(process.platform) ? holdName(dataDir) : holdDirectory(dataDir));
  } catch (error) {
    if (["EADDRINUSE", "EAGAIN"].includes(codeOf(error))) return null;
    throw error;
  }
}
