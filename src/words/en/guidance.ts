import type { LinkProblem } from "../../contracts/hardware.js";
import type { MenuAction, Notice } from "../../contracts/view.js";

const CHOOSE = "Tap the button for the next choice, or hold it for yes.";

/** What the lights mean, and what to do next. */
export const guidance = {
  choose: CHOOSE,
  orNameIt: "Or name it here.",
  idle: "No game is on",
  idleNext: "Choose one under New game, or hold the button for the menu.",
  dimmed: "The lights are low because the box is resting; any touch wakes it.",
  pairing: "A new device asks to play",
  pairingNext: "The green key means so. Hold the button to let it in, or tap to refuse.",
  ledTest: "Testing the LEDs",
  ledTestNext: "All turn red, green, blue and white; then one light walks from the first square to the last.",
  button:
    "The button: let go at once for a tap, when the board is all white for a hold, or when it is all blue to go back.",
  links: {
    searching: "Looking for the bridge",
    unplugged: "The bridge is unplugged",
    silent: "The bridge has gone silent",
    reset: "The bridge has restarted",
    noise: "The line to the bridge is noisy",
    "wrong-firmware": "The bridge has the wrong firmware",
    "cannot-open": "The bridge’s port cannot be opened",
  } satisfies Record<LinkProblem, string>,
  linkNext: "The box keeps trying, and the game goes on once it answers.",
  notices: {
    disk: "Trouble with the disk",
    files: "Trouble with a file",
    leds: "Trouble with the LEDs",
    button: "Trouble with the button",
    link: "Trouble on the line",
    opponent: "Trouble with the computer player",
  } satisfies Record<Notice["source"], string>,
  fault: (sensor: string, kind: "stuck" | "chattering", ignored: boolean): string =>
    `The sensor of ${sensor} ${kind === "stuck" ? "seems stuck" : "is chattering"} and glows violet.` +
    (ignored ? " Play goes on without it." : ""),

  menu: (entry: string): string => `Menu: ${entry}`,
  actions: {
    continue: "continue",
    "take-back": "take back",
    "give-up": "give up",
    rename: "rename the last piece",
  } satisfies Record<MenuAction, string>,
  actionNext: `The white picture stands for this entry. ${CHOOSE}`,
  gameNext: "The lights show its emblem. Tap the button for the next game, or hold it to choose.",
  whoPlays: (game: string): string => `${game}: who plays?`,
  seatsNext: (seats: string): string =>
    `Each row is a seat, in colour for a person and white for the computer: ${seats}. Tap for another seating, or hold to start.`,
  more: (game: string): string => `${game}: more choices`,
  moreNext: "Hold the button to choose seat by seat, then the options and the coach; or tap to go on.",
  seatNext: (seat: string, player: string): string => `The bright row is ${seat}’s seat: ${player}. ${CHOOSE}`,
  optionNext: `The top row counts the option, and the bright light is its value. ${CHOOSE}`,

  whichPiece: (square: string): string => `Which piece is on ${square}?`,
  pieceNext: (piece: string): string => `The lights show the ${piece}. ${CHOOSE} Or name it here.`,
  whichMove: (move: string): string => `Was the move ${move}?`,
  takeBackTo: (keep: number): string => (keep === 0 ? "Take back every move?" : `Take back to move ${keep}?`),
  moveNext: `The box cannot tell, and shows one reading in alternating white. ${CHOOSE}`,
  withoutSensor: (sensor: string): string => `Play on without ${sensor}?`,
  sensorNext: "Its sensor seems stuck and blinks violet. Hold the button to play on without it.",

  blind: "The board cannot be seen",
  settingUp: "Set up the pieces",
  wrong: "The board needs putting right",
  notAllowed: "That is not allowed",
  forbidden: (squares: string): string => `Red blinks on ${squares}: no piece may go there.`,
  take: (squares: string): string => `Take the pieces that blink white: ${squares}.`,
  put: (squares: string): string => `Put a piece on each pulsing light: ${squares}.`,
  andOthers: (count: number): string => `and ${count} more`,

  turn: (name: string): string => `${name} to play`,
  thinking: "The computer is thinking",
  thinkingNext: "A light circles until it has chosen.",
  reply: (move: string): string => `The computer plays ${move}`,
  replyGives: (piece: string): string => `The computer gives the ${piece}`,
  replyNext: "Make the move for it: take what blinks white, and put the piece on the pulsing light.",
  replyFromTray: "Take it from the tray, where its slot blinks white.",
  replyUnaided: "The box makes the move itself.",
  hint: (move: string): string => `The hint, in steady white, is ${move}.`,
  marks: "The coach marks moves that win ▲ in green, that draw = in pale blue and that lose ▼ in red.",
  pending: (move: string): string => `The box reads ${move}, and accepts it once the pieces are at rest.`,
  lifted: (square: string): string =>
    `The lights show where the piece from ${square} may go. Put it back to think again.`,
  liftedToPush: (square: string): string =>
    `The lights run along each line that ${square} can push, and red marks a piece that would fall.`,
  inAir: (square: string): string => `The piece from ${square} is in the air. Put it back to go on.`,
  touched: "The piece that was touched must move.",
  placing: "Place a piece on any bright square.",
  placingHeld: (piece: string): string => `Place the ${piece} on any bright square.`,
  placingFromTray: "Take a bright piece from the tray; the board then lights the squares open to it.",
  pushing: "Push one of your bright pieces one square.",
  moving: "The bright pieces can move. Lift one to see where.",
  capturing: "A capture is compulsory: the bright pieces can make one, and red marks their victims.",
  mustCapture: "A capture is compulsory.",
  onPage: "This game is played on the page: drag a marked piece, or tap it and then its square.",
  naming: "Which piece? The lit squares are open to {piece}.",
  byButtons: "Choose a move from the buttons on this page.",
  giving: "Give the other player a piece, by lifting it from the tray.",
  givingNamed: (piece: string): string => `Give a piece. The lights draw the ${piece}. ${CHOOSE} Or name one here.`,
  rollOff: "Everyone rolls, and the highest begins. Roll here, or tap the button.",
  rollOffWon: (name: string): string => `${name} begins`,
  rollOffNext: "The highest roll takes the first seat, and plays amber.",
  rolling: "Roll the die here, or tap the button. The lights show its pips.",
  computerRolls: "The box rolls for the computer.",

  won: "The lights trace the win in the winner’s colour.",
  counted: (scores: string): string => `The lights count out every rectangle, trio and pincer: ${scores}.`,
  drawn: "The lights share the board out.",
  overNext: "Tap the button for a rematch.",
};
