import js from "@eslint/js";
import tseslint from "typescript-eslint";

/** What each folder may import, besides itself, `src/contracts/` and npm packages. */
const MAY_IMPORT = {
  "src/contracts": ["games", "kit"],
  "src/kit": [],
  "src/games": ["kit"],
  "src/sensing": ["games", "kit"],
  "src/opponent": ["games", "kit"],
  machines: ["games", "kit", "sensing"],
  "src/lights": ["games", "kit"],
  "src/records": ["games", "kit"],
  hardware: [],
  "src/web": ["games", "kit"],
};
const PURE = ["src/contracts", "src/games", "src/sensing", "src/lights", "machines"];
const nameOf = (folder) => folder.replace("src/", "");
const FOLDERS = [...Object.keys(MAY_IMPORT).map(nameOf), "cli", "bench", "test"];

const boundaries = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const barred = FOLDERS.filter((name) => ![nameOf(folder), "contracts", ...allowed].includes(name));
  const patterns = [{ regex: `^(\\.\\./)+(src/)?(${barred.join("|")})/`, message: "See docs/architecture.md." }];
  const pure = PURE.includes(folder);
  if (pure) patterns.push({ regex: "^node:", message: "This folder does no I/O." });
  const handedIn = [
    ["Date", "now"],
    ["performance", "now"],
    ["Math", "random"],
  ].map(([object, property]) => ({ object, property, message: "Time and chance are handed in." }));
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      ...(pure && { "no-restricted-properties": ["error", ...handedIn] }),
    },
  };
});

export default tseslint.config(
  { ignores: ["dist"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["test/**"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  ...boundaries,
);
