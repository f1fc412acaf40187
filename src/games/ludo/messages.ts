import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";

type PawnOn = { pawn: number; square: number };

const en = {
  "roll-first": () => "Roll the die first.",
  "move-first": () => "You have rolled already. Now choose a pawn.",
  "in-prison": () => "That pawn needs a one or a six to come out.",
  "already-home": () => "That pawn is home already.",

  "try-again": () => "Try again.",
  "nothing-moves": () => "No pawn can move.",
  "pawn-out": ({ pawn, square }: PawnOn) => `Pawn ${pawn} comes out, to ${square}.`,
  "pawn-to": ({ pawn, square }: PawnOn) => `Pawn ${pawn} to ${square}.`,
  "pawn-bounces": ({ pawn, square }: PawnOn) => `Too far! Pawn ${pawn} bounces back to ${square}.`,
  "pawn-home": ({ pawn }: PawnOn) => `Pawn ${pawn} is home!`,
  "back-to-prison": () => "Caught! That pawn goes back to prison.",
  "extra-roll": () => "Roll again.",
} satisfies Sentences;

const es: typeof en = {
  "roll-first": () => "Primero tira el dado.",
  "move-first": () => "Ya has tirado. Ahora elige un peón.",
  "in-prison": () => "Ese peón necesita un uno o un seis para salir.",
  "already-home": () => "Ese peón ya ha llegado a la meta.",

  "try-again": () => "Prueba otra vez.",
  "nothing-moves": () => "Ningún peón puede moverse.",
  "pawn-out": ({ pawn, square }) => `Sale el peón ${pawn}, a la ${square}.`,
  "pawn-to": ({ pawn, square }) => `Peón ${pawn} a la ${square}.`,
  "pawn-bounces": ({ pawn, square }) => `¡Te has pasado! El peón ${pawn} rebota a la ${square}.`,
  "pawn-home": ({ pawn }) => `¡El peón ${pawn} llega a la meta!`,
  "back-to-prison": () => "¡Comido! Ese peón vuelve a la cárcel.",
  "extra-roll": () => "Tira otra vez.",
};

export const messages = { en, es };
export const said = messagesOf(en, "ludo");
