import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";

const en = {
  overlaps: () => "That piece would lie on top of another one.",
  "sticks-out": () => "The whole piece must be inside the box.",
  "one-box": () => "Play the whole game in the lid, or all of it on the page.",
  "no-place": () => "Say where the piece goes, and whether it lies flat or stands.",
  "lid-after-place": ({ text, room }: { text: string; room: string }) =>
    `${text} cannot follow a piece with a place; ${room} is legal.`,
  "place-after-lid": ({ text, room }: { text: string; room: string }) =>
    `${text} cannot follow real pieces in the lid, whose places are unknown; ${room} is legal.`,
  "typed-badly": ({ text, room }: { text: string; room: string }) =>
    `${text} is not of the form X,Y,ANGLE,flat or X,Y,ANGLE,standing; ${room} is legal.`,
  "typed-overlapping": ({ text, room }: { text: string; room: string }) =>
    `${text} overlaps another piece; ${room} is legal.`,
  "typed-outside": ({ text, room }: { text: string; room: string }) =>
    `${text} is not wholly inside the box; ${room} is legal.`,
  "not-a-placement": ({ text }: { text: string }) =>
    `${text} is not a move; write X,Y,ANGLE,flat or X,Y,ANGLE,standing.`,
  "bad-size": ({
    name,
    text,
    form,
    example,
    least,
    most,
  }: {
    name: string;
    text: string;
    form: string;
    example: string;
    least: number;
    most: number;
  }) =>
    `${name} cannot be ${text}; it is ${form}, such as ${example}, each side from ${least} to ${most} mm with at most three decimals.`,
} satisfies Sentences;

const es: typeof en = {
  overlaps: () => "Esa pieza quedaría encima de otra.",
  "sticks-out": () => "La pieza tiene que quedar entera dentro de la caja.",
  "one-box": () => "Jugad toda la partida en la tapa, o toda en la página.",
  "no-place": () => "Di dónde va la pieza, y si va tumbada o de pie.",
  "lid-after-place": ({ text, room }) => `${text} no puede ir tras una pieza con posición; ${room} sí vale.`,
  "place-after-lid": ({ text, room }) =>
    `${text} no puede ir tras piezas de verdad en la tapa, cuya posición no se conoce; ${room} sí vale.`,
  "typed-badly": ({ text, room }) =>
    `${text} no tiene la forma X,Y,ÁNGULO,flat o X,Y,ÁNGULO,standing; ${room} sí vale.`,
  "typed-overlapping": ({ text, room }) => `${text} se monta sobre otra pieza; ${room} sí vale.`,
  "typed-outside": ({ text, room }) => `${text} no queda entera dentro de la caja; ${room} sí vale.`,
  "not-a-placement": ({ text }) => `${text} no es una jugada; escribe X,Y,ÁNGULO,flat o X,Y,ÁNGULO,standing.`,
  "bad-size": ({ name, text, form, example, least, most }) =>
    `${name} no puede ser ${text}; es ${form}, como ${example}, con cada lado de ${least} a ${most} mm y tres decimales como mucho.`,
};

export const messages = { en, es };
export const said = messagesOf(en, "fullend");
