import { SEAT_COLOURS } from "../../src/lights/colours.js";
import { BOLD, CENTRED, circle, hex, text } from "../../src/print-kit/svg.js";
import { type Language, cardWords } from "../../src/print-kit/words.js";
import { ACCENT, card, fixed, grid, heading, pictured, prose, signal, stack } from "./card.js";
import { ICON_LEGEND, MENU_SIGNALS, PICTURES } from "./legend.js";

const TYPE = 3.5;

const TEXTS = cardWords("menuCard");

/** What all games share and a first game can do without. */
export function menuCard(language: Language): string {
  const seats = SEAT_COLOURS.flatMap((colour, seat) => [
    circle(5 + seat * 14, 5, 5, { fill: hex(colour) }),
    text(5 + seat * 14, 6.6, seat + 1, { "font-size": 4.6, ...BOLD, ...CENTRED, fill: "#000" }),
  ]);
  const content = stack([
    fixed(9, text(0, 7, TEXTS.title[language], { "font-size": 8, ...BOLD, fill: ACCENT })),
    heading(TEXTS.icons[language]),
    grid(
      Object.values(ICON_LEGEND).map((icon) => pictured(icon, language, 12, TYPE)),
      4,
    ),
    prose(TEXTS.booting[language], TYPE),
    heading(TEXTS.pictures[language]),
    grid(
      PICTURES.map((one) => pictured(one, language, 15, TYPE)),
      2,
    ),
    heading(TEXTS.signals[language]),
    grid(
      MENU_SIGNALS.map((name) => signal(name, language, TYPE)),
      2,
    ),
    heading(TEXTS.seats[language]),
    fixed(10, ...seats),
  ]);
  return card(TEXTS.title[language], false, content);
}
