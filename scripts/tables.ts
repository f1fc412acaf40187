import { existsSync, renameSync, writeFileSync } from "node:fs";
import { openGame } from "../src/index.js";
import type { Model } from "../src/opponent/solved/model.js";
import { modelFor, TABLED_SETUPS } from "../src/opponent/solved/models/index.js";
import { BOOK_NAME, loadBook } from "../src/opponent/solved/quarto/book.js";
import { encodeTable, packed, tablePath } from "../src/opponent/solved/table.js";
import { completeBook } from "./tables/quarto-book.js";
import { solveModel } from "./tables/retrograde.js";

function save(name: string, content: Uint8Array | string): void {
  const draft = `${tablePath(name)}.new`;
  writeFileSync(draft, packed(content));
  renameSync(draft, tablePath(name));
}

function buildTable(model: Model): void {
  const table = solveModel(model);
  save(model.name, encodeTable(table));
  console.log(`${model.name}: ${table.states.length} states`);
}

function buildBook(): void {
  const book = new Set(existsSync(tablePath(BOOK_NAME)) ? loadBook() : []);
  completeBook(book, () => {
    save(BOOK_NAME, [...book].sort().join("\n"));
    console.log(`${BOOK_NAME}: ${book.size} handovers`);
  });
}

const models = TABLED_SETUPS.flatMap((setup) => modelFor(openGame(setup).setup) ?? []);
const builders = new Map(models.map((model) => [model.name, (): void => buildTable(model)])).set(BOOK_NAME, buildBook);

const names = process.argv.length > 2 ? process.argv.slice(2) : [...builders.keys()];
const unknown = names.find((name) => !builders.has(name));
if (unknown !== undefined) {
  console.error(`There is no table "${unknown}". Choose from: ${[...builders.keys()].join(", ")}.`);
  process.exit(1);
}
for (const name of names) builders.get(name)?.();
