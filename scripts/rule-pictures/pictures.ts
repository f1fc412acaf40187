import { darkSquares, SMALL_SQUARES, type Square } from "../../src/contracts/board.js";
import {
  type GameId,
  type KudosuPosition,
  kudosuSquares,
  type Match,
  mix3Scores,
  openGame,
  replayMatch,
  trixGoal,
} from "../../src/index.js";
import { fullendBoard, ludoBoard, type Marks, squaresBoard } from "./boards.js";
import { type Panel, picture } from "./drawing.js";

/** The rules check the moves, so a picture cannot show what they forbid. */
function after(setup: string, moves = ""): Match {
  const match = replayMatch(openGame(setup), moves.split(" ").filter(Boolean));
  if (!match.ok) throw new Error(`${setup}: ${match.error}`);
  return match.value;
}

function panel(caption: string, match: Match, marks?: Marks): Panel {
  return { caption, drawing: squaresBoard(match, marks) };
}

function won(caption: string, match: Match): Panel {
  if (match.outcome === null) throw new Error(`The game of "${caption}" is not over.`);
  return panel(caption, match, { figures: match.game.figures(match.position) });
}

function kudosu(): Panel[] {
  const match = after("kudosu", "Ma1 Zc2 Pb3");
  return [
    panel("Where maple may go", match, { dots: kudosuSquares(match.position as KudosuPosition, "M") }),
    panel("Amber cannot place, and loses", after("kudosu", "Pa3 Rc3 Ma4 Pd1 Zb1 Zc4 Md2 Ra1 Rb4 Pb2")),
  ];
}

function mix3(): Panel[] {
  const match = after("mix3", "c1 a1 a2 b1 c2 d1 d2 b2 b3 a3 c3 d3 a4 b4 c4 d4");
  return ["Amber", "Blue"].flatMap((name, seat) =>
    ["rectangle", "trio", "pincer"].map((kind) => {
      const figures = match.game.figures(match.position).filter((one) => one.kind === kind && one.seat === seat);
      return panel(`${name}'s ${kind}s: ${mix3Scores(figures)[seat]} points`, match, { figures });
    }),
  );
}

function chasm(): Panel[] {
  const placing = after("chasm", "a2 b2");
  const placed = "a2 b2 b1 c1 d3 d4 c4 a3 d3-d2 c1-c2";
  return [
    panel("Where amber may place", placing, { dots: placing.game.legal(placing.position) as Square[] }),
    panel("Amber pushes the line: a2-b2", after("chasm", placed), { move: "a2-b2" }),
    panel("One has fallen: amber is down to three", after("chasm", `${placed} a2-b2`)),
  ];
}

function trix(): Panel[] {
  const start = (caption: string, setup: string): Panel => {
    const match = after(setup);
    return panel(caption, match, { dots: trixGoal(match.game.setup, 0) });
  };
  return [
    start("Corners: amber aims for the dots", "trix"),
    start("Rows: any three of the dots", "trix start=rows"),
    panel("A chain of jumps: a1-c3", after("trix", "b1-b2 c4-b3 b2-b1 d3-c4"), { move: "a1-c3" }),
  ];
}

function quarto(): Panel[] {
  const empty = after("quarto");
  const all = { ...empty, position: { cells: [...SMALL_SQUARES.keys()], inHand: null, turn: 0 } };
  return [
    panel("The pieces: p0 on a1, p1 on b1 … p15", all),
    won("Four triangles win", after("quarto", "p5 a1 p10 c1 p14 b2 p1 a3 p4 c3 p11 d2 p15 d4")),
  ];
}

function damas(): Panel[] {
  const labels = darkSquares(10).map((name, index) => [name, `${index + 1}`] as const);
  return [
    panel("The start, and the squares' numbers", after("damas"), { labels }),
    panel("A man takes two: 38x27x18", after("damas fen=W:W38,44,47:B32,22,9,15"), { move: "38x27x18" }),
    panel("A king takes two: 46x23x1", after("damas fen=W:WK46,44:B32,12,15"), { move: "46x23x1" }),
  ];
}

const FULLEND_GAME = [
  "50,50,20,flat",
  "25,23,30,flat",
  "75,77,30,flat",
  "19,53,90,flat",
  "81,47,90,flat",
  "21,83,90,flat",
  "79,17,90,flat",
  "44,82,105,flat",
  "56,18,105,flat",
  "54,68,15,standing",
  "46,32,15,standing",
  "64,94,0,standing",
  "36,6,0,standing",
  "10,16,120,standing",
  "90,84,120,standing",
  "94.5,18.5,90,standing",
  "5.5,81.5,90,standing",
  "89.2,62.5,0,standing",
  "10.8,37.5,0,standing",
];

const PANELS: Readonly<Record<GameId, () => Panel[]>> = {
  kudosu,
  quadrangle: () => [
    won("Amber wins with a rectangle", after("quadrangle", "a1 b2 c1 d2 a4 b3 c4")),
    won("A tilted one counts too", after("quadrangle", "b1 a1 a2 c2 c4 b3 d3")),
  ],
  mix3,
  chasm,
  trix,
  fullend: () => [
    {
      caption: "Flat, standing, and a place with room",
      drawing: fullendBoard(after("fullend", FULLEND_GAME.slice(0, 13).join(" "))),
    },
    { caption: "No room is left: blue has lost", drawing: fullendBoard(after("fullend", FULLEND_GAME.join(" "))) },
  ],
  quarto,
  dao: () => [
    panel("A piece slides all the way: a1-a3", after("dao"), { move: "a1-a3" }),
    won("A block wins", after("dao", "d4-b4 b3-a3 a1-c1 c2-d2 b4-b3 a4-d4 c1-c2")),
    won("So do the four corners", after("dao", "c3-d3 a4-c4 b2-a2 d1-b1 d3-d1 c4-c3 a2-a4")),
  ],
  ludo: () => [
    { caption: "The start: play runs clockwise", drawing: ludoBoard(after("ludo players=4")) },
    {
      caption: "A 3 lets amber's pawn 1 capture",
      drawing: ludoBoard(
        after("ludo players=4", "r6 m1 r6 m1 r6 m1 r1 m2 r1 m1 r1 m1 r6 m1 r4 m1 r2 m2 r2 m1 r5 m1 r3 m1"),
      ),
    },
  ],
  damas,
};

export function rulePicture(id: GameId): string {
  return picture(PANELS[id]());
}
