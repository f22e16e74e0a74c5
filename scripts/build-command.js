// Builds the command: apps/cli/start.ts, and the parts that it picks from. CommonJS starts sooner than ES modules do.

import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { build } from "esbuild";
import { MODULE_FOLDERS } from "./compile-wasm.js";

/** The files in apps/games/ that give the table its entries. Each has a part, for a plain solve of those games. */
const FAMILIES = readdirSync("apps/games")
  .filter((name) => /^export const \w+Games\b/m.test(readFileSync(`apps/games/${name}`, "utf8")))
  .map((name) => basename(name, ".ts"));

/** The files under apps/ that each part leaves out. */
const LEFT_OUT = {
  main: "stress/command",
  stress: "cli/(replay|generate|rate|solve-batch)",
  ...Object.fromEntries(
    FAMILIES.map((family) => [
      family,
      `cli/(replay|generate|rate|help|solve-batch)|stress/command|terminal/explain|games/(levels|${FAMILIES.filter((other) => other !== family).join("|")})`,
    ]),
  ),
};

/**
 * @param {import("esbuild").BuildOptions} common
 * @returns {Promise<void>}
 */
export async function buildCommand(common) {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  /** @type {import("esbuild").BuildOptions & { metafile: true }} */
  const options = {
    ...common,
    platform: "node",
    format: "cjs",
    minify: true,
    metafile: true,
    outExtension: { ".js": ".cjs" },
    define: { TILEFALL_VERSION: JSON.stringify(version), "import.meta.url": "undefined" },
    logOverride: { "import-is-undefined": "silent" },
    // V8 works out each class such as \p{L} in a pattern as it parses, which takes milliseconds. This puts it off until use.
    supported: { "regexp-unicode-property-escapes": false },
  };
  const partsByGame = await Promise.all(FAMILIES.map((family) => gamesOf(family, options)));
  const define = { PART_BY_GAME: JSON.stringify(Object.fromEntries(partsByGame.flat())) };
  const results = await Promise.all([
    build({ ...options, define, entryPoints: { cli: "apps/cli/start.ts" } }),
    build({ ...options, entryPoints: { "cli/errors": "src/core/errors.ts" } }),
    build({ ...options, entryPoints: { "cli/long-solve": "apps/cli/long-solve.ts" }, plugins: [leaveOut("cli/main")] }),
    ...Object.entries(LEFT_OUT).map(([part, files]) =>
      build({ ...options, entryPoints: { [`cli/${part}`]: "apps/cli/main.ts" }, plugins: [leaveOut(files)] }),
    ),
  ]);
  for (const folder of MODULE_FOLDERS) cpSync(`build/${basename(folder)}.wasm`, `dist/cli/${basename(folder)}.wasm`);
  chmodSync("dist/cli.cjs", 0o755);
  writeNotices(results.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
}

/**
 * Each game's name, with the family's.
 * @param {string} family
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<string[][]>}
 */
async function gamesOf(family, options) {
  const entryPoints = [`apps/games/${family}.ts`];
  const { outputFiles } = await build({ ...options, entryPoints, format: "esm", write: false });
  const entries = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return Object.keys(entries[`${family}Games`]).map((game) => [game, family]);
}

/**
 * The wasm modules and the long solve are files of their own, which most runs need not parse. So are the errors, so that
 * every file knows them for its own.
 * @param {string} files
 * @returns {import("esbuild").Plugin}
 */
function leaveOut(files) {
  const filter = new RegExp(`apps/(${files})\\.ts$`.replaceAll("/", "[/\\\\]"));
  return {
    name: "leave-out",
    setup({ onLoad, onResolve }) {
      onLoad({ filter }, () => ({ contents: "" }));
      onLoad({ filter: /wasm\.generated\.ts$/ }, ({ path }) => ({
        contents: `import { readFileSync } from "node:fs";
          export const PACKED_WASM = readFileSync(__dirname + "/${basename(dirname(path))}.wasm");`,
      }));
      onResolve({ filter: /\/(errors|long-solve)\.js$/ }, ({ path }) => ({
        path: `./${basename(path, ".js")}.cjs`,
        external: true,
      }));
    },
  };
}

/**
 * The licences of the packages inside the command ask that their notices go with it.
 * @param {string[]} inputs
 * @returns {void}
 */
function writeNotices(inputs) {
  const bundled = new Set(inputs.flatMap((path) => /.*node_modules\/[^/]+/.exec(path) ?? []));
  const notices = [...bundled].map((folder) => {
    const [file] = readdirSync(folder).filter((name) => name.startsWith("LICENSE"));
    return `cli/stress.cjs includes ${basename(folder)}:\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices.join("\n\n"));
}
