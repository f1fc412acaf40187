import type { plugins as english } from "../en/plugins.js";

export const plugins: typeof english = {};
