// Each way of getting the packed package into a page.

import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { buildSync } from "esbuild";
import { build } from "vite";
import { describe, expect, inject, test } from "vitest";
import webpack from "webpack";
import { expectAppWorks, outcomeOf, serve, stats, withBrowser } from "../support/browser.js";
import { pageApp, writeFiles } from "../support/hosts.js";

const site = inject("site");
const open = withBrowser();
const DIST = "/node_modules/tilefall/dist";
const STRICT = "script-src 'self' 'wasm-unsafe-eval'";

const writeApp = (name, options) => writeFiles(join(site, name), pageApp(options));
const expectWorking = async (url, engine, prepare) => expectAppWorks(await open(url, {}, prepare), engine);
const withPolicy = (policy) => ({ "content-security-policy": policy });

/** An app that esbuild has made into one file, with nothing beside it but `files`. */
function bundleApp(name, format, files = {}) {
  const folder = writeApp(name, { script: `${format === "esm" ? 'type="module"' : "defer"} src="./bundle.js"` });
  const { warnings } = buildSync({
    absWorkingDir: folder,
    entryPoints: ["main.js"],
    outfile: "bundle.js",
    bundle: true,
    minify: true,
    format,
  });
  expect(warnings).toEqual([]);
  return writeFiles(folder, files);
}

test("as plain modules", async () => {
  writeApp("plain", { base: DIST });
  await expectWorking(`${await serve(site)}/plain/`);
});

test.each(["none", "worker-src blob:"])("from another origin, under the policy %s", async (policy) => {
  const name = `remote${policy.length}`;
  writeApp(name, { base: (await serve(site, { "access-control-allow-origin": "*" })) + DIST });
  await expectWorking(`${await serve(site, policy === "none" ? {} : withPolicy(policy))}/${name}/`);
});

test.each([
  [STRICT, "wasm"],
  ["default-src 'none'; script-src 'self'", "reference"],
])("under %s, on %s", async (policy, engine) => {
  writeApp(engine, { base: DIST });
  await expectWorking(`${await serve(site, withPolicy(policy))}/${engine}/`, engine);
});

test("a strict policy has nothing to report", async () => {
  const before = `globalThis.reports = [];
    addEventListener("securitypolicyviolation", (event) => reports.push(event.blockedURI));`;
  writeApp("quiet", { base: DIST, before });
  const page = await open(`${await serve(site, withPolicy(STRICT))}/quiet/`);
  await expectAppWorks(page);
  expect(await page.evaluate(() => globalThis.reports)).toEqual([]);
});

describe("in a one-file bundle of esbuild", () => {
  test.each(["esm", "iife"])("as %s", async (format) => {
    await expectWorking(await serve(bundleApp(format, format)));
  });

  test("opened from a file", async () => {
    await expectWorking(pathToFileURL(join(bundleApp("file", "iife"), "index.html")).href);
  });

  test.each([
    ["throws", "document.title = 1;"],
    ["answers", "onmessage = () => postMessage(null);"],
    ["is a page", "<!doctype html>"],
  ])("beside another thread.js, which %s", async (name, script) => {
    await expectWorking(await serve(bundleApp(name, "esm", { "thread.js": script })));
  });

  test("under a strict policy it says what to do, and that works", async () => {
    const folder = bundleApp("strict", "esm");
    const origin = await serve(folder, withPolicy(STRICT));
    expect(await outcomeOf(await open(origin))).toMatch(
      /could not start from thread\.js .* or a blob .*dist\/thread\.js.*security policy/,
    );
    copyFileSync(join(site, DIST, "thread.js"), join(folder, "thread.js"));
    await expectWorking(origin);
  });
});

test("a search takes the signal of another frame", async () => {
  const before = `const { AbortController } = document.body.appendChild(document.createElement("iframe")).contentWindow;
    const [search, pool] = [new AbortController(), createPool()];
    const options = { turns: 12, timeLimitMs: Infinity, signal: search.signal, onProgress: () => search.abort("enough") };
    await pool.solve("garage", generateGarage({ turns: 12 }), options);`;
  expect(
    await outcomeOf(await open(`${await serve(site)}/${basename(writeApp("frame", { base: DIST, before }))}/`)),
  ).toBe("enough");
});

test("with useWasm, where bytes cannot be compiled", async () => {
  writeApp("supplied", {
    base: DIST,
    before: `useWasm(await WebAssembly.compileStreaming(fetch("${DIST}/tilefall.wasm")));`,
  });
  const refuse = () => {
    WebAssembly.Module = undefined;
  };
  await expectWorking(`${await serve(site)}/supplied/`, "wasm", (page) => page.addInitScript(refuse));
});

test("in a production build of Vite", async () => {
  const root = writeApp("vite", {});
  await build({ root, configFile: false, logLevel: "warn" });
  await expectWorking(await serve(join(root, "dist")));
});

test("in a production build of webpack", async () => {
  const context = writeApp("webpack", { script: 'defer src="./dist/main.js"' });
  const result = await promisify(webpack)({
    mode: "production",
    context,
    entry: "./main.js",
    output: { path: join(context, "dist") },
    // The three entries with the thread's source text are past webpack's own hint of 250,000 bytes.
    performance: { maxAssetSize: 550_000, maxEntrypointSize: 550_000 },
  });
  expect([result.compilation.errors, result.compilation.warnings]).toEqual([[], []]);
  await expectWorking(await serve(context));
});

test("a page that uses one game is far within webpack's own size hint", async () => {
  const context = writeFiles(join(site, "one-game"), {
    "main.js": 'import { solveCollapse } from "tilefall"; console.log(solveCollapse("11").score);',
  });
  const { compilation } = await promisify(webpack)({
    mode: "production",
    context,
    entry: "./main.js",
    output: { path: join(context, "dist") },
    performance: { maxAssetSize: 150_000, maxEntrypointSize: 150_000 },
  });
  expect([compilation.errors, compilation.warnings]).toEqual([[], []]);
});

test("the example page", async () => {
  copyFileSync("examples/embed.html", join(site, "embed.html"));
  await stats(await open(`${await serve(site)}/embed.html`)).toBe("0, 15, 0 / 3");
});
