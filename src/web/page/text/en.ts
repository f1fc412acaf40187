import type { Player } from "../../../contracts/opponent.js";
import {
  LUDO_HOME_COLUMN,
  LUDO_LAST,
  LUDO_PRISON,
  type Outcome,
  type Piece,
  quartoNumber,
  quartoTraits,
  type Seat,
} from "../../../index.js";
import type { Refusal } from "../../protocol.js";
import { guidanceEn } from "./guidance-en.js";
import { rulesEn } from "./rules-en.js";

const SEATS = ["Amber", "Blue", "Pink", "Teal"];
const WOODS: Readonly<Record<string, string>> = { M: "maple", Z: "zebrano", P: "padouk", R: "rosewood" };

const OPTION_NAMES = {
  players: "Players",
  tilted: "Tilted rectangles",
  start: "Start",
  rules: "Rules",
  box: "Box, in mm",
  piece: "Piece, in mm",
  fen: "Starting position (FEN)",
  clock: "Seconds for a move",
  touch: "Touch and move",
  coach: "Coach",
};
const OPTION_VALUES = {
  true: "yes",
  false: "no",
  on: "on",
  off: "off",
  corners: "corners",
  rows: "rows",
  leaflet: "leaflet",
  commercial: "commercial",
  mini: "mini",
  international: "international",
  english: "English",
};
export type OptionNames = typeof OPTION_NAMES;
export type OptionValues = typeof OPTION_VALUES;

/** Looks a word up where there is a translation, and otherwise leaves it, as with `60x60`. */
export function wordFor(words: Readonly<Record<string, string>>, key: string): string {
  return Object.hasOwn(words, key) ? words[key] : key;
}

function kindOf(kind: string): string {
  if (kind.startsWith("m")) return `pawn ${kind.slice(1)}`;
  if (!kind.startsWith("p")) return wordFor(WOODS, kind);
  const { large, red, triangular, dotted } = quartoTraits(quartoNumber(kind));
  return `${large ? "large" : "small"} ${red ? "red" : "blue"} ${triangular ? "triangle" : "square"}${dotted ? " with a dot" : ""}`;
}

function place(count: number): string {
  if (count === LUDO_PRISON) return "in prison";
  if (count === LUDO_LAST) return "home";
  return `${LUDO_LAST - count} from home${count >= LUDO_HOME_COLUMN ? ", in the home column" : ""}`;
}

const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** The page's English. Its type is what every other language must fill. */
export const en = {
  code: "en",
  language: "English",
  guidance: guidanceEn,
  rules: rulesEn,
  screens: { play: "Play", new: "New game", history: "History", rules: "Rules", wiring: "Wiring" },
  navigation: "Sections",
  loading: "Loading…",
  close: "Close",
  cancel: "Cancel",
  computer: "Computer",
  seat: (seat: Seat): string => SEATS[seat],
  players: { human: "Person", random: "Random", easy: "Easy", medium: "Medium", perfect: "Perfect" } satisfies Record<
    Player,
    string
  >,
  player(player: Player): string {
    return player === "human" ? this.players.human : `${this.computer}, ${this.players[player].toLowerCase()}`;
  },
  values: { win: "wins", draw: "draws", loss: "loses" },
  piece({ seat, kind }: Piece): string {
    const what = kind === null ? "piece" : kindOf(kind);
    return seat === null ? what : `${SEATS[seat]}’s ${what}`;
  },
  options: {
    name: (name: string): string => wordFor(OPTION_NAMES, name),
    value: (value: string): string => wordFor(OPTION_VALUES, value),
    phrase(name: string, value: string): string {
      if (name === "players") return `${value} players`;
      return name === "fen" ? "from a set position" : `${this.name(name)}: ${this.value(value)}`;
    },
  },
  /** A sentence that the box wrote, which is always in English. */
  fromBox: (sentence: string): string => sentence,
  refusal: ({ message }: Refusal): string => message,
  link: {
    connecting: "Connecting to the box…",
    lost: "The box is out of reach. The page keeps trying.",
    watching: "This device is only watching.",
    pair: "Ask to play",
    confirm: "Now hold the button on the box until its lights have filled, and let go.",
    playersOnly: "This part opens once the device is paired.",
  },
  board: {
    label: "Board",
    tray: "Tray",
    rack: "Pieces off the board",
    slot: (slot: number): string => `Slot ${slot}`,
    empty: "empty",
    lifted: "lifted",
    button: "The box’s button: tap it, or hold it down",
    theBox: "The box",
    pickFirst: "Take a piece from the tray first.",
    cues: {
      movable: "can be played",
      target: "legal here",
      last: "last move",
      take: "take this piece",
      put: "put one here",
      forbidden: "not allowed",
      suggested: "suggested",
      asked: "the box asks about this one",
    },
    help: "Drag a piece, or tap it and then its square. Keys: arrows, Enter, Escape to put back, Delete to take off.",
  },
  match: {
    moves: "Moves",
    noMoves: "No moves yet.",
    played: (name: string, move: string): string => `${name}: ${move}`,
    pass: "pass",
    seats: "Players",
    toMove: "to move",
    winner: "winner",
    points: (count: number): string => counted(count, "point"),
    pieces: (count: number): string => counted(count, "piece"),
    home: (count: number): string => `${count} home`,
    clock: "Time left for this move",
    hint: "Hint",
    takeBack: "Take back",
    giveUp: "Give up",
    reallyGiveUp: "Yes, give up",
    rematch: "Rematch",
    review: "Review",
    coach: "Coach marks every move",
    setUp: "Set up the pieces",
    putRight: "Put the board right",
    makeReply: "Make the computer’s move",
    alwaysReply: "Make the computer’s moves for me",
    putAside: "Take it off the board",
    next: "Next choice",
    yes: "Yes",
    whichCapture: "Which capture?",
    namePiece: "Name a piece",
    whichPiece: "Which piece",
    comingPiece: "The one to be played",
    onSquare: (square: string): string => `The one on ${square}`,
    lesson: (number: number, played: string, better: string): string =>
      `Move ${number}, ${played}, lost the game; ${better} would have held.`,
    wins: (name: string): string => `${name} wins`,
    draw: "A draw",
    noWinner: "No winner",
    unfinished: "Unfinished",
    reasons: {
      rules: "",
      repetition: "The same position came up a third time.",
      kings: "Kings alone made 25 moves each with no capture.",
      clock: "The other side ran out of time.",
      "gave-up": "The game was given up.",
    } satisfies Record<Outcome["reason"], string>,
  },
  ludo: {
    roll: "Roll the die",
    pawns: "Pawns",
    place,
    die: (roll: number): string => `The die shows ${roll}`,
    pawn: (pawn: number, count: number, target: number | null): string =>
      `Pawn ${pawn}, ${place(count)}${target === null ? "" : `; would be ${place(target)}`}`,
    move: (move: string): string => `${move.startsWith("r") ? "rolls" : "pawn"} ${move.slice(1)}`,
  },
  fullend: {
    count: (count: number): string => `The lid, with ${counted(count, "piece")} in it`,
    keys: "Fullend’s lid. Arrow keys move the piece, Q and E turn it, Shift makes fine steps, S tips it, Enter places it.",
    turnLeft: "Turn left",
    turnRight: "Turn right",
    standUp: "Stand up",
    layFlat: "Lay flat",
    findRoom: "Find room",
    toHint: "Go to the hint",
    place: "Place",
    countReal: "Count a real piece",
    fits: "It fits.",
    overlaps: "It does not fit.",
    at: (x: number, y: number, angle: number): string => `${x} mm across, ${y} mm up, ${angle}°`,
    poses: ["flat", "standing"] as readonly [string, string],
    real: "a real piece",
  },
  newGame: {
    game: "Game",
    seats: "Who plays",
    player: (seat: string): string => `${seat} is played by`,
    name: (seat: string): string => `${seat}’s name`,
    start: (game: string): string => `Start ${game}`,
  },
  history: {
    none: "No game has been played yet.",
    moves: (count: number): string => counted(count, "move"),
    range: (first: number, last: number, total: number): string => `${first} to ${last} of ${total}`,
    newer: "Newer",
    older: "Older",
    resume: "Resume",
    records: "Records",
    exportText: "Export as text",
    exportPdn: "Export Damas as PDN",
    nothingToExport: "There is nothing to export in that format.",
    importFile: "Import a file",
    importRules: "Rules for PDN games that name none",
    usualRules: "the usual",
    importing: "Importing…",
    imported: (done: number, failed: number): string =>
      `${counted(done, "game")} imported${failed > 0 ? `, ${failed} refused` : ""}.`,
    failure: (game: number, ply: number | undefined): string => `Game ${game}${ply ? `, move ${ply}` : ""}:`,
    andMore: (count: number): string => `… and ${count} more.`,
  },
  review: {
    steps: { first: "Start", previous: "Previous move", next: "Next move", last: "End" },
    slider: "Move",
    start: "The starting position.",
    thinking: "The coach is looking at the game…",
    unproven: "The coach has no proof about this move.",
    keeps: {
      win: "It keeps the win.",
      draw: "It holds the draw.",
      loss: "The game was lost already, against best play.",
    },
    leadsTo: { win: "It wins by force.", draw: "With best play it draws.", loss: "It loses against best play." },
    spoils: { draw: "It lets the win slip to a draw.", loss: "It loses a game that was not lost." },
    better: (move: string): string => `Better was ${move}.`,
    mistake: "a mistake",
  },
  wiring: {
    sensors: "Sensors",
    occupied: "piece",
    free: "free",
    button: "Button",
    down: "down",
    up: "up",
    ledTest: "Test the LEDs",
    stopLedTest: "Stop the test",
    link: "Link to the bridge",
    health: {
      connected: "Connected",
      path: "Port",
      firmware: "Firmware",
      reports: "Reports",
      badMessages: "Bad messages",
      missedReports: "Missed reports",
      reconnects: "Reconnects",
      frameMs: "LED frame, ms",
    },
    settings: "Settings",
    settingsNote: "To change one, edit the settings file in the box’s data directory and restart the box.",
  },
};

export type Text = typeof en;
