// Writes the wiring diagrams, the cards, the games' own sheets and the tables in the pages that go with them.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { packagePath } from "../src/package-path.js";
import { generatedFiles } from "./sheets/files.js";

for (const [path, content] of generatedFiles()) {
  mkdirSync(dirname(packagePath(path)), { recursive: true });
  writeFileSync(packagePath(path), content);
  console.log(path);
}
