import { openBox } from "../../box/open-box.js";
import { openTraceFile } from "../../box/traces/trace-file.js";
import { loadGames } from "../../plugins/load.js";
import { DEFAULT_SETTINGS, loadSettings, saveSettings } from "../../records/settings.js";
import { Outsiders } from "../../seats/outsiders.js";
import { message, messageOf } from "../../words/message.js";
import { stopSignal } from "../stop-signal.js";
import { offerInBrowser } from "./browser.js";
import { type PlayOptions, beginningFrom, settingsFrom } from "./options.js";
import { Reporter, warn } from "./reporter.js";

/** A part that will not close must not keep the box from stopping. */
const STOP_LIMIT_MS = 5000;

/** Runs the box until a signal comes. `words` name the game to start, if any. */
export async function runBox(words: readonly string[], options: PlayOptions): Promise<void> {
  const { data, seed, simulate = false, json = false } = options;
  const stopped = stopSignal();
  const { games, problems } = await loadGames({ files: options.plugin, dataDirectory: data });
  // Before the game is looked for, since it may be one that was left out.
  for (const problem of problems) warn(problem.message);
  const stored = loadSettings(data);
  const settings = settingsFrom(stored.settings, options);
  const outsiders = new Outsiders(games, settings.players.seconds);
  for (const text of settings.players.outside) outsiders.add(text, data);
  const beginning = await beginningFrom(games, words, options, outsiders);
  const trace = options.record === undefined ? null : openTraceFile(options.record, warn);
  const reporter = new Reporter(games, json);
  const open = await openBox({
    games,
    data,
    simulate,
    seed,
    settings,
    outsiders,
    observer: reporter,
    record: trace?.write,
    shutDown: () => process.kill(process.pid, "SIGTERM"),
    onSpeakerTrouble: ({ message }) => warn(message),
  });
  const { box } = open;
  if (problems.length > 0) open.notice("plugins", message("sentences", { all: problems }));
  if (stored.problem) open.notice("files", stored.problem);

  // Only a port that was asked for is worth failing over: a box with no keyboard must start.
  const page = await open.servePage(settings.page.port).catch((error: unknown) => {
    if (options.http !== undefined) throw error;
    open.notice("files", messageOf(error));
    return open.servePage(0);
  });
  reporter.follow(box);
  reporter.followGuests(box.guests, page.linkTo);
  open.start(beginning);
  if (options.join !== undefined) await box.join(options.join);
  if (box.emulator) {
    const { workPanelFrom } = await import("../../../hardware/emulator/panel-input.js");
    workPanelFrom(process.stdin, box.emulator, settings.board.profile, warn);
  }
  reporter.served(page.url);
  if (simulate && !json) offerInBrowser(page.url);
  // The file is there to be edited. Where it cannot be written, the store has said so.
  if (!stored.exists) saveSettings(data, DEFAULT_SETTINGS).catch(() => undefined);

  await stopped;
  setTimeout(() => process.exit(1), STOP_LIMIT_MS);
  await Promise.allSettled([open.close(), trace?.close()]);
  process.exit(0);
}
