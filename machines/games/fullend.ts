import { playRequest } from "../requests.js";
import { computerSeats } from "../seating.js";
import { type GameContext, everyGame, gameKit, over, whenOver } from "./kit.js";

/** A real piece, put in the lid where the box cannot see it. */
const LID = "lid";

const countPiece = {
  type: "request",
  params: ({ context }: { context: GameContext }) => playRequest(context.situation.match, LID),
} as const;

/** The first move decides whether the match is played on the page or with real pieces. */
export const fullendMachine = gameKit
  .extend({
    guards: {
      inTheLid: ({ context }) => context.situation.match.lastMove === LID,
      mayBeginInTheLid: ({ context: { situation } }) =>
        situation.match.ply === 0 && computerSeats(situation.seating).length === 0,
    },
  })
  .createMachine({
    ...everyGame,
    id: "fullend",
    states: {
      routing: { always: [whenOver, { guard: "inTheLid", target: "keeping" }, { target: "placing" }] },
      placing: {
        on: {
          tap: { guard: "mayBeginInTheLid", actions: countPiece },
          act: { guard: "mayBeginInTheLid", actions: countPiece },
        },
      },
      keeping: { on: { tap: { actions: countPiece }, act: { actions: countPiece } } },
      over,
    },
  });

export default fullendMachine;
