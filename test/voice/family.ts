import { fileOf, isTraySlot, PROFILE_SENSORS, rankOf, squareAt, TRAY_SLOTS } from "../../src/core/board.js";
import { slotsHolding } from "../../src/core/pieces.js";
import { areaOf, namesIn, woodName } from "../../src/core/profiles.js";
import { pick } from "../../src/core/random.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { WORDS } from "../../src/words/languages.js";

const ANY = "§";
const squaresIn = (sentence) => sentence.match(/\b[a-h][1-8]\b/g) ?? [];
const like = (...sentences) =>
  new RegExp(sentences.map((text) => text.replace(/[.?]/g, "\\$&").replaceAll(ANY, ".+")).join("|"), "i");

/**
 * A family that knows no game and has no screen. It hears the box, sees the pieces and the lights, and does what it is
 * told. When it has been told nothing that it can do, it waits, and then taps. With `misses`, it does not hear every
 * third sentence.
 */
export function familyAt(rig, random, { language = "en", misses = false } = {}) {
  const words = WORDS[language].voice;
  const area = () => areaOf(rig.view().profile, rig.shown() && BUILT_IN_GAMES.openGame(rig.shown().setup));
  const isOn = (square) => rig.view().occupied.includes(woodName(area(), square));
  const brightSquares = () => namesIn(area(), rig.lit()).filter((square) => !isTraySlot(square) && !isOn(square));
  const touch = (sign, square, ms) => rig.work(`${sign}${woodName(area(), square)} ${ms}`);
  let heard = rig.seen.said.length;
  let idleSteps = 0;

  const lift = (square) => isOn(square) && touch("-", square, 200);
  const put = (square) => square && !isOn(square) && touch("+", square, 200);
  async function each(squares, act) {
    for (const square of squares) await act(square);
  }
  /** Whatever stands in the way is pushed along. */
  async function carry(from, to) {
    const [across, up] = [fileOf(to) - fileOf(from), rankOf(to) - rankOf(from)];
    const line = [to];
    while (line.at(-1) && isOn(line.at(-1))) {
      const [file, rank] = [fileOf(line.at(-1)) + across, rankOf(line.at(-1)) + up];
      line.push(Math.min(file, rank) >= 0 && Math.max(file, rank) < area().size ? squareAt(file, rank) : null);
    }
    for (const square of [from, ...line.filter(Boolean)].filter(isOn)) await touch("-", square, 15);
    await rig.wait(110);
    for (const square of line.filter(Boolean)) await touch("+", square, 15);
  }
  /** The slots that are lit at some time in a second, or with `isWhite` those that are white. */
  async function litSlots(isWhite = false) {
    const seen = new Set();
    for (let looks = 0; looks < 10; looks++, await rig.wait(100)) {
      const lights = rig.box.lights();
      const passes = (colour) => colour !== 0 && (!isWhite || colour % 0x010101 === 0);
      const lit = PROFILE_SENSORS[rig.view().profile].filter((_, led) => passes(lights[led]));
      for (const slot of namesIn(area(), lit).filter(isTraySlot)) seen.add(slot);
    }
    return [...seen];
  }
  async function liftFromTray(isWhite) {
    const slots = (await litSlots(isWhite)).filter(isOn);
    if (slots.length > 0) await lift(pick(random, slots));
  }
  function returnHeld() {
    const { setup, hand } = rig.shown();
    const empty = new Set(TRAY_SLOTS.filter((slot) => !isOn(slot)));
    return hand.held && put(slotsHolding({ game: BUILT_IN_GAMES.openGame(setup), occupied: empty }, hand.held).at(0));
  }
  async function askWhereTo(squares) {
    await lift(pick(random, squares));
    await rig.tap();
  }
  const follow = (squares) => (squares.length === 2 ? carry(...squares) : put(squares[0]));

  /** Sentences that may all be obeyed, one after another. */
  const chores = [
    [like(words.takeFrom(ANY, 1), words.takeFrom(ANY, 2)), (squares) => each(squares, lift)],
    [like(words.putEach(ANY, ANY), words.putPiece(ANY, ANY)), (squares) => each(squares, put)],
  ];
  /** Of these, only the first that was heard is obeyed. */
  const choices = [
    [like(words.takeFromTray), () => liftFromTray(true)],
    [like(words.putInTray(ANY)), async () => each(await litSlots(), put)],
    [like(words.returnToTray(ANY)), returnHeld],
    [like(words.phases.giving), () => liftFromTray(false)],
    [like(words.pushFor(ANY, ANY)), follow, 2],
    [like(words.mayGoTo(ANY, ANY)), ([from, ...onward]) => carry(from, pick(random, onward)), 2],
    [like(words.try(ANY)), follow, 1],
    [like(words.mayMoveFrom(ANY)), askWhereTo, 1],
    [like(words.mayPlaceOn(ANY)), (squares) => put(pick(random, squares)), 1],
    [
      like(words.placeChosen(ANY), words.placeGiven(ANY), words.phases.placing),
      () => put(pick(random, brightSquares())),
    ],
    [
      like(words.wasIt(ANY), words.yesOrNo, words.holdForYes, words.holdToStart, words.welcome, words.tapToChange),
      rig.hold,
    ],
    [like(words.holdForMenu), () => rig.hold().then(() => rig.pick("dao"))],
    [like(words.phases.rolling, words.tapForRematch, ...words.rollsNext(ANY), words.yourRoll), () => rig.tap()],
  ];

  async function obey(sentences) {
    const doable = sentences.filter((sentence) => squaresIn(sentence).length > 0);
    const due = doable.flatMap((sentence) =>
      chores
        .filter(([form]) => form.test(sentence))
        .map(
          ([, act]) =>
            () =>
              act(squaresIn(sentence)),
        ),
    );
    for (const act of due) await act();
    // A hint names its victims as a chore.
    if (due.length > 0 && !doable.some((sentence) => like(words.try(ANY)).test(sentence))) return true;
    for (const [form, act, least = 0] of choices) {
      const sentence = sentences.findLast((said) => form.test(said) && squaresIn(said).length >= least);
      if (sentence === undefined) continue;
      await act(squaresIn(sentence));
      return true;
    }
    return due.length > 0;
  }

  return {
    /** Listens, and does one thing. */
    async step() {
      const sentences = rig.seen.said.slice(heard).filter((_, index) => !misses || (heard + index) % 3 !== 2);
      heard = rig.seen.said.length;
      idleSteps = (await obey(sentences)) ? 0 : idleSteps + 1;
      if (idleSteps % 2 === 1) await rig.wait(15_000);
      else if (idleSteps > 0) await rig.tap();
      await rig.wait(1200);
    },
  };
}
