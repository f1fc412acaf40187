/**
 * How much each thing counts against a reading; the cheapest reading leads. Only comparisons matter: a
 * comment names the one that fixes its number.
 */
export const COST = {
  // What was done.
  move: 1,
  /** Nothing, so that it beats a piece merely held. */
  give: 0,
  /** Above a move, so that a legal reply wins where both fit. */
  revision: 1.75,
  /** A revision that has no square in common with the move: more than its take-back and a move. */
  replacement: 4.5,
  /** For each move. Below `missing`, or a placed piece could never be taken back. */
  takeBack: 3,
  /** One more placed piece, taken away in its turn. So cheap that placing two again beats having picked them up. */
  furtherRemoval: 1.5,
  /** A move that left too little on the sensors to be sure of. Above `missing`: a lift is likelier. */
  doubt: 5,

  // How it was done.
  /** For any pauses and long carries, together. */
  slow: 1,
  /** Refunded for each flicker that a move accounts for: enough to break a tie, too little to be worth inventing. */
  flicker: 0.25,
  /** For each square that should have shown something and did not, or cannot. */
  unseen: 2,
  /** A piece from a slot that was emptied before the last move, as against since. */
  staleSlot: 2,
  /** Giving the later of two pieces that are out of the tray: that one is rather the next give, picked early. */
  laterPick: 1,
  /** Put down well before it was picked up, or picked up a whole turn too early or too late. */
  backwards: 6,
  /** Taking back or moving a placed piece that left in the same instant as another: they were knocked off. */
  knocked: 6,
  /** For each rest between the pieces of a push. Separate moves must win where they fit, but not a doubtful one. */
  haltingPush: 2.25,
  /** The same for a rest as long as a whole turn. */
  brokenPush: 5,
  /** A reply so prompt that it is rather a part of the move before. */
  hasty: 8,
  /** A carry so brief that the piece that left is rather not the one that landed. */
  brief: 7,
  /** Landing before leaving a square too far off for one magnet to hold both. Enough to lose to a nudge. */
  twoHands: 1.5,
  /** A move begun in the instant after the last one landed, by what is rather the same piece. */
  dragged: 9,
  /** A move begun well before the last one has landed. */
  eager: 3,
  /** The same piece again, after the box has passed: enough to lose to a revision, not to a take-back. */
  again: 1.75,
  /** A placing while the last piece is away: that is the same piece, moved. */
  twinPiece: 8,
  /** For each other piece that is in the air when a move is completed. */
  besideMissing: 2,
  /** The same for one that has long been gone: people put it back before they play on. */
  besideGone: 7,
  besideExtra: 6,

  // Changes that came to nothing.
  nudge: 2,
  pickUp: 3.5,
  /** No more than a move, or reading a slide as several moves would pay. */
  touch: 1,
  putDown: 6,

  // What is still unexplained.
  missing: 4,
  /** Pieces leave the board by accident far more often than they arrive on it. */
  extra: 12,
  /** A move under way, whatever its size: above a finished take-back, below a move and a missing piece. */
  begun: 4.5,
  /** Added to a move under way each time that the box tires of waiting for it and announces another reading. */
  stalled: 3,
  held: 0.5,
  /** A piece that lies in the tray and is in play too. */
  surplus: 4,

  /** Refunded when the box has shown a give or a removal, since people go by what it shows. */
  shown: 2,
} as const;

/** Readings this close cannot be told apart when the board is whole… */
export const TIE = 0.125;
/** …nor this close while a piece is in the air, since its return will decide. */
export const TIE_WHILE_LIFTED = 1.5;
/** A reading this close to the leader, with a move under way, is worth waiting for. */
export const CLOSE = 8;
/** A reading this far behind is dropped. Above `missing + extra`, which is what the one before a move lags by. */
export const HOPELESS = 20;
