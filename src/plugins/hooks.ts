// Node's module hooks for plug-ins. A plug-in's address ends in `?plugin`, as do those of the files that it imports.
import type { ResolveHook } from "node:module";

const MARK = "?plugin";

/** A plug-in's own files are ES modules, and `casilla` is the running package, wherever the plug-in lies. */
export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  const fromPlugin = context.parentURL?.endsWith(MARK) ?? false;
  if (fromPlugin && specifier === "casilla") return nextResolve(new URL("../index.js", import.meta.url).href, context);
  if (specifier.endsWith(MARK)) return { url: specifier, format: "module", shortCircuit: true };
  if (!fromPlugin || !/^\.\.?\/.*\.m?js$/.test(specifier)) {
    return nextResolve(specifier, context);
  }
  return { url: new URL(specifier, context.parentURL).href + MARK, format: "module", shortCircuit: true };
};
