import { defineGame } from "../../kit/define-game.js";
import { withReasons } from "../../kit/explain.js";
import { messages } from "./messages.js";
import { quartoReasons } from "./reasons.js";
import { lights } from "./lights.js";
import { quartoRules } from "./rules.js";
import { lesson } from "./lesson.js";
import { words } from "./words.js";

export const quarto = defineGame({
  id: "quarto",
  name: "Quarto",
  ...withReasons(quartoRules, quartoReasons),
  messages,
  emblem: { shape: ".##. #..# #..# .##.", colour: 0xff4050 },
  words,
  lesson,
  lights,
  machine: () => import("../../../machines/games/quarto.js"),
  opponent: () => import("./opponent/index.js"),
  page: () => import("./page/index.js" as string),
});

export {
  type QuartoPosition,
  type QuartoTraits,
  QUARTO_LINES,
  quartoNumber,
  quartoTraits,
  quartoStock,
} from "./rules.js";
