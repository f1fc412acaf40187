import type { box as english } from "../en/box.js";

export const box: typeof english = {};
