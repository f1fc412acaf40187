import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";

const en = {
  "no-diagonals": () => "Slide up, down or sideways, never at a slant.",
  "not-in-line": () => "A piece slides in one straight line.",
  "no-jumping": () => "You cannot jump over a piece.",
  "slide-to-the-end": () => "Keep sliding until the piece can go no further.",
  "shuts-in": () => "You cannot trap the other player's piece.",
} satisfies Sentences;

const es: typeof en = {
  "no-diagonals": () => "Desliza hacia arriba, hacia abajo o de lado, nunca en diagonal.",
  "not-in-line": () => "La pieza se desliza en línea recta.",
  "no-jumping": () => "No puedes saltar por encima de una pieza.",
  "slide-to-the-end": () => "Sigue deslizando hasta que la pieza no pueda avanzar más.",
  "shuts-in": () => "No puedes encerrar una pieza del otro jugador.",
};

export const messages = { en, es };
export const said = messagesOf(en, "dao");
