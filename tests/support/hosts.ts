// Small apps that use the packed package, for the tests of hosts and bundlers.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { generateGarage, solveGarage } from "../../dist/index.js";
import { SAMPLE } from "./helpers.js";

const DEEP = { size: 10, turns: 5, seed: 1 };
const deepScore = solveGarage(generateGarage(DEEP), { turns: 5 }).score;

/** Source that defines `run`, which uses the library and the pool, by name or from `base`. */
export const usingLibrary = (base) => `
  import { generateGarage, solveGarage, useWasm } from "${base ? `${base}/index.js` : "tilefall"}";
  import { createPool } from "${base ? `${base}/worker.js` : "tilefall/worker"}";
  async function run() {
    const { score, engine } = solveGarage(${JSON.stringify(SAMPLE)});
    const pool = createPool({ threads: 2 });
    const deep = engine === "wasm" ? await pool.solve("garage", generateGarage(${JSON.stringify(DEEP)}), { turns: 5 }) : {};
    const quick = await pool.solve("friends4", ["AA", "AA"]);
    await pool.close();
    return { score, engine, deep: deep.score, quick: quick.score, pooled: quick.engine };
  }`;

/** What `run` gives. */
export const outcomeOn = (engine = "wasm") => ({
  score: 15,
  engine,
  deep: engine === "wasm" ? deepScore : undefined,
  quick: 4,
  pooled: engine,
});

export const NODE_APP = `${usingLibrary()}\nrun().then((outcome) => console.log(JSON.stringify(outcome)));`;

/** The files of a page that uses all three entries. */
export const pageApp = ({ base, before = "", script = 'type="module" src="./main.js"' } = {}) => ({
  "main.js": `${usingLibrary(base)}
    import "${base ? `${base}/element.js` : "tilefall/element"}";
    (async () => {
      ${before}
      globalThis.outcome = await run();
    })().catch((error) => { globalThis.outcome = String(error); });`,
  "index.html": `<!doctype html><script ${script}></script><tilefall-board>${SAMPLE}</tilefall-board>`,
});

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
