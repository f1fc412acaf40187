import { messagesOf } from "../../../words/message.js";
import type { Sentences } from "../../../words/sentences.js";

const en = {
  "pdn-open-variation": () => "A variation is opened with ( and never closed.",
  "pdn-open-comment": () => "A comment is opened with { and never closed.",
  "pdn-bad-tag": ({ tag }: { tag: string }) => `The tag ${tag} cannot be read.`,
  "pdn-late-setup": () => "A new position is set up in the middle of the game.",
  "pdn-too-many-tags": ({ limit }: { limit: number }) => `The game has more than the limit of ${limit} tags.`,
  "pdn-other-game-type": ({ type }: { type: string }) =>
    `GameType ${type} is not played here; Casilla has 20 (international) and 21 (english).`,
  "pdn-rules-guessed": () => "The game has no GameType, so its rules were guessed; --rules names them.",
} satisfies Sentences;

const es: typeof en = {
  "pdn-open-variation": () => "Una variante se abre con ( y nunca se cierra.",
  "pdn-open-comment": () => "Un comentario se abre con { y nunca se cierra.",
  "pdn-bad-tag": ({ tag }) => `No se puede leer la etiqueta ${tag}.`,
  "pdn-late-setup": () => "Se coloca una posición nueva en mitad de la partida.",
  "pdn-too-many-tags": ({ limit }) => `La partida supera el límite de ${limit} etiquetas.`,
  "pdn-other-game-type": ({ type }) =>
    `Aquí no se juega al GameType ${type}; Casilla tiene el 20 (international) y el 21 (english).`,
  "pdn-rules-guessed": () =>
    "La partida no tiene GameType, así que sus reglas se han supuesto; se indican con --rules.",
};

export const pdnSentences = { en, es };
export const pdnMessage = messagesOf(en, "damas");
