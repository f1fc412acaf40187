import type { Language } from "../../src/words/message.js";

export { type Language, LANGUAGES } from "../../src/words/message.js";
export type Words = Readonly<Record<Language, string>>;

export function words(en: string, es: string): Words {
  return { en, es };
}
