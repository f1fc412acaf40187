import type { en } from "../en/index.js";
import { spelled } from "../es/voice.js";
import type { Overrides } from "../overrides.js";

export const voice: Overrides<typeof en.voice> = {
  computer: "la computadora",
  levels: { medium: "nivel medio", perfect: "nivel perfecto" },
  against: (people, level) => `${people === 1 ? "Tú" : `${spelled(people)} personas`} contra la computadora, ${level}.`,
  namedAgainst: (names, level) => `${names} contra la computadora, ${level}.`,
  computersAlone: "La computadora juega sola.",
  actions: { leave: "Que la computadora juegue por alguien." },
  ownName: "Español de América.",

  centrePiece: (square) => `No siento ninguna pieza en ${square}. Ponla en el centro de la casilla.`,
  stillFelt: (square) => `Sigo sintiendo una pieza en ${square}.`,
  tapIfDone: "Si ya lo hiciste, toca el botón.",
  hasPlayed: (name) => `${name} ya jugó.`,
  takesOver: (colour) => `Ahora la computadora juega por ${colour}.`,
  wasIt: (move) => `¿Jugaste ${move}?`,
  stuckSlot: "El hueco violeta de la bandeja parece trabado. ¿Seguimos sin él?",
  stuck: (square) => `La casilla ${square} parece trabada. ¿Seguimos sin ella?`,
  unplugged: "No siento el tablero. Pide a alguien que revise el cable.",
  standsIn: (name) => `${name} tiene un problema, así que la computadora juega en su lugar.`,
  invitationEnded: "La otra caja terminó la invitación.",

  youWin: ["¡Ganaste!", "Bien jugado. ¡Ganaste!", "¡Esta es tuya!"],
  outOfTime: (name) => `${name} se quedó sin tiempo.`,
  gaveUp: (name) => `${name} se rindió.`,
  repetition: "El tablero estuvo igual tres veces.",
  solved: ["¡Lo resolviste!", "¡Eso es!", "¡Bien visto!"],
};
