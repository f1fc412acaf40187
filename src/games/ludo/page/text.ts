import type { Language } from "../../../words/message.js";
import { LUDO_HOME_COLUMN, LUDO_LAST, LUDO_PRISON } from "../track.js";

function englishPlace(count: number): string {
  if (count === LUDO_PRISON) return "in prison";
  if (count === LUDO_LAST) return "home";
  return `${LUDO_LAST - count} from home${count >= LUDO_HOME_COLUMN ? ", in the home column" : ""}`;
}

function spanishPlace(count: number): string {
  if (count === LUDO_PRISON) return "en la cárcel";
  if (count === LUDO_LAST) return "en la meta";
  return `a ${LUDO_LAST - count} de la meta${count >= LUDO_HOME_COLUMN ? ", en el pasillo" : ""}`;
}

const en = {
  pawns: "Pawns",
  help: "Tap a pawn, the square that it would reach, or its number under the board.",
  place: englishPlace,
  pawn: (pawn: number, count: number, target: number | null): string =>
    `Pawn ${pawn}, ${englishPlace(count)}${target === null ? "" : `; would be ${englishPlace(target)}`}`,
  home: (count: number): string => `${count} home`,
  choosing: (roll: number): string => `A ${roll}. Choose a pawn here, or lift one of the bright ones on the box.`,
  choosingAsGuest: (roll: number): string => `A ${roll}. Choose a pawn.`,
};

const es: typeof en = {
  pawns: "Peones",
  help: "Toca un peón, la casilla a la que llegaría, o su número bajo el tablero.",
  place: spanishPlace,
  pawn: (pawn, count, target) =>
    `Peón ${pawn}, ${spanishPlace(count)}${target === null ? "" : `; quedaría ${spanishPlace(target)}`}`,
  home: (count) => `${count} en la meta`,
  choosing: (roll) => `Un ${roll}. Elige un peón aquí, o levanta en la caja uno de los que brillan.`,
  choosingAsGuest: (roll) => `Un ${roll}. Elige un peón.`,
};

export const LUDO_TEXT: Readonly<Record<Language, typeof en>> = { en, es };
