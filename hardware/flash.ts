import { spawn } from "node:child_process";
import { message, MessageError } from "../src/words/message.js";
import type { BindingInterface } from "./bridge/binding.js";
import { likelyBridges } from "./bridge/ports.js";
import { cannotOpen } from "./bridge/troubles.js";
import { FIRMWARE_IMAGE } from "./firmware-image.js";

const BOOTLOADERS = [
  { baudRate: 115_200, name: "Uno, or Nano with the new bootloader" },
  { baudRate: 57_600, name: "Nano with the old bootloader" },
] as const;
/** avrdude's own ten would take most of a minute at the wrong speed. */
const SYNC_ATTEMPTS = 3;
/** Many Nano copies have an ATmega328PB, which runs the same program. avrdude 7 and 8 spell its signature differently. */
const SIGNATURE_OF_328PB = /1e ?95 ?16/i;
const NO_ANSWER = /not in sync|not responding/i;

/** The one board that could be the bridge. Where there are several it never guesses, since flashing erases. */
export async function findBoard(ports: BindingInterface): Promise<string> {
  const paths = likelyBridges(await ports.list()).map(({ path }) => path);
  if (paths.length === 1) return paths[0];
  if (paths.length > 1) throw new MessageError(message("flash-several", { paths }));
  throw new MessageError(message("flash-no-board"));
}

/** avrdude ignores the lock of a running box, and the two would garble each other. */
async function checkPortIsFree(ports: BindingInterface, path: string): Promise<void> {
  const port = await ports.open({ path, baudRate: BOOTLOADERS[0].baudRate }).catch((error: Error) => {
    throw new MessageError(cannotOpen(path, error) ?? message("flash-no-port", { path }));
  });
  await port.close();
}

/** Gives null on success, and otherwise all that avrdude said. */
function runAvrdude(
  path: string,
  baudRate: number,
  chip: string,
  show: (text: string) => void,
): Promise<string | null> {
  const target = ["-p", chip, "-c", "arduino", "-P", path, "-b", String(baudRate)];
  const avrdude = spawn(
    "avrdude",
    [...target, "-x", `attempts=${SYNC_ATTEMPTS}`, "-D", "-U", `flash:w:${FIRMWARE_IMAGE}:i`],
    { stdio: ["ignore", "ignore", "pipe"] },
  );
  let said = "";
  avrdude.stderr.setEncoding("utf8").on("data", (text: string) => {
    said += text;
    show(text);
  });
  return new Promise((settle, fail) => {
    avrdude.on("error", (error: NodeJS.ErrnoException) => {
      fail(
        new MessageError(
          error.code === "ENOENT" ? message("flash-no-avrdude") : message("flash-cannot-run", { cause: error.message }),
        ),
      );
    });
    avrdude.on("close", (status) => settle(status === 0 ? null : said));
  });
}

function firstComplaint(said: string): string {
  const lines = said.trim().split("\n");
  return (lines.find((line) => /error|mismatch|unable|cannot/i.test(line)) ?? lines[0]).trim();
}

/** Writes and verifies the firmware. `show` gets the progress, avrdude's own bars included. */
export async function flash(ports: BindingInterface, path: string, show: (text: string) => void): Promise<void> {
  await checkPortIsFree(ports, path);
  for (const { baudRate, name } of BOOTLOADERS) {
    show(`Trying ${path} at ${baudRate} baud (${name}).\n`);
    let complaint = await runAvrdude(path, baudRate, "atmega328p", show);
    if (complaint !== null && SIGNATURE_OF_328PB.test(complaint)) {
      show("The chip is an ATmega328PB. Trying again as that.\n");
      complaint = await runAvrdude(path, baudRate, "atmega328pb", show);
    }
    if (complaint === null) return;
    if (/expected signature/i.test(complaint)) {
      throw new MessageError(message("flash-wrong-chip", { path }));
    }
    if (/device signature/i.test(complaint) || !NO_ANSWER.test(complaint)) {
      throw new MessageError(message("flash-failed", { cause: firstComplaint(complaint) }));
    }
  }
  throw new MessageError(message("flash-no-bootloader", { path }));
}
