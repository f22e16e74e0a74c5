// A production build of Next.js, under each of its bundlers.

import { execFile, spawn } from "node:child_process";
import { on } from "node:events";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, inject, onTestFinished, test } from "vitest";
import { expectAppWorks, withBrowser } from "../support/browser.js";
import { SAMPLE } from "../support/helpers.js";
import { outcomeOn, usingLibrary, writeFiles } from "../support/hosts.js";

const open = withBrowser();
const NEXT = resolve("tests/hosts/node_modules/next/dist/bin/next");
const env = { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1", NO_COLOR: "1" };

const APP = {
  "app/layout.js": "export default ({ children }) => <html lang='en'><body>{children}</body></html>;",
  "app/page.js": `${usingLibrary()}
    import Board from "./board.js";
    export const dynamic = "force-dynamic";
    export default async () => <><output>{JSON.stringify(await run())}</output><Board /></>;`,
  "app/board.js": `"use client";
    ${usingLibrary()}
    import { useEffect } from "react";
    import "tilefall/element";
    export default function Board() {
      useEffect(() => void run().catch(String).then((outcome) => { globalThis.outcome = outcome; }), []);
      return <tilefall-board>{${JSON.stringify(SAMPLE)}}</tilefall-board>;
    }`,
};

async function start(cwd) {
  const server = spawn(process.execPath, [NEXT, "start", "--hostname", "127.0.0.1", "--port", "0"], { cwd, env });
  onTestFinished(() => void server.kill());
  for await (const [output] of on(server.stdout, "data", { close: ["end"] })) {
    const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(output) ?? [];
    if (origin) return origin;
  }
  throw new Error("Next.js did not start");
}

test.each(["turbopack", "webpack"])(
  "with %s, the pool works in a server component and in a client one",
  async (bundler) => {
    const cwd = writeFiles(join(inject("site"), bundler), APP);
    await promisify(execFile)(process.execPath, [NEXT, "build", `--${bundler}`], { cwd, env });
    const workers = [];
    const page = await open(await start(cwd), {}, (each) => each.on("worker", (worker) => workers.push(worker.url())));
    expect(JSON.parse(await page.locator("output").textContent())).toEqual(outcomeOn());
    await expectAppWorks(page);
    // From the file, so a strict policy would allow it too.
    expect(workers[0]).toMatch(/\/_next\/.*thread/);
  },
  300_000,
);
