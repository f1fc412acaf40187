import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Restored } from "../../contracts/upkeep.js";
import { type Message, message } from "../../words/message.js";
import { decodeText } from "../decode.js";
import { KEYS, valueOf, withValue } from "../settings-file/keys.js";
import { readSettings } from "../settings-file/read.js";
import { editSettings, writeSettings } from "../settings-file/write.js";
import { loadSettings, MAX_SETTINGS_BYTES } from "../settings.js";
import { isData } from "./data-paths.js";
import { type BackupFile, unpackBackup } from "./format.js";
import { prepareRestore } from "./restore.js";

// A paired phone may bring in records, but nothing that the box would run, dial or open to the network.

const SETTINGS = "settings.toml";
const DEVICES = "paired-devices";
const RECORDS = [
  /^(state|last-import|players|invitations|first-start)$/,
  /^(matches|deleted\/\d+)\/[\w-]+\.journal$/,
  /^damaged\/[\w.-]+\.[\da-f]{8}$/,
];
/** The entries of the data directory that hold those. `joined` goes too, as the match that it belongs to does. */
const REPLACED =
  /^(settings\.toml|paired-devices|state|last-import|players|invitations|first-start|matches|deleted|damaged|joined)$/;
/** These keep the box's own values. */
const OWN_KEYS = KEYS.filter(({ section, name }) =>
  /^(voice\.command|players\.outside|board\.port|page\..*|guests\..*)$/.test(`${section}.${name}`),
);
const FILES_NAMED = 10;

function harmlessSettings(dataDir: string, content: Buffer | null, leftOut: Message[]): Buffer {
  const own = loadSettings(dataDir).settings;
  const text = content && content.length <= MAX_SETTINGS_BYTES ? decodeText(content) : writeSettings(own);
  const { settings: theirs, problems } = readSettings(text);
  let settings = theirs;
  for (const key of OWN_KEYS) {
    if (isDeepStrictEqual(valueOf(theirs, key), valueOf(own, key))) continue;
    settings = withValue(settings, key, valueOf(own, key));
    leftOut.push(message("left-out-setting", { key: `${key.section}.${key.name}` }));
  }
  // A line that is a mistake today must not come to life with a later change.
  return Buffer.from((problems.length === 0 && editSettings(text, settings)) || writeSettings(settings));
}

function whyLeftOut(path: string): Message {
  if (path === "joined") return message("left-out-joined");
  return message(path.startsWith("games/") ? "left-out-plugin" : "left-out-file", { path });
}

/** As `prepareRestore`, for a backup that comes from the page. The devices that are paired now stay so. */
export async function prepareHarmlessRestore(dataDir: string, backup: AsyncIterable<Uint8Array>): Promise<Restored> {
  const leftOut: Message[] = [];
  async function* harmless(): AsyncIterable<BackupFile> {
    const held: Record<string, Buffer | undefined> = {};
    let count = 0;
    for await (const { path, content } of unpackBackup(backup)) {
      if (path === SETTINGS || path === DEVICES) held[path] = content;
      else if (RECORDS.some((pattern) => pattern.test(path)))
        yield { path, content, mode: path === "invitations" ? 0o600 : 0o644 };
      else if (++count <= FILES_NAMED) leftOut.push(whyLeftOut(path));
    }
    if (count > FILES_NAMED) leftOut.push(message("left-out-more", { count: count - FILES_NAMED }));
    yield { path: SETTINGS, content: harmlessSettings(dataDir, held[SETTINGS] ?? null, leftOut), mode: 0o644 };
    const present = await readFile(join(dataDir, DEVICES), "utf8").catch(() => "");
    const devices = new Set(`${held[DEVICES] ?? ""}\n${present}`.split(/\r?\n/).filter(Boolean));
    if (devices.size > 0) yield { path: DEVICES, content: Buffer.from(`${[...devices].join("\n")}\n`), mode: 0o644 };
  }
  const kept = (await readdir(dataDir).catch(() => [])).filter((name) => isData(name) && !REPLACED.test(name));
  return { matches: await prepareRestore(dataDir, harmless(), kept), leftOut };
}
