import type { GameList } from "../kit/game-list.js";
import { en } from "./en/index.js";
import { es } from "./es/index.js";
import { type Language, type Message, fill } from "./message.js";
import type { Sentences } from "./sentences.js";

const CATALOGUES: Readonly<Record<Language, Sentences>> = { en, es };

/** The message in a language. One that the language lacks, as a plug-in's may, stays in English. */
export function say(said: Message, language: Language, games: GameList, leftOut: readonly string[] = []): string {
  if (leftOut.includes(said.code)) return "";
  const [game, code] = said.code.includes(".") ? said.code.split(".") : [null, said.code];
  const sentences = game === null ? CATALOGUES[language] : games.find(game)?.messages?.[language];
  if (!sentences || !Object.hasOwn(sentences, code)) return said.message;
  return fill(sentences[code], said.values, (inner) => say(inner, language, games, leftOut));
}
