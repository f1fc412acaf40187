import type { RecordFormat } from "../../../kit/parts/records.js";
import { DAMAS_RULE_NAMES, type DamasRuleName, damasRulesOf } from "../rules.js";
import { readPdn } from "./read.js";
import { writePdn } from "./write.js";

export default {
  name: "pdn",
  title: "PDN",
  ruleNames: DAMAS_RULE_NAMES,
  read: (text, rules) => readPdn(text, rules as DamasRuleName | null),
  write: writePdn,
  sideOf: ({ setup }, seat) => (damasRulesOf(setup.options).white === seat ? "white" : "black"),
  // Real files now and then write a plain move with the sign of a capture.
  respell: (text) => text.replace("x", "-"),
} satisfies RecordFormat;
