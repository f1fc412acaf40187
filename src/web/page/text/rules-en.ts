import type { GameId } from "../../../index.js";

export interface GameRules {
  /** The game in a line. */
  readonly gist: string;
  readonly points: readonly string[];
  /** What the printed rules leave open, and how the box settles it. */
  readonly decided: readonly string[];
}

const REPETITION = "A position that comes up a third time, with the same player to move, is a draw.";
const PASSING = "A player with no move passes.";

const games: Readonly<Record<GameId, GameRules>> = {
  kudosu: {
    gist: "Sudoku backwards: leave your rival no square.",
    points: [
      "Two play, each with two pieces of maple, zebrano, padouk and rosewood.",
      "In turn, put a piece on a free square. Its wood must be new to that row, that column and that quarter of the board.",
      "If you cannot place a piece you lose, even when the board is simply full.",
    ],
    decided: [],
  },
  quadrangle: {
    gist: "Be first to hold a rectangle’s four corners.",
    points: [
      "Two play, with eight pieces each, placing one at a time on any free square.",
      "You win as soon as four of your pieces are the corners of a rectangle or a square, of any size.",
      "A full board with no rectangle is a draw.",
    ],
    decided: ["Tilted rectangles count, unless that option is turned off."],
  },
  mix3: {
    gist: "Fill the board; score rectangles, trios and pincers.",
    points: [
      "Two play, placing in turn until the board is full. The higher score wins.",
      "Four of your pieces on the corners of a rectangle: 2 points.",
      "Three of yours side by side in a row, a column or a diagonal: 1 point. Four in line are two trios.",
      "One or two rival pieces caught between two of yours in a row or a column, with no gap: 1 point for each.",
    ],
    decided: ["Tilted rectangles count, unless that option is turned off."],
  },
  chasm: {
    gist: "Push your own pieces over the edge.",
    points: [
      "Two to four play, with four pieces each. First place them in turn, each in a row and a column where you have none yet.",
      "Then move one of your pieces one square along a row or a column. It pushes the whole unbroken line in front of it.",
      "A piece that is pushed over the edge is out. No piece may step off by itself.",
      "Whoever is left with a single piece wins at once, no matter who pushed.",
    ],
    decided: ["Where no free square obeys the placing rule, any free square will do.", REPETITION],
  },
  trix: {
    gist: "Step and hop three pieces to the far side.",
    points: [
      "Two play, with three pieces each. Step to a free neighbouring square, in any of the eight directions.",
      "Or hop over a neighbour of either colour to the free square behind it, and hop on for as long as you like. Nothing is captured.",
      `A move may not end where it began. ${PASSING}`,
      "The first with all three pieces on the far side wins.",
    ],
    decided: [
      "From the corners, each aims for the other’s starting squares. From the rows, any three squares of the far row will do.",
      REPETITION,
    ],
  },
  fullend: {
    gist: "No squares: fit in the last piece.",
    points: [
      "Two play. In turn, put a piece anywhere in the lid, at any angle, lying flat or standing on its small side.",
      "It may touch the others, but not move them.",
      "If there is no room for your piece, you lose.",
    ],
    decided: [
      "Room means a quarter of a millimetre to spare all round. A tighter move is legal while there is room somewhere.",
      "The lid is 100 × 100 mm and a piece 20 × 20 × 10 mm, unless you choose otherwise. The page never runs out of pieces.",
    ],
  },
  quarto: {
    gist: "Four alike in a line, with the piece your rival gives you.",
    points: [
      "The sixteen pieces are large or small, red or blue, square or triangular, dotted or plain. They belong to nobody.",
      "One player gives a piece. The other places it on a free square, and gives one back.",
      "You win by completing a row, a column or a long diagonal of four pieces that are alike in any one way.",
      "A full board with no such line is a draw.",
    ],
    decided: [],
  },
  dao: {
    gist: "Slide into a line, a block or the four corners.",
    points: [
      "Two play, with four pieces each, starting on the diagonals.",
      `Slide one piece along a row or a column until the edge or another piece stops it. ${PASSING}`,
      "You win with a whole row or column, a block of two by two, or the four corners.",
      "The commercial rules add diagonal slides. There, shutting a rival piece in a corner with three of yours loses.",
    ],
    decided: [
      "Under the leaflet’s rules, no move may leave a rival piece with your pieces on every side of it.",
      REPETITION,
    ],
  },
  ludo: {
    gist: "Race four pawns round the track and home.",
    points: [
      "Two to four play. Everyone rolls, and the highest begins.",
      "A 1 or a 6 may bring a pawn out of prison. With all four in prison you have three tries. A 6 earns another roll.",
      "Land on rival pawns and they all go back to prison.",
      "The last square needs the exact count; a pawn that overshoots bounces back. The first with four pawns there wins.",
    ],
    decided: [
      "The track has 52 squares, none of them safe. There are no blockades, and your own pawns may share a square.",
      "The three tries come back whenever all four pawns are in prison.",
    ],
  },
  damas: {
    gist: "Draughts: capture or block every rival piece.",
    points: [
      "Two play on the dark squares. Men move one square diagonally forwards, and capture forwards by jumping.",
      "You must capture if you can, but may choose which capture.",
      "A man that ends its move on the last row becomes a king, which moves any distance, forwards or back.",
      "If you have no move you lose; with the clock on, also if a move takes too long.",
      "Mini has two men each on 4 × 4. International has twenty, backward captures, and the longest capture is compulsory. English has twelve on 8 × 8, and kings that move one square.",
    ],
    decided: [
      "The leaflet’s game has fifteen men each on 10 × 10.",
      "A capture goes on while it can. Victims leave at the end, and none is jumped twice. A king may land on any free square beyond its victim.",
      `${REPETITION} So are 25 moves each by kings alone, with no capture.`,
    ],
  },
};

export const rulesEn = {
  games,
  decided: "Decided by the box, where the printed rules are silent",
  play: (game: string): string => `Play ${game}`,
};
