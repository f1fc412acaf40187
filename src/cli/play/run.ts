import { join } from "node:path";
import type { EmulatedPanel, Hardware } from "../../contracts/hardware.js";
import type { MatchHeader } from "../../contracts/records.js";
import type { Settings } from "../../contracts/settings.js";
import type { Notice } from "../../contracts/view.js";
import { BUILT_IN_GAMES } from "../../games/list.js";
import { createOpponent } from "../../opponent/client.js";
import { openHistory } from "../../records/history.js";
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from "../../records/settings.js";
import { openStore } from "../../records/store.js";
import { type PageServer, servePage } from "../../web/server.js";
import { stopSignal } from "../stop-signal.js";
import { systemClock as clock } from "../system-clock.js";
import { openTraceFile } from "../../box/traces/trace-file.js";
import { offerInBrowser } from "./browser.js";
import { createDie } from "../../box/dice.js";
import { LiveBox } from "../../box/live-box.js";
import { type PlayOptions, settingsFrom } from "./options.js";
import { Reporter, warn } from "./reporter.js";

/** A part that will not close must not keep the box from stopping. */
const STOP_LIMIT_MS = 5000;

async function openBoard(
  settings: Settings,
  simulate: boolean,
): Promise<{ hardware: Hardware; panel: EmulatedPanel | null }> {
  if (!simulate) {
    const { openHardware } = await import("../../../hardware/open.js");
    return { hardware: openHardware({ settings, clock }), panel: null };
  }
  const { openEmulatedHardware } = await import("../../../hardware/emulator/open.js");
  const { workPanelFrom } = await import("../../../hardware/emulator/panel-input.js");
  const { hardware, panel } = openEmulatedHardware({ settings, clock });
  workPanelFrom(process.stdin, panel, settings.board.profile, warn);
  return { hardware, panel };
}

/** Runs the box until a signal comes. */
export async function runBox(header: MatchHeader | null, options: PlayOptions): Promise<void> {
  const { data, seed, simulate = false, json = false } = options;
  const stopped = stopSignal();
  const stored = loadSettings(data);
  const settings = settingsFrom(stored.settings, options);

  // The store speaks while it opens, before there is a box to show it.
  const early: Parameters<LiveBox["notice"]>[] = stored.problem ? [["files", stored.problem.message]] : [];
  let notice = (source: Notice["source"], message: string | null): void => void early.push([source, message]);
  const [store, board] = await Promise.all([
    openStore(data, {
      onFault: (fault) => notice("disk", fault && fault.message),
      onNotice: ({ message }) => notice("files", message),
    }),
    openBoard(settings, simulate),
  ]);
  const trace = options.record === undefined ? null : openTraceFile(options.record, warn);
  const opponent = createOpponent(BUILT_IN_GAMES, { seed });
  const reporter = new Reporter(json);
  const box = new LiveBox({
    ...{ settings, clock, store, opponent, ...board },
    history: openHistory(data, BUILT_IN_GAMES, ({ message }) => notice("files", message)),
    rollDie: createDie(seed),
    observer: reporter,
    record: trace?.write,
  });

  const serveOn = (port: number): Promise<PageServer> =>
    servePage(box, { port, devicesFile: join(data, "paired-devices") });
  // Only a port that was asked for is worth failing over: a box with no keyboard must start.
  const page = await serveOn(settings.page.port).catch((error: Error) => {
    if (options.http !== undefined) throw error;
    notice("files", error.message);
    return serveOn(0);
  });
  box.onView((view) => reporter.faults(view.match?.hand?.faults ?? []));
  box.start(header);
  notice = (source, message): void => box.notice(source, message);
  for (const [source, message] of early) notice(source, message);
  reporter.served(page.url);
  if (simulate && !json) offerInBrowser(page.url);
  // The file is there to be edited. Where it cannot be written, the store has said so.
  if (!stored.exists) saveSettings(data, DEFAULT_SETTINGS).catch(() => undefined);

  await stopped;
  setTimeout(() => process.exit(1), STOP_LIMIT_MS);
  await Promise.allSettled([box.stop(), page.close(), opponent.close(), store.close(), trace?.close()]);
  process.exit(0);
}
