import type { Sentences } from "../sentences.js";

export const plugins = {} satisfies Sentences;
