import { defineConfig } from "vitest/config";

/** These need more than Node, so each is a mode, with a folder of that name. */
const APART = ["browser", "hosts"];

/** The everyday run leaves out what starts other programs, or spends long on the reference engine. */
const SLOW = [
  "stress/**",
  "package/**",
  "cli/**",
  "pool/**",
  "docs*",
  "settings*",
  "bench*",
  "**/cases*",
  "**/fuzz*",
  "**/limits*",
  "**/command*",
  "**/every-search*",
  "**/anytime*",
  "games/garage/agreement*",
  "library*",
  "games/cascade/library*",
];

/** Reads gigabytes of junk, so it waits for the sweep. */
const HUGE = "text/huge";

export default defineConfig(({ mode }) => {
  const isApart = APART.includes(mode);
  const isQuick = mode === "quick";
  // The sweep runs some tests on every row of their tables. The default mode takes a sample.
  const isSweep = mode === "sweep";
  const leftOut = [
    ...APART.map((folder) => `${folder}/**`),
    ...(isQuick ? SLOW : []),
    ...(isSweep ? [] : [`${HUGE}*`]),
  ];
  return {
    test: {
      include: (isApart
        ? [`${mode}/*`]
        : isSweep
          ? [
              "stress/*",
              "games/cases",
              "games/swap/agreement",
              "games/collapse/levels/{command,generate}",
              "text/fuzz",
              HUGE,
            ]
          : ["**/*"]
      ).map((name) => `tests/${name}.test.ts`),
      exclude: isApart ? [] : leftOut.map((pattern) => `tests/${pattern}`),
      globalSetup: [
        ...(isQuick || isSweep ? [] : ["tests/support/install-package.ts"]),
        ...(isApart || isSweep ? [] : ["tests/support/compile-debug.ts"]),
      ],
      ...(!isApart && { maxWorkers: "100%" }),
      testTimeout: mode === "long" ? 0 : 120_000,
      hookTimeout: 300_000,
      // The built package is tested as Node loads it.
      server: { deps: { external: [/\/dist\//] } },
    },
  };
});
