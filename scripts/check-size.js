// Each module's calls, with their wasm, as a bundler and a web server would send them.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { MODULE_FOLDERS, wrapperOf } from "./compile-wasm.js";

for (const folder of MODULE_FOLDERS) {
  /** @type {Record<string, number>} */
  const budgets = JSON.parse(readFileSync(`${wrapperOf(folder)}/size.json`, "utf8"));
  for (const [name, budget] of Object.entries(budgets)) {
    const { outputFiles } = await build({
      stdin: { contents: `export { ${name} } from "./dist/index.js";`, resolveDir: "." },
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    const bytes = gzipSync(outputFiles[0].contents).length;
    console.log(`${name} is ${bytes} bytes minified and gzipped; its budget is ${budget}.`);
    if (bytes > budget) process.exitCode = 1;
  }
}
