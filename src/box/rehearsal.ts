import { VirtualClock } from "../../machines/virtual-clock.js";
import type { Command } from "../contracts/box.js";
import type { Hardware, HardwareEvent, LinkHealth } from "../contracts/hardware.js";
import type { MatchRecord } from "../contracts/records.js";
import type { Game } from "../kit/game.js";
import { destinationOf } from "../kit/pieces.js";
import { readingOf, writeJournal } from "../records/journal/format.js";
import { DEFAULT_SETTINGS } from "../records/settings.js";
import { unsavedStore } from "../records/store.js";
import { rest, withRests } from "../records/with-rests.js";
import { createDie } from "./dice.js";
import { LiveBox, type Parts } from "./live-box.js";
import { absentOpponent } from "./traces/absent-opponent.js";

/** Longer than the reader waits before it accepts a move. */
const SETTLE_MS = 2000;
const NO_LINK: LinkHealth = {
  ...{ connected: false, path: null, firmware: null, frameMs: null },
  ...{ reports: 0, badMessages: 0, missedReports: 0, reconnects: 0 },
};

export interface RehearsalParts extends Pick<Parts, "playable" | "settings" | "history"> {
  readonly data: string;
}

/**
 * Begins each game, makes a move and gives up, on a box that nobody sees, and gives the records. Code is compiled when
 * it first runs, which takes several times as long as running it, so a first match would otherwise hold up the lights.
 */
export async function rehearse({ playable, settings, history, data }: RehearsalParts): Promise<MatchRecord[]> {
  const { games } = playable;
  const clock = new VirtualClock();
  const store = await unsavedStore(data);
  let sense: (event: HardwareEvent) => void;
  const hardware: Hardware = {
    start: (listener) => void (sense = listener),
    show: () => undefined,
    health: () => NO_LINK,
    close: () => Promise.resolve(),
  };
  const box = new LiveBox({
    ...{ playable, clock, store, history, hardware },
    settings: { ...DEFAULT_SETTINGS, voice: settings.voice },
    opponent: absentOpponent,
    die: createDie(),
    panel: null,
  });

  async function step(act: () => unknown): Promise<void> {
    await rest();
    act();
  }

  async function give(command: Command): Promise<void> {
    await box.prepare(command);
    await step(() => box.command(command));
  }

  async function playFirstMove(game: Game): Promise<void> {
    const [move] = game.legal(game.start);
    // By hand where one piece on the empty board says it all.
    const sensor =
      game.tray === null && game.pieces(game.start).size === 0 && destinationOf(game.motion(game.start, move));
    if (!sensor) return give({ type: "move", move, ply: 0 });
    await step(() => sense({ type: "change", sensor, occupied: true, at: clock.now() }));
    await step(() => clock.advance(SETTLE_MS));
  }

  const records: MatchRecord[] = [];
  await step(() => box.start(null));
  // A plug-in's rules are left alone: they may be slow, or broken.
  for (const { id } of games.definitions.filter(({ source }) => source === undefined)) {
    const game = games.openGame(id);
    const seats = Array(game.seats).fill("human");
    await give({ type: "start", setup: game.setup.text, seats, names: [], coach: false });
    await step(() => sense({ type: "found", occupied: [], at: clock.now() }));
    await playFirstMove(game);
    await give({ type: "give-up" });
    const record = store.current();
    if (record) records.push(record);
  }
  await give({ type: "rematch" });
  for (const { id, seats } of records.slice(0, 1))
    await give({ type: "resume", id, again: { keep: 1, add: [], seats } });
  await step(() => box.stop());
  for (const record of records) await withRests(readingOf(record.id, Buffer.from(writeJournal(record))));
  return records;
}
