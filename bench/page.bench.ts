import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { packagePath } from "../src/package-path.js";
import type { Figure } from "./figure.js";

/** Builds the page afresh, in memory, so that the figures are never those of an old build. */
export async function measure(): Promise<Figure[]> {
  const { output } = (await build({
    configFile: packagePath("vite.config.ts"),
    root: packagePath("src", "web", "page"),
    logLevel: "silent",
    build: { write: false },
  })) as Rolldown.RolldownOutput;
  const kilobytes = (files: readonly (typeof output)[number][]): number =>
    files.reduce((sum, file) => sum + gzipSync(file.type === "chunk" ? file.code : file.source).length, 0) / 1000;
  const scripts = output.filter(({ type }) => type === "chunk");
  const first = scripts.filter(({ name }) => name !== "later");
  return [
    { name: "the scripts of the page's first view, gzipped", value: kilobytes(first), unit: "kB", atMost: 150 },
    { name: "all of its scripts, gzipped", value: kilobytes(scripts), unit: "kB" },
    { name: "all of the page's files, gzipped", value: kilobytes(output), unit: "kB" },
  ];
}
