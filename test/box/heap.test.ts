import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { packagePath } from "../../src/package-path.js";

const PROGRAM = `
  import { once } from "node:events";
  import { getHeapSpaceStatistics } from "node:v8";
  import { Worker } from "node:worker_threads";
  (await import(process.argv[1])).keepHeapSmall();
  await once(new Worker("", { eval: true, execArgv: [] }), "exit");
  const kept = [];
  for (let round = 0; round < 2; round++) {
    for (let n = 0; n < 100_000 + 900_000 * round; n++) kept.push({ n });
    console.log(getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space").space_size);
  }
`;

test("the young generation stays as small after a thread has started", () => {
  const args = ["--input-type=module", "--eval", PROGRAM, packagePath("dist/src/box/heap.js")];
  const [early, late] = execFileSync(process.execPath, args, { encoding: "utf8" }).split("\n").map(Number);
  expect(late).toBe(early);
});
