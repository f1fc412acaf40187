import type { rules as english } from "../en/rules.js";

export const rules: typeof english = {
  /** Text from outside, such as a plug-in's or the system's own error. */
  verbatim: ({ text }) => text,
};
