import type { PlayableGames } from "../../machines/index.js";
import { VirtualClock } from "../../machines/virtual-clock.js";
import type { BoxEvent } from "../contracts/events.js";
import type { MatchRecord } from "../contracts/records.js";
import type { Settings } from "../contracts/settings.js";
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
 * Plays two moves of a game on a box that nobody sees. Code is compiled when it first runs, which takes several
 * times as long as running it, so the first match and the first touch would otherwise hold up the lights.
 */
export function* rehearsal(playable: PlayableGames, { voice }: Settings): Steps<MatchRecord | null> {
  const { games } = playable;
  // Without a tray, the box would have to ask which piece was placed.
  const game = games.openGame(games.ids.find((id) => games.openGame(id).tray === null) ?? games.ids[0]);
  const clock = new VirtualClock();
  const parts = unwiredParts(playable, clock, "basic");
  const events: BoxEvent[] = [];
  const box = new Box(parts, { event: (event) => events.push(event) });
  const narrator = new Narrator({ games, clock, voice: () => voice, wake: () => undefined, say: () => undefined });
  const firstMove = (): string => game.legal(box.view().match?.position)[0];
  const steps = [
    () => box.start(null),
    () => box.hear({ type: "found", occupied: [], at: 0 }),
    () =>
      box.command({
        type: "start",
        setup: game.setup.text,
        seats: Array(game.seats).fill("human"),
        names: [],
        coach: false,
      }),
    () => {
      const sensor = destinationOf(game.motion(game.start, firstMove()));
      if (sensor) box.hear({ type: "change", sensor, occupied: true, at: 0 });
    },
    () => clock.advance(SETTLE_MS),
    () => box.command({ type: "move", move: firstMove(), ply: 1 }),
  ];
  for (const step of steps) {
    yield;
    step();
    yield;
    const view = box.view();
    render(view, clock.now(), games);
    narrator.follow(view, events.splice(0));
  }
  box.stop();
  const record = parts.store.current();
  if (record) yield* readingOf(record.id, Buffer.from(writeJournal(record)));
  return record;
}
