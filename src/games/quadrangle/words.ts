import { translated } from "../../kit/parts/words.js";
import { COMMON_WORDS } from "../../words/game-names.js";

const { en, es } = COMMON_WORDS;

export const words = translated(
  {
    aim: "Be first to hold a rectangle’s four corners.",
    rules: [
      "Two play, with eight pieces each, placing one at a time on any free square.",
      "You win as soon as four of your pieces are the corners of a rectangle or a square, of any size.",
      "A full board with no rectangle is a draw.",
    ],
    decided: [en.tilted],
    wins: { any: "{winner} holds the four corners of a rectangle." },
  },
  {
    es: {
      aim: "Ocupa antes que nadie las esquinas de un rectángulo.",
      rules: [
        "Juegan dos, con ocho piezas cada uno, que colocan de una en una en cualquier casilla libre.",
        "Ganas en cuanto cuatro piezas tuyas son las esquinas de un rectángulo o un cuadrado, del tamaño que sea.",
        "Un tablero lleno sin rectángulo es tablas.",
      ],
      decided: [es.tilted],
      wins: { any: "{winner} ocupa las cuatro esquinas de un rectángulo." },
    },
  },
);
