import type { opponent as english } from "../en/opponent.js";

export const opponent: typeof english = {};
