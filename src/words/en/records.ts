import type { Sentences } from "../sentences.js";

export const records = {} satisfies Sentences;
