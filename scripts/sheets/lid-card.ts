import { GAME_IDS, GAME_NAMES, openGame } from "../../src/built-in.js";
import type { Piece } from "../../src/kit/game.js";
import { SEAT_COLOURS } from "../../src/lights/colours.js";
import type { SignalName } from "../../src/lights/signals.js";
import { PRINTS } from "../game-print.js";
import { boardPicture, signalStrip } from "./leds.js";
import { ICON_LEGEND, PICTURES, PRESSES, SIGNAL_LEGEND } from "./legend.js";
import { menuOptions } from "./menu-options.js";
import { menuView } from "./sample-view.js";
import { BOLD, CENTRED, LINE_HEIGHT, circle, hex, moved, paragraph, rect, svgFile, tag, text, wrap } from "./svg.js";
import { type Language, words } from "./words.js";

const INK = "#2a211a";
const RULE = "#a06a2c";
const TYPE = 2.9;

const TEXTS = {
  title: words("Casilla: lid card", "Casilla: tarjeta de la tapa"),
  lead: words(
    "Tap to find a game. Hold to choose it. Hold again to start.",
    "Toca para buscar un juego. Mantén para elegirlo. Mantén otra vez para empezar.",
  ),
  button: words("The button acts when you let go", "El botón actúa al soltarlo"),
  icons: words("Menu and messages", "Menú y avisos"),
  signals: words("One light (time runs to the right)", "Una luz (el tiempo corre a la derecha)"),
  pictures: words("The whole board", "Todo el tablero"),
  tray: words("The tray", "La bandeja"),
  options: words("Options", "Opciones"),
  coach: words(
    "The last option of every game is the coach: no, yes.",
    "La última opción de cada juego es el entrenador: no, sí.",
  ),
  seats: words("Seats, in turn order", "Puestos, por turno"),
  booting: words(
    "One dim white light that walks: the box is starting.",
    "Una luz blanca tenue que camina: la caja arranca.",
  ),
};

function heading(x: number, y: number, width: number, title: string): string {
  return text(x, y, title, { "font-size": 3.6, ...BOLD }) + rect(x, y + 1.2, width, 0.3, { fill: RULE });
}

function emblems(): string[] {
  return GAME_IDS.flatMap((game, n) => {
    const x = 13 + n * 27.9;
    const name = text(x + 10, 45, GAME_NAMES[game], { "font-size": 3.6, ...BOLD, ...CENTRED });
    return [boardPicture(x, 20.5, 20, menuView({ step: "game", game, since: 0 })), name];
  });
}

function buttonColumn(language: Language): string[] {
  const presses = PRESSES.flatMap(({ name, view, at, meaning }, n) => [
    boardPicture(0, 4 + n * 13.5, 11.5, view, at),
    text(14, 7.3 + n * 13.5, name[language], { "font-size": 3.1, ...BOLD }),
    paragraph(14, 11 + n * 13.5, meaning[language], 50, TYPE),
  ]);
  const icons = Object.values(ICON_LEGEND).flatMap(({ view, at, meaning }, n) => {
    const [x, y] = [(n % 2) * 32, 54 + (n >> 1) * 13.5];
    return [boardPicture(x, y, 11.5, view, at), beside(x + 13, y + 5.75, meaning[language], 19)];
  });
  return [
    heading(0, 0, 64, TEXTS.button[language]),
    ...presses,
    heading(0, 50, 64, TEXTS.icons[language]),
    ...icons,
    paragraph(0, 110, TEXTS.booting[language], 66, 2.6),
    heading(0, 119, 64, TEXTS.seats[language]),
    ...SEAT_COLOURS.flatMap((colour, seat) => [
      circle(5.5 + seat * 17.5, 128.5, 4.5, { fill: hex(colour) }),
      text(5.5 + seat * 17.5, 130, seat + 1, { "font-size": 4.2, ...BOLD, ...CENTRED, fill: "#000" }),
    ]),
  ];
}

/** Text centred on the height of the picture to its left. */
function beside(x: number, middle: number, meaning: string, width: number): string {
  const lines = wrap(meaning, width, TYPE).length;
  return paragraph(x, middle + TYPE * 0.35 - ((lines - 1) * TYPE * LINE_HEIGHT) / 2, meaning, width, TYPE);
}

function signalColumn(language: Language): string[] {
  const rows = Object.entries(SIGNAL_LEGEND).flatMap(([signal, { meaning }], n) => [
    signalStrip(0, 4 + n * 6.2, 18, 5, signal as SignalName),
    beside(20.5, 6.5 + n * 6.2, meaning[language], 48),
  ]);
  return [heading(0, 0, 67, TEXTS.signals[language]), ...rows];
}

function pictureColumn(language: Language): string[] {
  const rows = PICTURES.flatMap(({ view, at, meaning }, n) => [
    boardPicture(0, 4 + n * 15.9, 13, view, at),
    beside(15, 10.5 + n * 15.9, meaning[language], 52),
  ]);
  return [heading(0, 0, 66, TEXTS.pictures[language]), ...rows];
}

/** The slots as they lie, with 0 at the bottom left. */
function trayMap(y: number, game: string, draw: (piece: Piece) => string): string {
  const slots = (openGame(game).tray ?? []).map((piece, slot) =>
    moved(
      7.75 + (slot % 4) * 15.5,
      6 + (3 - (slot >> 2)) * 9,
      rect(-7.4, -4.2, 14.8, 8.4, { rx: 1, fill: "#f6eee2" }),
      text(-6.7, -1.6, slot, { "font-size": 2.3, fill: "#6b5a48" }),
      draw(piece),
    ),
  );
  return moved(0, y, text(0, 0.6, GAME_NAMES[game], { "font-size": 3.1, ...BOLD }), ...slots);
}

function trayColumn(language: Language): string[] {
  const size = 2.6;
  let y = 95;
  const options = [...menuOptions(language), ["", TEXTS.coach[language]]].map(([game, values]) => {
    const top = y;
    const indent = game === "" ? 0 : 15.5;
    y += wrap(values, 63 - indent, size).length * size * LINE_HEIGHT + 0.45;
    return text(0, top, game, { "font-size": size, ...BOLD }) + paragraph(indent, top, values, 63 - indent, size);
  });
  return [
    heading(0, 0, 62, TEXTS.tray[language]),
    ...[...PRINTS]
      .filter(([, print]) => print.trayPiece)
      .map(([game, print], n) => trayMap(5.2 + 41.2 * n, game, (piece) => print.trayPiece?.(piece, language) ?? "")),
    heading(0, 90, 62, TEXTS.options[language]),
    ...options,
  ];
}

/** A4, landscape. Every picture on it is painted by the lights themselves. */
export function lidCard(language: Language): string {
  const top = 54;
  return svgFile({ title: TEXTS.title[language], width: 297, height: 210, unit: "mm" }, [
    rect(0, 0, 297, 210, { fill: "#fff" }),
    tag(
      "g",
      { fill: INK },
      text(10, 15.5, "Casilla", { "font-size": 8, ...BOLD, fill: RULE }),
      text(42, 15.5, TEXTS.lead[language], { "font-size": 4.2 }),
      ...emblems(),
      moved(10, top, ...buttonColumn(language)),
      moved(80, top, ...signalColumn(language)),
      moved(153, top, ...pictureColumn(language)),
      moved(225, top, ...trayColumn(language)),
    ),
  ]);
}
