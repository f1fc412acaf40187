import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { replaceFile, syncDirectory } from "./disk.js";

// An empty file marks a box as new, from its first start until its maker has been led through the set-up.

export const firstStartPath = (dataDir: string): string => join(dataDir, "first-start");

export function isNewBox(dataDir: string): boolean {
  return existsSync(firstStartPath(dataDir));
}

export function markNewBox(dataDir: string): Promise<void> {
  return replaceFile(firstStartPath(dataDir), "");
}

export async function unmarkNewBox(dataDir: string): Promise<void> {
  await rm(firstStartPath(dataDir), { force: true });
  await syncDirectory(dataDir);
}
