// Builds the playground as a static site in build/playground, and serves it on loopback unless given --build.

import { copyFileSync } from "node:fs";
import { context } from "esbuild";

const outdir = "build/playground";
const site = await context({
  entryPoints: ["index.html", "icon.svg", "style.css", "picture.css", "main.ts", "race-worker.ts"].map(
    (name) => `apps/playground/${name}`,
  ),
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  minify: true,
  format: "esm",
  outdir,
  logLevel: "warning",
});
await site.rebuild();
copyFileSync("dist/thread.js", `${outdir}/thread.js`);

if (process.argv.includes("--build")) {
  await site.dispose();
} else {
  const { port } = await site.serve({
    host: "127.0.0.1",
    servedir: outdir,
    port: process.env.PORT ? Number(process.env.PORT) : undefined,
  });
  console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl-C stops it).`);
  // Without a timer of its own, Node would not wait for the server.
  setInterval(() => undefined, 2 ** 30);
}
