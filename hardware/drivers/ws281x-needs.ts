import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { type Message, message } from "../../src/words/message.js";
import { bootConfig, type Pi, piGeneration, piModel, readSystemFile } from "./pi.js";

export const SPI_PIN = 10;
const PWM_PINS = [12, 18];
const PCM_PIN = 21;

function spiObstacle(pi: Pi): Message | null {
  try {
    accessSync(join(pi.root, "dev/spidev0.0"), constants.R_OK | constants.W_OK);
    return null;
  } catch (error) {
    return message((error as NodeJS.ErrnoException).code === "ENOENT" ? "leds-spi-off" : "leds-spi-denied");
  }
}

/** Why rpi-ws281x cannot start on this pin of this machine, and what to do; null when nothing is known against it. */
export function ws281xObstacle(pi: Pi, pin: number): Message | null {
  const model = piModel(pi);
  if (model === null) return message("leds-no-pi");
  if (piGeneration(model) === 5) return message("leds-pi-5");
  if (pin === SPI_PIN) return spiObstacle(pi);
  if (!PWM_PINS.includes(pin) && pin !== PCM_PIN) {
    return message("leds-bad-pin", { pins: [SPI_PIN, ...PWM_PINS], last: PCM_PIN });
  }
  return pi.isRoot ? null : message("leds-need-root", { pin: SPI_PIN });
}

/** What would let the driver start but make the LEDs flicker, and what to do. */
export function ws281xHazard(pi: Pi, pin: number): Message | null {
  if (PWM_PINS.includes(pin) && /^snd_bcm2835 /m.test(readSystemFile(pi, "proc/modules") ?? "")) {
    return message("leds-audio-clash", { pin });
  }
  const model = piModel(pi) ?? "";
  // The Zero 2 has the Pi 3's chip.
  const generation = model.includes("Zero 2") ? 3 : piGeneration(model);
  const line = generation === 3 ? "core_freq=250" : generation === 4 ? "core_freq_min=500" : null;
  return pin !== SPI_PIN || line === null || bootConfig(pi).includes(line) ? null : message("leds-spi-clock", { line });
}
