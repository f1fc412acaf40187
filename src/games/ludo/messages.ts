import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";

const en = {
  "roll-first": () => "Roll the die first.",
  "move-first": () => "You have rolled already. Now choose a pawn.",
  "in-prison": () => "That pawn needs a one or a six to come out.",
  "already-home": () => "That pawn is home already.",
} satisfies Sentences;

const es: typeof en = {
  "roll-first": () => "Primero tira el dado.",
  "move-first": () => "Ya has tirado. Ahora elige un peón.",
  "in-prison": () => "Ese peón necesita un uno o un seis para salir.",
  "already-home": () => "Ese peón ya ha llegado a la meta.",
};

export const messages = { en, es };
export const said = messagesOf(en, "ludo");
