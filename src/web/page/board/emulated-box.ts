import { fileOf, isTraySlot, rankOf, type Sensor } from "../../../contracts/board.js";
import type { Command } from "../../../contracts/box.js";
import type { View } from "../../../contracts/view.js";
import type { Move } from "../../../kit/game.js";
import type { Step } from "../../protocol.js";
import { openGame } from "../games/known-games.js";
import { boxView, welcome } from "../link/connection.js";
import { attempt, command } from "../link/requests.js";
import { keptStore, Store } from "../store.js";
import { arrangingSteps, moveSteps, tidyingSteps } from "./gestures.js";
import { gameOf, markersOf } from "./open-moves.js";
import { anticipate, heldPiece, unreported } from "./play-state.js";

/** From a switch to the view takes far less, even on a busy machine. */
const REPORT_MS = 300;
/** The reader accepts a tidy move within 1.2 s. */
const SETTLE_MS = 1500;
/** The lights show the computer's move this long before the page makes it unasked. */
const SHOW_REPLY_MS = 900;
/** Each round does all that the lights ask; more than a few means that something else is moving the pieces. */
const TIDYING_ROUNDS = 24;

/** Whether a helper is at work on the emulated box. */
export const helping = new Store(false);
/** "on" where this page makes each of the computer's moves without being asked. */
export const repliesByItself = keptStore("replies");

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function canWorkSwitches(): boolean {
  return welcome.value?.emulated === true && welcome.value.role === "player";
}

/** Resolves when the match next changes, or when it is plain that it will not. */
function acceptance(since: number | undefined): Promise<void> {
  return new Promise((resolve) => {
    const check = (): unknown => boxView.value?.match?.since !== since && resolve();
    const stop = boxView.listen(check);
    check();
    void pause(SETTLE_MS).then(stop).then(resolve);
  });
}

/** A mouse is quicker than any hand, so a gesture waits until the move before it has been read. */
let lastMoveRead: Promise<unknown> = Promise.resolve();

/** Works the switches for the user's own hand; `move` is what they make. The page shows the outcome at once. */
export async function handle(steps: readonly Step[], move: Move | null = null): Promise<void> {
  const foreseen = anticipate(steps, move);
  const done = lastMoveRead.then(async () => {
    const since = boxView.value?.match?.since;
    if (await attempt({ type: "gesture", steps })) await (move === null ? pause(REPORT_MS) : acceptance(since));
  });
  if (move !== null) lastMoveRead = done;
  await done;
  if (unreported.value === foreseen) unreported.set(null);
}

async function help(work: () => Promise<unknown>): Promise<void> {
  if (helping.value) return;
  helping.set(true);
  heldPiece.set(null);
  unreported.set(null);
  await lastMoveRead;
  await work();
  helping.set(false);
}

export function needsTidying({ match, menu }: View): boolean {
  const hand = menu === null ? match?.hand : null;
  return Boolean(hand && (hand.state === "setting-up" || hand.state === "wrong") && tidyingSteps(hand).length > 0);
}

/** Takes and puts pieces as the lights ask, until they ask no more. */
export function tidy(): Promise<void> {
  return help(async () => {
    await pause(REPORT_MS);
    for (let round = 0; round < TIDYING_ROUNDS; round++) {
      const view = boxView.value;
      if (view === null) return;
      if (!view.match?.hand || !needsTidying(view)) return clearAway(view);
      if (!(await attempt({ type: "gesture", steps: tidyingSteps(view.match.hand) }))) return;
      await pause(REPORT_MS);
    }
  });
}

/** Clears the squares that the game does not read, and sets up its markers. */
function clearAway({ match, occupied, profile }: View): Promise<unknown> {
  const game = gameOf(match);
  const readSize = (match?.hand && game?.size) ?? 0;
  const markers = profile === "draughts" ? [] : [...markersOf(match).keys()];
  const isStray = (sensor: Sensor): boolean =>
    !isTraySlot(sensor) && Math.max(fileOf(sensor), rankOf(sensor)) >= readSize && !markers.includes(sensor);
  const put = markers.filter((square) => !occupied.includes(square));
  return attempt({ type: "gesture", steps: arrangingSteps(occupied.filter(isStray), put) });
}

/** Sends a command that changes the position, and then on an emulated box sets the pieces up for it. */
export async function commandAndTidy(wanted: Command): Promise<boolean> {
  const done = await command(wanted);
  if (done && canWorkSwitches()) void tidy();
  return done;
}

export function awaitsReply({ match, menu }: View): boolean {
  return menu === null && match?.suggestion?.kind === "reply" && match.hand?.state === "steady";
}

/** Makes the computer's move, as a person would for it. */
export function makeReply(): Promise<void> {
  return help(async () => {
    const view = boxView.value;
    if (!view?.match?.suggestion || !view.match.hand || !awaitsReply(view)) return;
    const { id, setup, position, suggestion, hand } = view.match;
    const game = openGame(setup);
    const steps = moveSteps(game, game.motion(position, suggestion.move), hand, view.occupied);
    await attempt({ type: "gesture", steps, once: `${id} ${suggestion.since} ${suggestion.move}` });
    await pause(REPORT_MS);
  });
}

let replyTimer = 0;
function watchForReply(): void {
  const view = boxView.value;
  const isDue = repliesByItself.value === "on" && canWorkSwitches() && !helping.value && view && awaitsReply(view);
  if (isDue && replyTimer === 0) replyTimer = window.setTimeout(() => void makeReply(), SHOW_REPLY_MS);
  if (isDue) return;
  clearTimeout(replyTimer);
  replyTimer = 0;
}
for (const store of [boxView, helping, repliesByItself]) store.listen(watchForReply);
