import { defineConfig } from "vitest/config";

/** These need more than Node, so each is a mode, with a folder of that name. */
const APART = ["browser", "hosts"];

export default defineConfig(({ mode }) => {
  const isApart = APART.includes(mode);
  return {
    test: {
      include: [isApart ? `tests/${mode}/*.test.ts` : "tests/**/*.test.ts"],
      exclude: isApart ? [] : APART.map((folder) => `tests/${folder}/**`),
      globalSetup: ["tests/support/install-package.ts", ...(isApart ? [] : ["tests/support/compile-debug.ts"])],
      testTimeout: mode === "long" ? 0 : 120_000,
      hookTimeout: 300_000,
      // The built package is tested as Node loads it.
      server: { deps: { external: [/\/dist\//] } },
    },
  };
});
