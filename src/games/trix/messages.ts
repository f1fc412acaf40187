import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";

const en = {
  "nothing-to-jump": () => "To jump, you need a piece to jump over.",
  "too-far": () => "That is too far. Take one step, or jump over a piece next to you.",
} satisfies Sentences;

const es: typeof en = {
  "nothing-to-jump": () => "Para saltar, tiene que haber una pieza en medio.",
  "too-far": () => "Está muy lejos. Da un paso, o salta una pieza que tengas al lado.",
};

export const messages = { en, es };
export const said = messagesOf(en, "trix");
