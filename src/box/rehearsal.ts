import type { PlayableGames } from "../../machines/index.js";
import { VirtualClock } from "../../machines/virtual-clock.js";
import type { BoxEvent } from "../contracts/events.js";
import type { MatchRecord } from "../contracts/records.js";
import type { Settings } from "../contracts/settings.js";
import type { GameId } from "../kit/game.js";
import type { Steps } from "../kit/in-steps.js";
import { destinationOf } from "../kit/pieces.js";
import { render } from "../lights/index.js";
import { readingOf, writeJournal } from "../records/journal/format.js";
import { Narrator } from "../voice/narrator.js";
import { Box } from "./box.js";
import { unwiredParts } from "./unwired.js";

/** Longer than the reader waits before it accepts a move. */
const SETTLE_MS = 2000;

/**
 * Plays the first move of each game on a box that nobody sees, and gives the records. Code is compiled when it first
 * runs, which takes several times as long as running it, so a first match or touch would otherwise hold up the lights.
 */
export function* rehearsal(playable: PlayableGames, { voice }: Settings): Steps<MatchRecord[]> {
  const { games } = playable;
  const clock = new VirtualClock();
  const parts = unwiredParts(playable, clock, "basic");
  const events: BoxEvent[] = [];
  const box = new Box(parts, { event: (event) => events.push(event) });
  const narrator = new Narrator({ games, clock, voice: () => voice, wake: () => undefined, say: () => undefined });

  function* shown(step: () => unknown): Steps<void> {
    yield;
    step();
    yield;
    const view = box.view();
    render(view, clock.now(), games);
    narrator.follow(view, events.splice(0));
  }

  function* firstMoveOf(id: GameId): Steps<void> {
    const game = games.openGame(id);
    const [move] = game.legal(game.start);
    const seats = Array(game.seats).fill("human");
    yield* shown(() => box.hear({ type: "found", occupied: [], at: clock.now() }));
    yield* shown(() => box.command({ type: "start", setup: game.setup.text, seats, names: [], coach: false }));
    if (game.playAhead) yield* game.playAhead(game.start, move);
    // By hand where one piece on the empty board says it all.
    const sensor =
      game.tray === null && game.pieces(game.start).size === 0 && destinationOf(game.motion(game.start, move));
    if (!sensor) return yield* shown(() => box.command({ type: "move", move, ply: 0 }));
    yield* shown(() => box.hear({ type: "change", sensor, occupied: true, at: clock.now() }));
    yield* shown(() => clock.advance(SETTLE_MS));
  }

  const records: MatchRecord[] = [];
  yield* shown(() => box.start(null));
  // A plug-in's rules are left alone: they may be slow, or broken.
  for (const { id } of games.definitions.filter(({ source }) => source === undefined)) {
    yield* firstMoveOf(id);
    const record = parts.store.current();
    if (record) records.push(record);
  }
  yield* shown(() => box.command({ type: "rematch" }));
  box.stop();
  for (const record of records) yield* readingOf(record.id, Buffer.from(writeJournal(record)));
  return records;
}
