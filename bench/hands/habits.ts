/** The habits that the reader's figures are stated for. */
export const COMMON_HABITS = [
  "slide",
  "chatter",
  "ponder",
  "nudge",
  "knock",
  "order",
  "pause",
  "rethink",
  "undo",
  "quick",
] as const;

/**
 * `overlap`: a sliding magnet reaches the next sensor before it leaves the last. `linger`: a slide rests half a second
 * on each square. `early`: the next player lifts a piece before the move has landed. `weak`: an uninvolved piece drops
 * out during a move. `centre`: a shoved line stops between sensors, or its falling piece is taken off long before.
 * `stray`: a piece is first put on a square where it may not stand. `retract`: several moves are taken back in a row.
 */
export const RARE_HABITS = ["overlap", "linger", "early", "weak", "centre", "stray", "retract"] as const;

/** `hold`, which only Chasm can show, is counted apart: a piece is lifted to see its lights, and then shoves a line. */
export type Habit = (typeof COMMON_HABITS)[number] | (typeof RARE_HABITS)[number] | "hold";

/** How often a hand that has the habit shows it, each time that it could. */
export const CHANCES: Readonly<Record<Habit, number>> = {
  slide: 0.7,
  chatter: 0.35,
  ponder: 0.35,
  nudge: 0.35,
  knock: 0.15,
  order: 0.6,
  pause: 0.7,
  rethink: 0.25,
  undo: 0.2,
  quick: 0.55,
  overlap: 0.7,
  linger: 0.5,
  early: 0.3,
  weak: 0.3,
  centre: 0.5,
  stray: 0.2,
  retract: 0.08,
  hold: 0.15,
};

/** The least and the most, in ms. */
export type Span = readonly [number, number];

export const SPANS = {
  air: [100, 500],
  betweenParts: [150, 600],
  betweenMoves: [1300, 5000],
  quickReply: [200, 500],
  bounce: [12, 40],
  toNextSensor: [20, 90],
  onSensor: [40, 250],
  onSensorLingering: [450, 550],
  onBothSensors: [5, 100],
  touchDown: [100, 350],
  pause: [1000, 3000],
  thought: [1000, 8000],
  nudge: [50, 400],
  betweenFalls: [5, 80],
  betweenReturns: [700, 2500],
  secondThought: [300, 3000],
  beforeUndo: [1300, 5000],
  beforeShove: [200, 8000],
  shoveLag: [5, 45],
  shoveTravel: [40, 230],
  shoveSpread: [5, 60],
  centring: [400, 2000],
  longBefore: [2000, 8000],
  crowning: [200, 600],
  inHand: [300, 1500],
  /** Long enough for the box to have shown the last move or its taking back. */
  watching: [3300, 5000],
  /** Likewise, where the box had shown a result. */
  afterResult: [6300, 8000],
} as const satisfies Record<string, Span>;
