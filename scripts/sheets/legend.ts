import { type ButtonSetting, HOLD_MS, LONG_HOLD_MS, type MenuAction, type View } from "../../src/core/view.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import type { ICONS } from "../../src/lights/pictures.js";
import type { SignalName } from "../../src/lights/signals.js";
import type { Pictured } from "../../src/print-kit/game-print.js";
import { cardWords, type Words } from "../../src/print-kit/words.js";
import { message } from "../../src/words/message.js";
import { boxView, matchView, menuView } from "./sample-view.js";

const SIGNAL_WORDS = cardWords("signals");
const PRESS_WORDS = cardWords("presses");
const ICON_WORDS = cardWords("icons");
const PICTURE_WORDS = cardWords("pictures");

/** Every signal of the lights' table: how it looks, for the manual, and what it means, for the cards too. */
export const SIGNAL_LEGEND: Readonly<Record<SignalName, { readonly look: string; readonly meaning: Words }>> = {
  owner: { look: "Dim, in a seat's colour", meaning: SIGNAL_WORDS.owner },
  king: { look: "Dim and pale", meaning: SIGNAL_WORDS.king },
  turn: { look: "Bright, in a seat's colour", meaning: SIGNAL_WORDS.turn },
  hurry: { look: "The same, ticking each second", meaning: SIGNAL_WORDS.hurry },
  touched: { look: "Soft white", meaning: SIGNAL_WORDS.touched },
  take: { look: "White, blinking fast", meaning: SIGNAL_WORDS.take },
  put: { look: "A slow pulse in the owner's colour", meaning: SIGNAL_WORDS.put },
  forbidden: { look: "Red, in double blinks", meaning: SIGNAL_WORDS.forbidden },
  reason: { look: "Pale blue, in the same blinks", meaning: SIGNAL_WORDS.reason },
  doomed: { look: "Red, dying away", meaning: SIGNAL_WORDS.doomed },
  line: { look: "Half bright", meaning: SIGNAL_WORDS.line },
  crest: { look: "A pale light that travels", meaning: SIGNAL_WORDS.crest },
  crown: { look: "A sparkle", meaning: SIGNAL_WORDS.crown },
  question: { look: "Colour and white in turn", meaning: SIGNAL_WORDS.question },
  hint: { look: "Bright white", meaning: SIGNAL_WORDS.hint },
  wins: { look: "Bright green", meaning: SIGNAL_WORDS.wins },
  draws: { look: "Pale blue, less bright", meaning: SIGNAL_WORDS.draws },
  loses: { look: "Dim red", meaning: SIGNAL_WORDS.loses },
  oneWink: { look: "Yellow, one wink", meaning: SIGNAL_WORDS.oneWink },
  twoWinks: { look: "Cyan, two winks", meaning: SIGNAL_WORDS.twoWinks },
  threeWinks: { look: "Coral, three winks", meaning: SIGNAL_WORDS.threeWinks },
  fourWinks: { look: "Purple, four winks", meaning: SIGNAL_WORDS.fourWinks },
  fault: { look: "Dim violet", meaning: SIGNAL_WORDS.fault },
};

/** The signals that a first game needs, which are on the lid card. */
export const FIRST_SIGNALS: readonly SignalName[] = ["turn", "take", "put", "forbidden", "reason", "question", "hint"];
/** The others that most games share, which are on the menu card. The rest are on their games' cards. */
export const MENU_SIGNALS: readonly SignalName[] = [
  "owner",
  "touched",
  "line",
  "crest",
  "wins",
  "draws",
  "loses",
  "fault",
];

const since = 0;
/** A game with plain pieces for two, to show what all games share. */
const [SAMPLE] = BUILT_IN_GAMES.ids.filter((id) => {
  const game = BUILT_IN_GAMES.openGame(id);
  return game.size === 4 && game.tray === null && !game.isChance(game.start);
});
const pressed = boxView("basic", { pressedSince: since });

export const PRESSES: readonly (Pictured & { readonly name: Words })[] = [
  {
    name: PRESS_WORDS.tap,
    view: pressed,
    at: 0,
    meaning: PRESS_WORDS.tapMeaning,
  },
  {
    name: PRESS_WORDS.hold,
    view: pressed,
    at: HOLD_MS,
    meaning: PRESS_WORDS.holdMeaning,
  },
  {
    name: PRESS_WORDS.longHold,
    view: pressed,
    at: LONG_HOLD_MS,
    meaning: PRESS_WORDS.longHoldMeaning,
  },
];

function action(name: MenuAction, meaning: Words): Pictured {
  return { view: menuView({ step: "action", action: name, since }), meaning };
}

function setting(name: ButtonSetting, meaning: Words): Pictured {
  return { view: menuView({ step: "setting", name, value: "", changing: false, since }), meaning };
}

export function exerciseView(game: string, step: number, stage: "trying" | "solved" = "trying"): View {
  return boxView("basic", {
    training: { kind: "lesson", game, stage, since, step, steps: step, winIn: null, task: null, praise: null },
  });
}

export const ICON_LEGEND: Readonly<Record<keyof typeof ICONS, Pictured>> = {
  continue: { view: menuView({ step: "action", action: "continue", since }), meaning: ICON_WORDS.continue },
  "take-back": {
    view: menuView({ step: "action", action: "take-back", since }),
    meaning: ICON_WORDS.takeBack,
  },
  "give-up": { view: menuView({ step: "action", action: "give-up", since }), meaning: ICON_WORDS.giveUp },
  rename: {
    view: menuView({ step: "action", action: "rename", since }),
    meaning: ICON_WORDS.rename,
  },
  more: {
    view: menuView({ step: "more", game: SAMPLE, since }),
    meaning: ICON_WORDS.more,
  },
  "offer-draw": action("offer-draw", ICON_WORDS.offerDraw),
  who: { view: menuView({ step: "who", game: SAMPLE, since }), meaning: ICON_WORDS.who },
  leave: action("leave", ICON_WORDS.leave),
  "coach-on": action("coach-on", ICON_WORDS.coachOn),
  "coach-off": action("coach-off", ICON_WORDS.coachOff),
  skip: action("skip", ICON_WORDS.skip),
  rules: action("rules", ICON_WORDS.rules),
  "last-move": action("last-move", ICON_WORDS.lastMove),
  settings: action("settings", ICON_WORDS.settings),
  volume: setting("volume", ICON_WORDS.volume),
  language: setting("language", ICON_WORDS.language),
  speed: setting("speed", ICON_WORDS.speed),
  "shut-down": setting("shut-down", ICON_WORDS.shutDown),
  address: setting("address", ICON_WORDS.address),
  hotspot: setting("hotspot", ICON_WORDS.hotspot),
  lesson: { view: menuView({ step: "lesson", game: SAMPLE, since }), meaning: ICON_WORDS.lesson },
  puzzle: { view: menuView({ step: "puzzle", game: SAMPLE, since }), meaning: ICON_WORDS.puzzle },
  right: {
    view: exerciseView(SAMPLE, 1, "solved"),
    at: 0,
    meaning: ICON_WORDS.right,
  },
  pairing: {
    view: boxView("basic", { pairing: { since } }),
    at: 0,
    meaning: ICON_WORDS.pairing,
  },
  trouble: {
    view: boxView("basic", { notices: [{ source: "disk", ...message("disk-full"), since }] }),
    at: 0,
    meaning: ICON_WORDS.trouble,
  },
  unplugged: {
    view: boxView("basic", { link: { problem: "unplugged", ...message("looking-for-bridge") } }),
    meaning: ICON_WORDS.unplugged,
  },
};

/** What the menu shows between a game's emblem and its start. */
export const STARTING: readonly Pictured[] = [
  {
    view: menuView({ step: "seats", game: SAMPLE, seats: ["human", "medium"], since }),
    meaning: PICTURE_WORDS.seats,
  },
  {
    view: menuView({ step: "seats", game: SAMPLE, seats: ["human", "human"], lessonOn: "d4", since }),
    at: 220,
    meaning: PICTURE_WORDS.lessonOffer,
  },
];

export const PICTURES: readonly Pictured[] = [
  {
    view: menuView({
      step: "option",
      game: SAMPLE,
      name: "clock",
      value: "60",
      optionIndex: 1,
      valueIndex: 2,
      valueCount: 4,
      since,
    }),
    meaning: PICTURE_WORDS.option,
  },
  {
    view: matchView(SAMPLE, { match: { seats: ["easy", "human"], thinking: true } }),
    at: 0,
    meaning: PICTURE_WORDS.thinking,
  },
  {
    view: exerciseView(SAMPLE, 23),
    at: 0,
    meaning: PICTURE_WORDS.number,
  },
  {
    view: matchView(SAMPLE, { match: { outcome: { winner: 0, reason: "gave-up" }, turn: null } }),
    meaning: PICTURE_WORDS.win,
  },
  {
    view: matchView(SAMPLE, { match: { outcome: { winner: null, reason: "repetition" }, turn: null } }),
    meaning: PICTURE_WORDS.draw,
  },
];
