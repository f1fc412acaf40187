import type { Sentences } from "../sentences.js";

export const rules = {
  /** Text from outside, such as a plug-in's or the system's own error. */
  verbatim: ({ text }: { text: string }) => text,
} satisfies Sentences;
