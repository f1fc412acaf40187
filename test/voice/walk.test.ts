import { expect, it } from "vitest";
import { matchOf } from "../../machines/line.js";
import { PROFILE_SENSORS } from "../../src/core/board.js";
import { pick, seededRandom } from "../../src/core/random.js";
import { hashOf } from "../../src/core/tally.js";
import { hasPuzzles } from "../../src/core/training.js";
import { GAME_IDS } from "../../src/games/built-in.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { LANGUAGES } from "../../src/words/languages.js";
import { openRig } from "../support/box-rig.js";
import { replayAll } from "../support/replay.js";
import { familyAt } from "./family.js";

const ROUNDS = Number(process.env.CASILLA_SOAK_ROUNDS ?? 6);
/** Set-up, a question and a move, with a wait before each, take fewer than this. */
const MOST_STEPS = 40;

/** The computer, and a hint, choose any legal move. */
async function think(rig, random) {
  const line = rig.opponent.asked.find(({ kind }) => kind === "reply")?.line;
  if (!line) return;
  const { game, position } = matchOf(line, BUILT_IN_GAMES);
  await rig.answer("reply", pick(random, game.legal(position)));
}

const movesMade = (rig) => rig.seen.events.filter(({ type }) => type === "move" || type === "roll").length;
const story = (rig) => rig.seen.said.slice(-25).join(" ");

async function meddle(rig, random) {
  const press = async (how) => {
    const before = rig.seen.said.length;
    await how();
    expect(rig.seen.said.length, `A press met silence after: ${story(rig)}`).toBeGreaterThan(before);
  };
  const toggle = async () => {
    const square = pick(random, PROFILE_SENSORS[rig.view().profile]);
    await rig.work(`${rig.view().occupied.includes(square) ? "-" : "+"}${square} ${pick(random, [50, 400, 2500])}`);
  };
  const tap = () => press(rig.tap);
  const acts = [
    tap,
    tap,
    tap,
    () => press(rig.hold),
    () => press(rig.longHold),
    toggle,
    toggle,
    toggle,
    toggle,
    () => rig.wait(9000),
  ];
  for (let count = pick(random, [1, 2, 4, 8, 14]); count > 0; count--) {
    await pick(random, acts)();
    await think(rig, random);
  }
}

const WALKS = GAME_IDS.flatMap((game) => [
  [`${game} for two`, { setup: game }],
  [`${game} against the computer`, { setup: game, seats: ["human", "easy"] }],
  [`the lesson of ${game}`, { training: { kind: "lesson", game, name: "" } }],
  ...(hasPuzzles(BUILT_IN_GAMES.openGame(game))
    ? [[`the puzzles of ${game}`, { training: { kind: "puzzle", game, name: "" } }]]
    : []),
]).flatMap(([name, options]) => [
  [name, options],
  [`${name} on the table`, { ...options, profile: "table" }],
  ...(BUILT_IN_GAMES.openGame(options.setup ?? options.training.game).tray
    ? [[`${name} on the tray`, { ...options, profile: "tray" }]]
    : []),
]);

it.each(WALKS)("from wherever meddling leads %s, doing what the box says leads back to play", async (name, options) => {
  const random = seededRandom(hashOf(name));
  const rig = await openRig({ ...options, learns: true });
  for (let round = 0; round < ROUNDS; round++) {
    await meddle(rig, random);
    await rig.box.changeSettings({ voice: { language: "en" } });
    const [family, before] = [familyAt(rig, random), movesMade(rig)];
    for (let steps = 0; movesMade(rig) === before; steps++) {
      expect(steps, `Stuck in round ${round}, at: ${story(rig)}`).toBeLessThan(MOST_STEPS);
      await family.step();
      await think(rig, random);
    }
  }
  if (rig.view().profile === "basic") expect(rig.seen.said.join(" ")).not.toMatch(/tray/);
});

const EVENING = [
  { setup: "kudosu" },
  { setup: "quarto" },
  { setup: "quarto", seats: ["easy", "human"] },
  { setup: "dao", seats: ["human", "easy"], moves: 12 },
  { setup: "chasm", seats: ["human", "easy"], moves: 20 },
  { setup: "damas rules=mini" },
  { setup: "ludo players=3 pawns=2", moves: 80 },
];

it.each(LANGUAGES)(
  "a family that misses every third sentence plays an evening in %s, and its traces replay",
  async (language) => {
    const random = seededRandom(hashOf(language));
    for (const { moves = Infinity, ...options } of EVENING) {
      const rig = await openRig({ ...options, voice: { language }, learns: true });
      const family = familyAt(rig, random, { language, misses: true });
      for (let steps = 0, made = 0; !rig.shown().outcome && made < moves; steps++) {
        expect(steps, `Stuck in ${options.setup}, at: ${story(rig)}`).toBeLessThan(MOST_STEPS);
        await family.step();
        await think(rig, random);
        if (movesMade(rig) > made) [steps, made] = [0, movesMade(rig)];
      }
      const played = rig.moves();
      expect(replayAll(rig.seen.trace)[0].moves.slice(0, played.length)).toEqual(
        played.slice(0, played.findLastIndex((move) => move !== "pass") + 1),
      );
    }
  },
);
