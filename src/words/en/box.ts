import type { Sentences } from "../sentences.js";

export const box = {} satisfies Sentences;
