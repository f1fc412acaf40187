import type { Call } from "./side-by-side.js";

process.on("message", async ({ module, name, args }: Call) => {
  process.send?.(await (await import(module))[name](...args));
});
