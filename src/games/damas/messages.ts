import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";

const en = {
  "light-square": () => "Pieces stay on the dark squares.",
  "not-diagonal": () => "Pieces move at a slant, from corner to corner.",
  backwards: () => "Only a king can step backwards.",
  "captures-backwards": () => "Only a king can capture backwards.",
  "too-far": () => "That is too far. Take one step, or jump over the other player's piece.",
  "over-own-piece": () => "You cannot jump over your own piece.",
  "over-two-pieces": () => "You cannot jump over two pieces at once.",
  "must-capture": () => "You can capture, so you must.",
  "keep-jumping": () => "Keep jumping: there is another piece to capture.",
  "capture-most": () => "You must capture as many pieces as you can.",
  "which-capture": () => "There is more than one way to jump there. Say each square on the way.",
  ambiguous: ({ text, moves }: { text: string; moves: readonly string[] }) =>
    `${text} is ambiguous; write ${moves.join(" or ")}.`,
  "bad-clock": ({ most, text }: { most: number; text: string }) =>
    `clock must be whole seconds from 1 to ${most}, not ${text}.`,
} satisfies Sentences;

const es: typeof en = {
  "light-square": () => "Las piezas van siempre por las casillas oscuras.",
  "not-diagonal": () => "Las piezas se mueven en diagonal, de esquina a esquina.",
  backwards: () => "Solo una dama puede ir hacia atrás.",
  "captures-backwards": () => "Solo una dama puede comer hacia atrás.",
  "too-far": () => "Está muy lejos. Da un paso, o salta una pieza del otro jugador.",
  "over-own-piece": () => "No puedes saltar una pieza tuya.",
  "over-two-pieces": () => "No puedes saltar dos piezas a la vez.",
  "must-capture": () => "Si puedes comer, tienes que comer.",
  "keep-jumping": () => "Sigue saltando: puedes comer otra pieza.",
  "capture-most": () => "Tienes que comer todas las piezas que puedas.",
  "which-capture": () => "Se puede saltar hasta ahí por varios caminos. Di cada casilla.",
  ambiguous: ({ text, moves }) => `${text} es ambigua; escribe ${moves.join(" o ")}.`,
  "bad-clock": ({ most, text }) => `clock son segundos enteros de 1 a ${most}, no ${text}.`,
};

export const messages = { en, es };
export const said = messagesOf(en, "damas");
