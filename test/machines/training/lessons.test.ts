import { describe, expect, it } from "vitest";
import { playMove, replayMatch } from "../../../src/core/match.js";
import { lessonSetup } from "../../../src/core/training.js";
import { GAME_IDS } from "../../../src/games/built-in.js";
import { BUILT_IN_GAMES } from "../../../src/games/list.js";
import { openRig } from "../../support/box-rig.js";

const lessonOf = (game) => BUILT_IN_GAMES.get(game).lesson;

function matchOf(game, { moves }) {
  const rules = BUILT_IN_GAMES.openGame(lessonSetup(BUILT_IN_GAMES.get(game)));
  return replayMatch(rules, moves.split(" ").filter(Boolean)).value;
}

it.each(GAME_IDS)("%s has three to five exercises with legal answers, and the last one wins", (game) => {
  const { exercises } = lessonOf(game);
  expect([3, 4, 5]).toContain(exercises.length);
  for (const exercise of exercises) {
    const match = matchOf(game, exercise);
    for (const answer of exercise.answers)
      expect(match.game.parse(match.position, answer)).toEqual({ ok: true, value: answer });
  }
  const last = exercises.at(-1);
  if (last.rivalGivesUp) return;
  const match = matchOf(game, last);
  const wins = (move) => playMove(match, move).outcome?.winner === match.game.turn(match.position);
  expect(match.game.legal(match.position).filter(wins).sort()).toEqual([...last.answers].sort());
});

/** A legal move that the exercise does not want, if there is one. */
function wrongMove(game, exercise) {
  const { game: rules, position } = matchOf(game, exercise);
  if (exercise.anyMove || rules.isChance(position) || rules.tooManyMoves) return undefined;
  return rules.legal(position).find((move) => !exercise.answers.includes(move));
}

describe.each([
  ["en", "basic", /^Not that one/, /^Now you can play/, []],
  ["es", "tray", /^Esa no/, /^¡Ya sabes jugar/, ["long"]],
])("in %s, on the %s profile, through the firmware", (language, profile, notThatOne, over, tags) => {
  it.each(GAME_IDS)("the lesson of %s is played to its end, with a wrong move on the way", { tags }, async (game) => {
    const training = { kind: "lesson", game, name: "" };
    const rig = await openRig({ training, profile, voice: { language }, firmware: true });
    const { exercises } = lessonOf(game);
    const slipAt = exercises.findIndex((exercise) => wrongMove(game, exercise));
    for (const [index, exercise] of exercises.entries()) {
      await rig.reach("trying");
      expect(rig.view().training).toMatchObject({ step: index + 1, task: exercise.task });
      expect(rig.seen.said).toContain(exercise.task[language]);
      if (index === slipAt) {
        await rig.play(wrongMove(game, exercise));
        await rig.reach("retrying", "trying");
        await rig.reach("trying");
        expect(rig.seen.said).toContainEqual(expect.stringMatching(notThatOne));
        expect(rig.shown().suggestion).toMatchObject({ kind: "hint", move: exercise.answers[0] });
      }
      if (index === 0 && slipAt < 0 && rig.shown().hand) {
        // Every legal move here is right, so the slip is one against the rules.
        await rig.work("-a1 200 +a2 2000");
        expect(rig.seen.sounds).toContain("wrong");
        await rig.obey();
      }
      await rig.play(exercise.answers[0]);
      await rig.reach("solved", "finished");
      if (index < exercises.length - 1) rig.box.command({ type: "rematch" });
    }
    expect(rig.shown().outcome.winner).toBe(
      matchOf(game, exercises.at(-1)).game.turn(matchOf(game, exercises.at(-1)).position),
    );
    expect(rig.seen.said.at(-1)).toMatch(over);
    expect(rig.seen.learned).toEqual([{ player: "", game, kind: "lesson" }]);
    expect(rig.store.current()).toBeNull();
    await rig.tap();
    const seats = ["human", game === "fullend" ? "human" : "easy"];
    expect(rig.view()).toMatchObject({ training: null, menu: { game, seats } });
    await rig.box.stop();
  });
});
