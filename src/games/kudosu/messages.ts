import { messagesOf } from "../../words/message.js";
import type { Sentences } from "../../words/sentences.js";
import type { Wood } from "./rules.js";

const WOOD_EN = { M: "maple", Z: "zebrano", P: "padouk", R: "rosewood" };
const WOOD_ES = { M: "arce", Z: "zebrano", P: "padouk", R: "palosanto" };

const en = {
  "same-quadrant": ({ wood }: { wood: Wood }) => `This corner of the board already has a ${WOOD_EN[wood]} piece.`,
  "same-row": ({ wood }: { wood: Wood }) => `This row already has a ${WOOD_EN[wood]} piece.`,
  "same-column": ({ wood }: { wood: Wood }) => `This column already has a ${WOOD_EN[wood]} piece.`,
  "none-left": ({ wood }: { wood: Wood }) => `You have no ${WOOD_EN[wood]} pieces left.`,
  "no-wood-fits": () => "None of your woods fits there. Each is already in that row, column or corner.",
} satisfies Sentences;

const es: typeof en = {
  "same-quadrant": ({ wood }) => `Esta esquina del tablero ya tiene una pieza de ${WOOD_ES[wood]}.`,
  "same-row": ({ wood }) => `Esta fila ya tiene una pieza de ${WOOD_ES[wood]}.`,
  "same-column": ({ wood }) => `Esta columna ya tiene una pieza de ${WOOD_ES[wood]}.`,
  "none-left": ({ wood }) => `No te quedan piezas de ${WOOD_ES[wood]}.`,
  "no-wood-fits": () => "Ahí no cabe ninguna de tus maderas. Todas están ya en esa fila, columna o esquina.",
};

export const messages = { en, es };
export const said = messagesOf(en, "kudosu");
