import { join } from "node:path";
import { openSpeaker } from "../../hardware/speaker/speaker.js";
import { loadMachines } from "../../machines/index.js";
import type { EmulatedPanel, Hardware } from "../contracts/hardware.js";
import type { Settings } from "../contracts/settings.js";
import type { NoticeSource } from "../contracts/view.js";
import { INVITATIONS_FILE, NO_INVITATIONS } from "../guests/host.js";
import { JOINED_FILE } from "../guests/joined.js";
import type { GameList } from "../kit/game-list.js";
import { createOpponent } from "../opponent/client.js";
import { openHistory } from "../records/history.js";
import { saveSettingsChange } from "../records/settings.js";
import { keptInFile } from "../records/small-file.js";
import { openStore } from "../records/store.js";
import type { PageServer } from "../web/server.js";
import type { Message } from "../words/message.js";
import type { Beginning } from "./box.js";
import { createDie } from "./dice.js";
import { LiveBox, type Parts } from "./live-box.js";
import { systemClock as clock } from "./system-clock.js";

export interface OpenOptions extends Pick<Parts, "settings" | "observer" | "record" | "shutDown" | "outsiders"> {
  /** Where it is given, the box speaks through its own speaker. Called once at most. */
  readonly onSpeakerTrouble?: (reason: Message) => void;
  readonly games: GameList;
  readonly data: string;
  readonly simulate: boolean;
  readonly seed?: number;
}

/** A box with all its parts open. Nothing happens on it until it is started. */
export interface OpenBox {
  readonly box: LiveBox;
  /** It can be called before the start, too. */
  notice(source: NoticeSource, notice: Message | null): void;
  servePage(port: number): Promise<Omit<PageServer, "close">>;
  start(beginning: Beginning | null): void;
  close(): Promise<void>;
}

async function openBoard(
  settings: Settings,
  simulate: boolean,
): Promise<{ hardware: Hardware; panel: EmulatedPanel | null }> {
  if (simulate) return (await import("../../hardware/emulator/open.js")).openEmulatedHardware({ settings, clock });
  return { hardware: (await import("../../hardware/open.js")).openHardware({ settings, clock }), panel: null };
}

export async function openBox({
  games,
  data,
  simulate,
  seed,
  onSpeakerTrouble: onTrouble,
  ...parts
}: OpenOptions): Promise<OpenBox> {
  // The store speaks while it opens, before there is a box to show it.
  let early: Parameters<OpenBox["notice"]>[] | null = [];
  const notice: OpenBox["notice"] = (...told) => void (early ? early.push(told) : box.notice(...told));
  const onNotice = (told: Message): void => notice("files", told);
  const store = await openStore(data, { onFault: (fault) => notice("disk", fault), onNotice });
  const [playable, { hardware, panel }] = await Promise.all([loadMachines(games), openBoard(parts.settings, simulate)]);
  const opponent = createOpponent(games, { seed });
  const history = openHistory(data, games, onNotice);
  const box = new LiveBox({
    ...parts,
    playable,
    clock,
    store,
    history,
    opponent,
    hardware,
    speaker: onTrouble && openSpeaker({ clock, command: parts.settings.voice.command, onTrouble }),
    panel,
    die: createDie(seed),
    invitations: keptInFile(join(data, "invitations"), INVITATIONS_FILE, NO_INVITATIONS, onNotice),
    joining: keptInFile(join(data, "joined"), JOINED_FILE, null, onNotice),
    saveSettings: (change) => saveSettingsChange(data, change),
  });
  let page: PageServer | undefined;

  return {
    box,
    notice,
    async servePage(port) {
      const { servePage } = await import("../web/server.js");
      page = await servePage(box, { port, devicesFile: join(data, "paired-devices"), onGuestTrouble: onNotice });
      return page;
    },
    start(beginning) {
      box.start(beginning);
      const waiting = early ?? [];
      early = null;
      for (const told of waiting) notice(...told);
    },
    async close() {
      await Promise.allSettled([
        box.stop(),
        page?.close(),
        opponent.close(),
        parts.outsiders?.close(),
        history.close(),
        store.close(),
      ]);
    },
  };
}
