import { execFileSync } from "node:child_process";
import { onTestFinished } from "vitest";
import { openTerminal } from "../../hardware/emulator/terminal.js";

/** A bootloader on a pseudo-terminal. It speaks STK500 as Optiboot does, and only at one speed. */
export async function bootloader(baudRate: number, signature = [0x1e, 0x95, 0x0f]) {
  const memory = Buffer.alloc(32768, 0xff);
  const ARGUMENTS: Record<number, number> = { 0x41: 1, 0x42: 20, 0x45: 5, 0x55: 2, 0x56: 4, 0x64: 3, 0x74: 3 };
  let pending = Buffer.alloc(0);
  let address = 0;
  let inTune = false;
  const terminal = await openTerminal((bytes) => {
    inTune ||= Number(execFileSync("stty", ["-F", terminal.path, "speed"])) === baudRate;
    // At the wrong speed, a board's answer is rubbish.
    if (!inTune) return terminal.write(Uint8Array.of(0, 0));
    pending = Buffer.concat([pending, bytes]);
    while (pending.length > (ARGUMENTS[pending[0]] ?? 0) + 1) {
      const [command] = pending;
      const size = command === 0x64 || command === 0x74 ? pending.readUInt16BE(1) : 0;
      const length = 2 + (ARGUMENTS[command] ?? 0) + (command === 0x64 ? size : 0);
      if (pending.length < length) return;
      if (command === 0x55) address = 2 * pending.readUInt16LE(1);
      if (command === 0x64) pending.copy(memory, address, 4, 4 + size);
      const answers = { 0x41: [4], 0x56: [0], 0x74: memory.subarray(address, address + size), 0x75: signature };
      terminal.write(Uint8Array.of(0x14, ...(answers[command] ?? []), 0x10));
      pending = pending.subarray(length);
    }
  });
  onTestFinished(() => terminal.close());
  return { path: terminal.path, memory };
}
