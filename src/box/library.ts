import type { EmulatedBox, EmulatedBoxOptions } from "../contracts/emulated-box.js";

/** Resolves once the box can feel its switches. Its parts load only now, so that the rules alone stay light. */
export async function startBox(options: EmulatedBoxOptions = {}): Promise<EmulatedBox> {
  return (await import("./emulated.js")).startEmulatedBox(options);
}
