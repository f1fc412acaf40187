import { setFlagsFromString } from "node:v8";

/**
 * For a process that runs the box or moves a large file. A young generation that V8 has grown holds memory for good
 * and takes long to collect, and garbage must not pile up in a Pi's memory.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=20");
}
