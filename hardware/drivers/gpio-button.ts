import { message, MessageError } from "../../src/words/message.js";
import { gpioBase, type Pi, requireOptional } from "./pi.js";

/** Longer than a push button bounces, and far shorter than the quickest tap. */
const DEBOUNCE_MS = 10;

/** What is used of onoff. Its own types are absent wherever npm could not compile it. */
interface Gpio {
  readSync(): 0 | 1;
  watch(callback: (error: Error | null | undefined, level: 0 | 1) => void): void;
  setEdge(edge: "both"): void;
  unexport(): void;
}
interface Onoff {
  readonly Gpio: new (line: number, direction: "in", edge: "both", options: { debounceTimeout: number }) => Gpio;
}

function exportPin(pi: Pi, pin: number): Gpio {
  const base = gpioBase(pi);
  if (base === null) throw new MessageError(message("button-no-pins", { pin }));
  const { Gpio } = requireOptional(pi, "onoff") as Onoff;
  let gpio: Gpio | undefined;
  try {
    gpio = new Gpio(base + pin, "in", "both", { debounceTimeout: DEBOUNCE_MS });
    // On a pin that an earlier try has exported, onoff keeps quiet about an edge that it may not set.
    gpio.setEdge("both");
    return gpio;
  } catch (cause) {
    gpio?.unexport();
    const { code, message: text } = cause as NodeJS.ErrnoException;
    const isDenied = code === "EACCES" || code === "EPERM";
    throw new MessageError(message(isDenied ? "button-denied" : "button-failed", { pin, cause: text }), { cause });
  }
}

/** Whether the pin is low now: pressed, or lacking the pull-up that onoff cannot set. Throws as `openGpioButton`. */
export function isGpioButtonDown(pi: Pi, pin: number): boolean {
  const gpio = exportPin(pi, pin);
  try {
    return gpio.readSync() === 0;
  } finally {
    gpio.unexport();
  }
}

/** Watches a button between a Pi pin and ground, and returns the way to free the pin. An error says what to do. */
export function openGpioButton(pi: Pi, pin: number, onChange: (pressed: boolean) => void): () => void {
  const gpio = exportPin(pi, pin);
  let pressed = false;
  gpio.watch((error, level) => {
    // onoff also calls after a glitch that changed nothing.
    if (error || pressed === (level === 0)) return;
    pressed = !pressed;
    onChange(pressed);
  });
  return () => {
    // onoff leaves its debounce timer running, and that would throw on reading the closed pin.
    gpio.readSync = (): 1 => 1;
    gpio.unexport();
  };
}
