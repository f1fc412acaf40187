import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { causeOf } from "../records/disk.js";

/** A file, or standard input for `-`. `checkSize` throws for too many bytes, which are then not read. */
export async function readInput(path: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stats = path === "-" ? null : await stat(path);
    checkSize(stats?.size ?? 0);
    if (stats?.isFile()) return await readFile(path);
    // A pipe tells no size, so it is measured as it comes.
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new Error(`Cannot read ${path}: ${causeOf(error)}.`, { cause: error });
  }
  return Buffer.concat(chunks);
}
