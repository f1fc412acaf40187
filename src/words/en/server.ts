import type { Sentences } from "../sentences.js";

export const server = {} satisfies Sentences;
