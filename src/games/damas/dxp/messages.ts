import { messagesOf } from "../../../words/message.js";
import type { Sentences } from "../../../words/sentences.js";

const en = {
  "dxp-address": ({ text }: { text: string }) => `${text} is not an engine's address, such as dxp://localhost:27531.`,
  "dxp-rules": () => "A DamExchange engine plays only damas rules=international.",
  "dxp-failed": ({ address, why }: { address: string; why: string }) => `The engine at ${address} ${why}.`,
  "dxp-unreachable": ({ cause }: { cause: string }) => `cannot be reached (${cause})`,
  "dxp-closed": () => "is no longer connected",
  "dxp-silent": ({ seconds }: { seconds: number }) => `gave no answer in ${seconds} seconds`,
  "dxp-garbled": ({ text }: { text: string }) => `sent ${text}, which DamExchange does not allow here`,
  "dxp-refused": ({ code }: { code: number }) => `refused the game, with code ${code}`,
  "dxp-illegal": ({ move }: { move: string }) => `played ${move}, which is not legal`,
  "dxp-gave-up": () => "gave up",
  "dxp-ended": () => "will not play on",
} satisfies Sentences;

const es: typeof en = {
  "dxp-address": ({ text }) => `${text} no es la dirección de un motor, como dxp://localhost:27531.`,
  "dxp-rules": () => "Un motor de DamExchange solo juega a damas rules=international.",
  "dxp-failed": ({ address, why }) => `El motor de ${address} ${why}.`,
  "dxp-unreachable": ({ cause }) => `no está accesible (${cause})`,
  "dxp-closed": () => "ya no está conectado",
  "dxp-silent": ({ seconds }) => `no ha respondido en ${seconds} segundos`,
  "dxp-garbled": ({ text }) => `ha enviado ${text}, que DamExchange no permite aquí`,
  "dxp-refused": ({ code }) => `ha rechazado la partida, con el código ${code}`,
  "dxp-illegal": ({ move }) => `ha jugado ${move}, que no es legal`,
  "dxp-gave-up": () => "ha abandonado",
  "dxp-ended": () => "no quiere seguir jugando",
};

export const dxpSentences = { en, es };
export const said = messagesOf(en, "damas");
