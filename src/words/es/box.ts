import type { box as english } from "../en/box.js";

export const box: typeof english = {
  sentences: ({ all }) => all.join(" "),
  "no-match": () => "No hay ninguna partida en curso.",
  "no-such-match": ({ id }) => `No hay ninguna partida ${id}.`,
  "cannot-resume": ({ id, why }) => `No se puede continuar la partida ${id}. ${why}`,
  "seats-miscounted": ({ game, seats, given }) => `Esta partida de ${game} tiene ${seats} asientos, no ${given}.`,
  "match-is-over": () => "La partida ha terminado.",
  "roll-first": () => "Primero hay que tirar el dado.",
  "computers-turn": () => "Le toca al ordenador.",
  "touch-by-hand": () => "Los sensores notan qué pieza se toca.",
  "position-changed": () => "La posición ha cambiado desde que elegiste esa jugada.",
  "touched-must-move": ({ moves }) => `Hay que mover la pieza tocada: ${moves.join(", ")}.`,
  "not-that-piece": ({ kind }) => `${kind} no puede ser la pieza de ahí.`,
  "set-up-first": () => "Primero hay que colocar las piezas.",
  "nothing-to-act-on": () => "Ahora no hay dado que tirar ni pieza que contar.",
  "nothing-to-take-back": () => "No hay ninguna jugada que deshacer.",
  "not-asking": () => "La caja no está preguntando nada.",
  "could-not-think": ({ why }) => `El ordenador no ha podido pensar: ${why}`,
  passed: () => "No hay jugada. Pasa el turno.",
  crowned: () => "¡Dama! Corónala.",
};
