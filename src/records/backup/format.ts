import { Readable, pipeline } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import * as z from "zod/mini";
import { quoted } from "../../kit/parsed.js";
import { type Message, message, MessageError } from "../../words/message.js";
import { codeOf } from "../disk.js";
import { isData, isPlainPath } from "./data-paths.js";

// A backup is gzip, whose checksum finds damage, around lines of JSON: a header, one for each file, and their count.

const FORMAT = 1;
const MARK = '{"casilla":"backup",';
const GZIP_MARK = Buffer.of(0x1f, 0x8b);
const NEWLINE = 0x0a;

export const BACKUP_LIMITS = { fileBytes: 32_000_000, totalBytes: 2_000_000_000, files: 1_000_000 } as const;
/** Base 64 makes a file a third longer. */
const LINE_BYTES = 1.4 * BACKUP_LIMITS.fileBytes;

export interface BackupFile {
  /** From the data directory, with `/` between its parts. */
  readonly path: string;
  readonly content: Buffer;
  readonly mode: number;
}

const header = z.object({ format: z.int() });
const fileLine = z.strictObject({
  path: z.string(),
  mode: z.int().check(z.gte(0), z.lte(0o777)),
  encoding: z.enum(["utf8", "base64"]),
  content: z.string(),
});
const lastLine = z.strictObject({ files: z.int() });

function lineOf({ path, mode, content }: BackupFile): string {
  const text = JSON.stringify(content.toString());
  const isText = text.length < (4 * content.length) / 3 + 100 && Buffer.from(content.toString()).equals(content);
  const encoding = isText ? "utf8" : "base64";
  return `${JSON.stringify({ path, mode, encoding, content: content.toString(encoding) })}\n`;
}

export function packBackup(files: AsyncIterable<BackupFile>): AsyncIterable<Buffer> {
  async function* lines(): AsyncIterable<string> {
    yield `${MARK}"format":${FORMAT}}\n`;
    let count = 0;
    for await (const file of files) {
      count++;
      yield lineOf(file);
    }
    yield `${JSON.stringify({ files: count })}\n`;
  }
  // An error reaches the reader through the last stream.
  return pipeline(Readable.from(lines()), createGzip(), () => undefined);
}

function refused(why: Message): MessageError {
  return new MessageError(message("backup-refused", { why }));
}

/** Refuses as soon as the first bytes are not the mark. */
async function* marked(parts: AsyncIterable<Uint8Array>, mark: Buffer): AsyncIterable<Uint8Array> {
  let start = Buffer.alloc(0);
  for await (const part of parts) {
    if (start.length < mark.length) start = Buffer.concat([start, part.subarray(0, mark.length - start.length)]);
    if (!start.equals(mark.subarray(0, start.length))) break;
    yield part;
  }
  if (!start.equals(mark)) throw refused(message("backup-foreign"));
}

async function* valuesIn(file: AsyncIterable<Uint8Array>): AsyncIterable<unknown> {
  const unpacked = pipeline(Readable.from(marked(file, GZIP_MARK)), createGunzip(), () => undefined);
  let [parts, length, total]: [Uint8Array[], number, number] = [[], 0, 0];
  try {
    for await (let rest of marked(unpacked, Buffer.from(MARK))) {
      total += rest.length;
      length += rest.length;
      if (total > BACKUP_LIMITS.totalBytes || length > LINE_BYTES) throw refused(message("backup-too-large"));
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        yield JSON.parse(Buffer.concat([...parts, rest.subarray(0, end)]).toString());
        rest = rest.subarray(end + 1);
        [parts, length] = [[], rest.length];
      }
      parts.push(rest);
    }
  } catch (error) {
    const isDamage = error instanceof SyntaxError || codeOf(error).startsWith("Z_");
    throw isDamage ? refused(message("backup-damaged")) : error;
  }
  if (length > 0) throw refused(message("backup-damaged"));
}

/** The backup is whole only once the last file has been given. Throws a `MessageError` where it is refused. */
export async function* unpackBackup(file: AsyncIterable<Uint8Array>): AsyncIterable<BackupFile> {
  const [paths, directories] = [new Set<string>(), new Set<string>()];
  let place: "header" | "files" | "end" = "header";
  for await (const value of valuesIn(file)) {
    const entry = place === "files" ? fileLine.safeParse(value).data : undefined;
    if (entry) {
      const { path, mode, content, encoding } = entry;
      const above = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
      const clashes = directories.has(path) || [path, ...above].some((other) => paths.has(other));
      if (!isPlainPath(path) || !isData(path) || clashes)
        throw refused(message("backup-bad-path", { path: quoted(path) }));
      if (paths.add(path).size > BACKUP_LIMITS.files) throw refused(message("backup-too-large"));
      for (const directory of above) directories.add(directory);
      yield { path, mode, content: Buffer.from(content, encoding) };
    } else if (place === "header") {
      const format = header.safeParse(value).data?.format ?? 0;
      if (format !== FORMAT) throw refused(message(format > FORMAT ? "backup-newer" : "backup-damaged"));
      place = "files";
    } else if (place === "files" && lastLine.safeParse(value).data?.files === paths.size) place = "end";
    else throw refused(message("backup-damaged"));
  }
  if (place !== "end") throw refused(message("backup-damaged"));
}
