import { existsSync } from "node:fs";
import { ALL_ENTRIES, compileWasm, MODULE_FOLDERS } from "../../scripts/compile-wasm.js";

const testingEntries = MODULE_FOLDERS.map((folder) => `assembly/games/${folder}/testing.ts`).filter(existsSync);

export default () => compileWasm("debug", [...ALL_ENTRIES, ...testingEntries], "build/debug.wasm");
