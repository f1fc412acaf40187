import type { records as english } from "../en/records.js";

export const records: typeof english = {};
