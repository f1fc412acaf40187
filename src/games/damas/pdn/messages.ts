import { message, messagesOf } from "../../../words/message.js";
import type { Sentences } from "../../../words/sentences.js";

type List = readonly string[];

const en = {
  "pdn-open-variation": () => "A variation is opened with ( and never closed.",
  "pdn-open-comment": () => "A comment is opened with { and never closed.",
  "pdn-bad-tag": ({ tag }: { tag: string }) => `The tag ${tag} cannot be read.`,
  "pdn-late-setup": () => "A new position is set up in the middle of the game.",
  "pdn-too-many-tags": ({ limit }: { limit: number }) => `The game has more than the limit of ${limit} tags.`,
  "pdn-bad-notes": ({ problem }: { problem: string }) => `The game cannot be kept whole: ${problem}.`,
  "pdn-long-tag": ({ tag, limit }: { tag: string; limit: number }) =>
    `The tag ${tag} is longer than the limit of ${limit} characters.`,
  "pdn-not-played": ({ tag, value, played }: { tag: string; value: string; played: List }) =>
    `${tag} ${value} is not played here; Casilla has ${played.join(", ")}.`,
  "pdn-rules-in-doubt": ({ fitting, flag }: { fitting: List; flag: string }) =>
    `The game has no GameType, and would be legal as ${fitting.join(" or ")}; name its rules${flag}.`,
  "pdn-rules-unnamed": ({ flag }: { flag: string }) =>
    `The game has no GameType, and may be of another variant; name its rules${flag}.`,
  "pdn-foreign-file": ({ like, fitting }: { like: string; fitting: List }) =>
    `The game has no GameType, and the file as a whole is of rules that are not played here${like && `, such as ${like}`}.` +
    (fitting.length > 0 ? ` This game alone would be legal as ${fitting.join(" or ")}.` : ""),
  "fen-two-turns": () => "gives two sides to move",
  "fen-uncrowned": ({ square }: { square: string }) =>
    `The FEN has a man on ${square}, in its crowning row, where it would be a king.`,
} satisfies Sentences;

const es: typeof en = {
  "pdn-open-variation": () => "Una variante se abre con ( y nunca se cierra.",
  "pdn-open-comment": () => "Un comentario se abre con { y nunca se cierra.",
  "pdn-bad-tag": ({ tag }) => `No se puede leer la etiqueta ${tag}.`,
  "pdn-late-setup": () => "Se coloca una posición nueva en mitad de la partida.",
  "pdn-too-many-tags": ({ limit }) => `La partida supera el límite de ${limit} etiquetas.`,
  "pdn-bad-notes": ({ problem }) => `La partida no se puede guardar entera: ${problem}.`,
  "pdn-long-tag": ({ tag, limit }) => `La etiqueta ${tag} supera el límite de ${limit} caracteres.`,
  "pdn-not-played": ({ tag, value, played }) =>
    `Aquí no se juega a ${tag} ${value}; Casilla tiene ${played.join(", ")}.`,
  "pdn-rules-in-doubt": ({ fitting }) =>
    `La partida no tiene GameType, y valdría como ${fitting.join(" o ")}; indica sus reglas.`,
  "pdn-rules-unnamed": () => "La partida no tiene GameType, y puede tener otras reglas.",
  "pdn-foreign-file": ({ like, fitting }) =>
    `La partida no tiene GameType, y el archivo en conjunto sigue reglas que aquí no se juegan${like && `, como ${like}`}.` +
    (fitting.length > 0 ? ` Por sí sola valdría como ${fitting.join(" o ")}.` : ""),
  "fen-two-turns": () => "da el turno a los dos bandos",
  "fen-uncrowned": ({ square }) => `El FEN tiene un peón en ${square}, en su fila de coronación, donde sería dama.`,
};

export const pdnSentences = { en, es };
export const pdnMessage = messagesOf(en, "damas");

export const RULES_FLAG = message("flag", { name: "--rules" });
