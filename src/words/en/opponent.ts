import type { Sentences } from "../sentences.js";

export const opponent = {} satisfies Sentences;
