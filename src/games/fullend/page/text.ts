import type { Language } from "../../../words/message.js";

const en = {
  count: (count: number): string => `The lid, with ${count} piece${count === 1 ? "" : "s"} in it`,
  lid: "Fullend’s lid.",
  keys: "Keys: arrows move the piece, Q and E turn it, Shift makes fine steps, S tips it, Enter places it.",
  turnLeft: "Turn left",
  turnRight: "Turn right",
  standUp: "Stand up",
  layFlat: "Lay flat",
  findRoom: "Find room",
  toHint: "Go to the hint",
  place: "Place",
  countReal: "Count a real piece",
  fits: "It fits.",
  overlaps: "It does not fit.",
  at: (x: number, y: number, angle: number): string => `${x} mm across, ${y} mm up, ${angle}°`,
  poses: ["flat", "standing"] as readonly [string, string],
  fitting: "Drag the piece to where it fits, turn it by its knob or stand it up, and place it.",
  keeping: (count: number): string =>
    `The lights count ${count} in the lid. Put in a piece and tap the button; give up when there is no room.`,
};

const es: typeof en = {
  count: (count) => `La tapa, con ${count} pieza${count === 1 ? "" : "s"} dentro`,
  lid: "La tapa de Fullend.",
  keys: "Teclas: las flechas mueven la pieza, Q y E la giran, Mayús afina el paso, S la levanta o la tumba, Intro la coloca.",
  turnLeft: "Girar a la izquierda",
  turnRight: "Girar a la derecha",
  standUp: "De pie",
  layFlat: "Tumbar",
  findRoom: "Buscar sitio",
  toHint: "Ir a la pista",
  place: "Colocar",
  countReal: "Contar una pieza real",
  fits: "Cabe.",
  overlaps: "No cabe.",
  at: (x, y, angle) => `${x} mm a la derecha, ${y} mm arriba, ${angle}°`,
  poses: ["tumbada", "de pie"],
  fitting: "Arrastra la pieza hasta donde quepa, gírala por el pomo o ponla de pie, y colócala.",
  keeping: (count) =>
    `Las luces cuentan ${count} en la tapa. Pon una pieza y toca el botón; ríndete cuando no haya sitio.`,
};

export const FULLEND_TEXT: Readonly<Record<Language, typeof en>> = { en, es };
