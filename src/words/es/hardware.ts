import type { hardware as english } from "../en/hardware.js";

export const hardware: typeof english = {};
