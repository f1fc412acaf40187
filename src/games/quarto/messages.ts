import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";

const en = {
  "give-first": () => "First choose a piece and give it to the other player.",
  "place-first": () => "First place the piece that you were given.",
  "not-the-given-piece": () => "That is not the piece that you were given.",
  "already-played": () => "That piece is already on the board.",
} satisfies Sentences;

const es: typeof en = {
  "give-first": () => "Primero elige una pieza y dásela al otro jugador.",
  "place-first": () => "Primero coloca la pieza que te han dado.",
  "not-the-given-piece": () => "Esa no es la pieza que te han dado.",
  "already-played": () => "Esa pieza ya está en el tablero.",
};

export const messages = { en, es };
export const said = messagesOf(en, "quarto");
