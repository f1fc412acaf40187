import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { launch, scratchDirectory } from "../support/processes.js";

const INSTALL_LIMIT_MS = 900_000;

function run(cwd, program, ...args) {
  // npm hands its own settings down to the scripts that it runs, and they would steer the inner npm.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
  );
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function packed(scratch) {
  const copy = join(scratch, "built");
  cpSync(".", copy, { recursive: true, filter: (path) => !/^(node_modules|\.git|build|test)$/.test(path) });
  const [{ filename }] = JSON.parse(run(copy, "npm", "pack", "--ignore-scripts", "--json"));
  return join(copy, filename);
}

/** A repository of the working tree, so that the test needs no history and sees uncommitted work. */
function repository(scratch) {
  const copy = join(scratch, "repository");
  cpSync(".", copy, { recursive: true, filter: (path) => !/^(node_modules|\.git|build|dist)$/.test(path) });
  run(copy, "git", "init", "-q");
  run(copy, "git", "add", ".");
  run(copy, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "All");
  return `git+file://${copy}`;
}

/** Compiles the manual's examples as a strict project of the user's own, and checks what their comments say they print. */
function runExamples(home) {
  const examples = [...readFileSync("docs/library.md", "utf8").matchAll(/```ts\n(.*?)```/gs)].map(([, text]) => text);
  const files = examples.map((_, index) => `example${index}.mts`);
  examples.forEach((text, index) => writeFileSync(join(home, files[index]), text));
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [] };
  writeFileSync(join(home, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  run(home, process.execPath, resolve("node_modules/typescript/bin/tsc"));
  expect(examples).toHaveLength(3);
  for (const [index, text] of examples.entries()) {
    const printed = [...text.matchAll(/; \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
    expect(run(home, process.execPath, `example${index}.mjs`)).toBe(printed);
  }
}

async function installAndPlay(source, ...flags) {
  const scratch = scratchDirectory();
  const home = join(scratch, "user");
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  run(home, "npm", "install", "--prefer-offline", ...flags, source(scratch));

  const executable = join(home, "node_modules", ".bin", "casilla");
  const box = launch(["play", "quadrangle", "--simulate", "--data", join(scratch, "data"), "--http", "0"], executable);
  const page = await fetch((await box.seen("ready")).url);
  expect(await page.text()).toContain("<script");
  box.type("+b2");
  await box.seen("position", ({ moves }) => moves[0] === "b2");
  const solved = execFileSync(executable, ["analyse", "dao", "--solve"], { input: "\n", encoding: "utf8" });
  expect(JSON.parse(solved).value).toBe("draw");
  return home;
}

it("installs from npm pack, plays and runs the manual's examples", { timeout: INSTALL_LIMIT_MS }, async () => {
  // The only scripts compile the dependencies' addons, as `npm ci` has just done.
  runExamples(await installAndPlay(packed, "--ignore-scripts"));
});

it("installs from a git URL and plays", { timeout: INSTALL_LIMIT_MS, tags: ["long"] }, async () => {
  await installAndPlay(repository);
});
