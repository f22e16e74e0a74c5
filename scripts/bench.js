// Bundles the benchmark, since Node 20 cannot run TypeScript, and runs it with this process's arguments.

import { existsSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, platform: "node", target: "es2022", minifySyntax: true, logLevel: "warning" };
await build({ ...common, format: "esm", entryPoints: ["bench/main.ts"], outfile: "build/bench/main.js" });
await build({
  ...common,
  format: "cjs",
  minify: true,
  entryPoints: readdirSync("bench/games")
    .map((game) => `bench/games/${game}/rival-main.ts`)
    .filter((path) => existsSync(path)),
  outbase: "bench/games",
  outdir: "build/bench",
  outExtension: { ".js": ".cjs" },
});
await import(pathToFileURL("build/bench/main.js").href);
