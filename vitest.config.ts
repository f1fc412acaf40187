import { defineConfig } from "vitest/config";

export default defineConfig({
  // For the games' page parts, which no tsconfig.json above them covers.
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    include: ["test/**/*.test.ts"],
    // Limits that only stop a hang: speed is measured by `npm run bench`.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    tags: [{ name: "long", description: "Left to `npm run test:long`, so that `npm test` stays under 15 minutes." }],
  },
});
