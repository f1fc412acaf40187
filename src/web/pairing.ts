import type { RunningBox } from "../contracts/box.js";
import { message } from "../words/message.js";
import type { Devices } from "./devices.js";
import { LIMITS, Refusal } from "./protocol.js";

/** How long a refusal counts against a device. */
const REFUSAL_MS = 5 * 60_000;

/** Asks at the button for the device at `address`. Gives its key, or rejects with a `Refusal`. */
export type Pair = (address: string | undefined, signal: AbortSignal) => Promise<string>;

/** A request covers the game's lights, so a device that keeps being refused has to wait. */
export function pairingAt(box: RunningBox, devices: Devices): Pair {
  let refusals: readonly { readonly address: string | undefined; readonly at: number }[] = [];
  return async (address, signal) => {
    refusals = refusals.filter(({ at }) => box.now() - at < REFUSAL_MS);
    if (refusals.filter((refusal) => refusal.address === address).length >= LIMITS.pairingRefusals) {
      throw new Refusal("asked-too-often", message("asked-too-often"));
    }
    if (await box.askToPair(signal)) return devices.add();
    refusals = [...refusals, { address, at: box.now() }];
    throw new Refusal("not-paired", message("not-paired"));
  };
}
