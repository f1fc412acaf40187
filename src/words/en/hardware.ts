import type { Sentences } from "../sentences.js";

export const hardware = {} satisfies Sentences;
