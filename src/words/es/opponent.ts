import type { opponent as english } from "../en/opponent.js";

export const opponent: typeof english = {
  "bad-move-in-line": ({ ply, why }) => `Jugada ${ply}: ${why}`,
  "no-move-after-end": () => "No hay jugada que hacer: la partida ha terminado.",
  "no-move-at-roll": () => "No hay jugada que elegir: hay que tirar el dado.",
  "no-move-no-result": ({ game }) => `El juego ${game} tiene una posición sin jugadas y sin resultado.`,
  "no-such-level": ({ level, levels }) => `No existe el nivel ${level}; los niveles son ${levels.join(", ")}.`,
  "no-perft": ({ game }) => `${game} no tiene perft: una pieza puede ir a cualquier sitio.`,
  "table-damaged": ({ file }) => `La tabla ${file} falta o está dañada: instala Casilla de nuevo.`,
  "opponent-closed": () => "El rival se ha cerrado.",
  "worker-stopped": ({ cause }) => `El hilo del rival se ha detenido: ${cause}`,
  "plugin-stopped-computer": ({ file, name, why }) =>
    `El ordenador no puede jugar al complemento ${file} (${name}): ${why.replace(/\.$/, "")}.`,
  "plugin-hung": ({ seconds }) => `no ha respondido en ${seconds} segundos`,
};
