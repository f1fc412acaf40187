import { isUtf8 } from "node:buffer";

/** Enough to hold a file's first words, which are in Latin letters in every kind that Casilla reads. */
const SNIFFED_BYTES = 64;
const [CR, LF] = [0x0d, 0x0a];

function utf16Encoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const mostlyZero = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (mostlyZero(1)) return "utf-16le";
  return mostlyZero(0) ? "utf-16be" : null;
}

const isLatinLetter = (byte: number): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/** Both code pages have their letters from 0xC0. Cyrillic ones make whole words, and accented ones stand among plain. */
function isCyrillic(bytes: Uint8Array): boolean {
  let lead = 0;
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    for (end = start; bytes[end] >= 0xc0;) end++;
    if (end === start) continue;
    if (!isLatinLetter(bytes[start - 1]) && !isLatinLetter(bytes[end])) lead += end - start > 1 ? end - start : 0;
    // A Cyrillic letter may stand for the file of a square.
    else if (!(bytes[end] >= 0x31 && bytes[end] <= 0x38)) lead -= end - start;
  }
  return lead > 0;
}

/** Done on the bytes, since each copy of a large file as text may take twice its size. */
function withPlainLineEnds(bytes: Uint8Array): Buffer {
  if (!bytes.includes(CR)) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const plain = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== CR) plain[length++] = bytes[at];
    else if (bytes[at + 1] !== LF) plain[length++] = LF;
  }
  return plain.subarray(0, length);
}

/** A file in UTF-8, UTF-16, Latin-1 or Windows-1251 as text with no byte-order mark, and `\n` for every line end. */
export function decodeText(file: Uint8Array): string {
  const wide = utf16Encoding(file);
  if (wide !== null) return new TextDecoder(wide).decode(file).replace(/\r\n?/g, "\n");
  const hasMark = file[0] === 0xef && file[1] === 0xbb && file[2] === 0xbf;
  const bytes = withPlainLineEnds(hasMark ? file.subarray(3) : file);
  if (isUtf8(bytes)) return bytes.toString();
  // Streaming avoids a shortcut in some releases of Node that loses the quotes and dashes from 0x80 to 0x9F.
  return new TextDecoder(isCyrillic(bytes) ? "windows-1251" : "windows-1252").decode(bytes, { stream: true });
}
