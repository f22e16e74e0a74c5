// Rollup, the dev server of Vite 7, and Jest, each with no setting for this package.

import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { rollup } from "rollup";
import { createServer } from "vite";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { expectAppWorks, serve, withBrowser } from "../support/browser.js";
import { runNode, tempFolder } from "../support/helpers.js";
import { NODE_APP, outcomeOn, pageApp, usingLibrary, writeFiles } from "../support/hosts.js";

const site = inject("site");
const open = withBrowser();

describe("Rollup", () => {
  async function bundle(folder, file, format) {
    const onwarn = ({ message }) => expect.unreachable(message);
    await (await rollup({ input: join(folder, "main.js"), plugins: [nodeResolve()], onwarn })).write({ file, format });
  }

  test.each([
    ["es", "app.mjs"],
    ["cjs", "app.cjs"],
  ])("for Node, as %s", async (format, name) => {
    const file = join(tempFolder(), name);
    await bundle(writeFiles(join(site, "rollup-node"), { "main.js": NODE_APP }), file, format);
    expect(JSON.parse(runNode([file]).stdout)).toEqual(outcomeOn());
  });

  test.each([
    ["es", 'type="module"', serve],
    ["iife", "defer", (folder) => pathToFileURL(join(folder, "index.html")).href],
  ])("for a page, as %s", async (format, attribute, urlOf) => {
    const folder = writeFiles(join(site, `rollup-${format}`), pageApp({ script: `${attribute} src="./bundle.js"` }));
    await bundle(folder, join(folder, "bundle.js"), format);
    await expectAppWorks(await open(await urlOf(folder)));
  });
});

test("the dev server of Vite 7", async () => {
  const root = writeFiles(join(site, "vite"), pageApp());
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: "silent",
    server: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => vite.close());
  await vite.listen();
  await expectAppWorks(await open(vite.resolvedUrls.local[0]));
});

test("Jest in its ESM mode, under jsdom", () => {
  const cwd = writeFiles(join(site, "jest"), {
    "package.json": '{ "type": "module", "jest": { "testEnvironment": "jsdom", "transform": {} } }',
    "app.test.js": `${usingLibrary()}
      import "tilefall/element";
      test("solves", async () => expect(await run()).toEqual(${JSON.stringify(outcomeOn())}), 60_000);`,
  });
  const jest = resolve("tests/hosts/node_modules/jest/bin/jest.js");
  const { stderr, status } = runNode(["--experimental-vm-modules", jest, "--no-watchman", "--no-cache"], { cwd });
  expect(stderr).toMatch(/Tests: +1 passed/);
  expect(status).toBe(0);
});
