import { readFileSync } from "node:fs";
import { chmod } from "node:fs/promises";
import type { z } from "zod";
import { type Message, message } from "../words/message.js";
import { decodeText } from "./decode.js";
import { diskCause, isMissing, replaceFile } from "./disk.js";

/** One value that is kept whole across restarts. */
export interface Kept<T> {
  readonly value: T;
  /** Resolves once it is on disk, or the disk's refusal has been told. */
  keep(value: T): Promise<void>;
}

export function keptInMemory<T>(value: T): Kept<T> {
  const kept = { value, keep: async (next: T): Promise<void> => void (kept.value = next) };
  return kept;
}

/** JSON that holds keys, so only its owner may read it. A file that cannot be read is named, and counts as `empty`. */
export function keptInFile<T>(
  path: string,
  schema: z.ZodType<T>,
  empty: T,
  onNotice: (notice: Message) => void,
): Kept<T> {
  let value = empty;
  let writing = Promise.resolve();
  try {
    value = schema.parse(JSON.parse(decodeText(readFileSync(path))));
  } catch (error) {
    const isDamaged = !(error instanceof Error && "syscall" in error);
    if (!isMissing(error))
      onNotice(message("data-unread", { path, cause: isDamaged ? message("file-damaged") : diskCause(error) }));
  }
  const write = async (): Promise<void> => {
    await replaceFile(path, `${JSON.stringify(value)}\n`);
    await chmod(path, 0o600);
  };
  return {
    get value() {
      return value;
    },
    keep(next) {
      value = next;
      writing = writing
        .then(write)
        .catch((error: unknown) => onNotice(message("data-unsaved", { path, cause: diskCause(error) })));
      return writing;
    },
  };
}
