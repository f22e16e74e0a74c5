import { execFile } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { promisify } from "node:util";

/** A module is a folder here with an index.ts, so the build keeps no list of them. */
export const MODULE_FOLDERS = readdirSync("assembly/games", { recursive: true, encoding: "utf8" })
  .filter((path) => basename(path) === "index.ts")
  .map((path) => dirname(path))
  .sort();

/**
 * The folder of the TypeScript that calls a module. Levels have one of their own.
 * @param {string} folder
 * @returns {string}
 */
export function wrapperOf(folder) {
  return `src/${basename(folder) === "levels" ? "levels" : folder}`;
}

/** The entries of tilefall.wasm. */
export const ALL_ENTRIES = [
  "assembly/index.ts",
  ...MODULE_FOLDERS.map((folder) => `assembly/games/${folder}/index.ts`),
];

/**
 * Compiles for a target of asconfig.json, in a process of its own so that several can run at once. A file that is
 * newer than all its sources is kept.
 * @param {"release" | "debug"} target
 * @param {string[]} entries
 * @param {string} outFile
 * @returns {Promise<void>}
 */
export async function compileWasm(target, entries, outFile) {
  const inputs = readdirSync("assembly", { recursive: true }).map((path) => `assembly/${path}`);
  const changedAt = [...inputs, "assembly", "asconfig.json", "package-lock.json", "scripts/inline-transform.js"].map(
    (path) => statSync(path).mtimeMs,
  );
  if ((statSync(outFile, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Math.max(...changedAt)) return;
  // A module may have settings of its own, such as to inline only what is marked, and so stay within its size budget.
  const config = [`${dirname(entries[0])}/asconfig.json`, "asconfig.json"].find(existsSync) ?? "";
  const flags = [
    "--config",
    config,
    "--target",
    target,
    "--outFile",
    outFile,
    "--transform",
    "./scripts/inline-transform.js",
  ];
  const { stderr } = await promisify(execFile)(process.execPath, [
    "node_modules/assemblyscript/bin/asc.js",
    ...entries,
    ...flags,
  ]);
  process.stderr.write(stderr);
}

/**
 * A module as ASCII text: the 86 commonest bytes in hex, and then one character for each use of them, or "~" and hex for
 * any other. That is half the size of hex, and a tenth smaller after gzip. Base64 compresses worse than either.
 * @param {Buffer} bytes
 * @returns {string}
 */
export function packWasm(bytes) {
  const [firstCode, escapeCode] = [0x28, 0x7e];
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const common = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, escapeCode - firstCode);
  const body = Array.from(bytes, (byte) =>
    common.includes(byte)
      ? String.fromCharCode(firstCode + common.indexOf(byte))
      : `~${Buffer.of(byte).toString("hex")}`,
  );
  return Buffer.from(common).toString("hex") + body.join("");
}
