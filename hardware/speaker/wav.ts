const HEADER_BYTES = 44;
/** Past any header that a speech program writes. Sound with none by then is passed on as it is. */
const LONGEST_HEADER = 4096;

/** One channel of 16 bits. */
export function wavOf(samples: Int16Array, rate: number): Buffer {
  const wav = Buffer.alloc(HEADER_BYTES + samples.byteLength);
  wav.write("RIFF....WAVEfmt ....................data", "latin1");
  wav.writeUInt32LE(wav.length - 8, 4);
  [16, 0x1_0001, rate, 2 * rate, 0x10_0002].forEach((field, n) => wav.writeUInt32LE(field, 16 + 4 * n));
  wav.writeUInt32LE(samples.byteLength, 40);
  samples.forEach((sample, n) => wav.writeInt16LE(sample, HEADER_BYTES + 2 * n));
  return wav;
}

/** A WAV stream at another volume, since an I²S amplifier has no control of its own. Only 16-bit sound is changed. */
export async function* atVolume(
  wav: AsyncIterable<Buffer> | Iterable<Buffer>,
  percent: number,
): AsyncGenerator<Buffer> {
  // The ear hears equal steps in the square of the setting.
  const gain = (percent / 100) ** 2;
  let held = Buffer.alloc(0);
  let part: "header" | "samples" | "other" = "header";
  for await (const chunk of wav) {
    held = Buffer.concat([held, chunk]);
    if (part === "header") {
      const [format, data] = [held.indexOf("fmt "), held.indexOf("data", 12)];
      const isWhole = format >= 0 && data > format + 22 && held.length >= data + 8;
      if (!isWhole && held.length < LONGEST_HEADER) continue;
      part = isWhole && held.readUInt16LE(format + 22) === 16 ? "samples" : "other";
      yield held.subarray(0, data + 8);
      held = held.subarray(data + 8);
    }
    const whole = part === "samples" ? held.length & ~1 : held.length;
    for (let at = 0; part === "samples" && at < whole; at += 2)
      held.writeInt16LE(Math.round(held.readInt16LE(at) * gain), at);
    yield held.subarray(0, whole);
    held = held.subarray(whole);
  }
  if (held.length > 0) yield held;
}
