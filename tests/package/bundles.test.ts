import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, inject, test } from "vitest";
import { runNode, tempFolder } from "../support/helpers.js";
import { NODE_APP, outcomeOn } from "../support/hosts.js";

test.each([
  ["esm", "app.mjs"],
  ["cjs", "app.cjs"],
])("the pool works in a one-file bundle for Node, as %s, with nothing beside it", (format, name) => {
  const outfile = join(tempFolder(), name);
  const stdin = { contents: NODE_APP, resolveDir: inject("site") };
  const { warnings } = buildSync({ stdin, outfile, format, platform: "node", bundle: true, minify: true });
  const { stdout, stderr } = runNode([outfile]);
  expect([warnings, stderr]).toEqual([[], ""]);
  expect(JSON.parse(stdout)).toEqual(outcomeOn());
});
