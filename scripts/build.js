// Builds dist/: the wasm, the bundles with the wasm inlined, and the types.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, posix } from "node:path";
import { build } from "esbuild";
import { buildCommand } from "./build-command.js";
import { ALL_ENTRIES, compileWasm, MODULE_FOLDERS, packWasm, wrapperOf } from "./compile-wasm.js";

/**
 * @param {string} path
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
function writeConstant(path, name, text) {
  writeFileSync(path, `export const ${name}: string = ${JSON.stringify(text)};\n`);
}

// The drivers of `stress` as text, so that they need no path.
const drivers = readdirSync("apps/stress/drivers").map((name) => [
  name,
  readFileSync(`apps/stress/drivers/${name}`, "utf8"),
]);
writeFileSync(
  "apps/stress/drivers.generated.ts",
  `export const DRIVERS: Record<string, string> = ${JSON.stringify(Object.fromEntries(drivers))};\n`,
);

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  compileWasm("release", ALL_ENTRIES, "build/tilefall.wasm"),
  // Each module by itself too, so that importing one does not pay for all.
  ...MODULE_FOLDERS.map(async (folder) => {
    const file = `build/${basename(folder)}.wasm`;
    await compileWasm("release", [`assembly/games/${folder}/index.ts`], file);
    writeConstant(`${wrapperOf(folder)}/wasm.generated.ts`, "PACKED_WASM", packWasm(readFileSync(file)));
  }),
]);

cpSync("build/tilefall.wasm", "dist/tilefall.wasm");

/** @type {import("esbuild").BuildOptions} */
// `minifySyntax` folds constants into the hot loops, where a bundle's top-level variables are slow.
const common = {
  bundle: true,
  minifySyntax: true,
  format: "esm",
  target: "es2022",
  outdir: "dist",
  logLevel: "warning",
};

/** @type {import("esbuild").Plugin} */
const withoutWasm = {
  name: "without-wasm",
  setup: ({ onLoad }) =>
    onLoad({ filter: /wasm\.generated\.ts$/ }, () => ({ contents: 'export const PACKED_WASM = "";' })),
};

// A thread as text, for a host that cannot find thread.js. The pool sends it the compiled wasm, so it holds none.
const { outputFiles } = await build({
  ...common,
  format: "iife",
  minify: true,
  write: false,
  plugins: [withoutWasm],
  entryPoints: ["apps/pool/thread.ts"],
});
writeConstant("apps/pool/source.generated.ts", "THREAD_SOURCE", outputFiles[0].text);

await Promise.all([
  // These share one copy of the library, so that `useWasm` and `TilefallError` are the same in each.
  build({
    ...common,
    splitting: true,
    entryPoints: { index: "src/index.ts", worker: "apps/pool/index.ts", element: "apps/element/index.ts" },
  }),
  // One file with no import, which a bundler may copy as it is, for a page whose policy forbids blobs.
  build({
    ...common,
    entryPoints: { thread: "apps/pool/thread.ts" },
  }),
  buildCommand(common),
]);

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], { stdio: "inherit" });

// The types are laid out like the source. These are the files that the manifest names.
for (const [folder, source] of Object.entries({ ".": "src", worker: "apps/pool", element: "apps/element" })) {
  mkdirSync(`dist/types/${folder}`, { recursive: true });
  writeFileSync(`dist/types/${folder}/index.d.ts`, `export * from "./${posix.relative(folder, source)}/index.js";\n`);
}
