import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, normalize } from "node:path";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { outcomeOn } from "./hosts.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves a folder on loopback until the test ends, and gives its origin. */
export async function serve(folder, headers = {}) {
  const server = createServer((request, response) => {
    const path = join(
      folder,
      normalize(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html"),
    );
    if (!existsSync(path)) return response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    response
      .writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers })
      .end(readFileSync(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const BROWSERS = {
  chromium: { type: chromium, programs: ["chromium", "chromium-browser", "google-chrome"], args: ["--disable-quic"] },
  // This channel drives a stock Firefox, over WebDriver BiDi.
  firefox: { type: firefox, programs: ["firefox", "firefox-esr"], channel: "moz-firefox" },
};
export const BROWSER = process.env.TILEFALL_BROWSER ?? "chromium";

/** Starts a browser for a test file, and gives a function that opens a page. Any uncaught error in it fails the test. */
export function withBrowser() {
  const state = {};
  beforeAll(async () => {
    const { type, programs, ...options } = BROWSERS[BROWSER];
    const places = process.env.PATH.split(delimiter).flatMap((folder) => programs.map((name) => join(folder, name)));
    const variable = BROWSER.toUpperCase();
    const executablePath = process.env[variable] ?? places.find((path) => existsSync(path));
    if (!executablePath) throw new Error(`${BROWSER} is not on the PATH; install it, or set ${variable} to its path.`);
    state.browser = await type.launch({ executablePath, ...options });
  });
  afterAll(() => state.browser?.close());

  return async (url, options = {}, prepare = () => undefined) => {
    const page = await state.browser.newPage(options);
    const errors = [];
    // Firefox sends its own notes of blocked loads this way too.
    page.on(
      "pageerror",
      ({ message }) => /^(The page’s settings|Loading Worker).* blocked /.test(message) || errors.push(message),
    );
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await prepare(page);
    await page.goto(url);
    return page;
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const cell = (scope, row, col) => scope.locator(`[data-row="${row}"][data-col="${col}"]`);
/** The score, the optimum and the count of moves. */
export const stats = (scope) => eventually(async () => (await scope.locator("dd").allTextContents()).join(", "));

export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.all(
      document
        .querySelector("tilefall-board")
        ?.shadowRoot.getAnimations()
        .map((each) => each.finished) ?? [],
    ),
  );
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** What the script of `pageApp` came to. */
export async function outcomeOf(page) {
  await eventually(() => page.evaluate(() => globalThis.outcome)).toBeDefined();
  return page.evaluate(() => globalThis.outcome);
}

export async function expectAppWorks(page, engine) {
  expect(await outcomeOf(page)).toEqual(outcomeOn(engine));
  await stats(page).toBe("0, 15, 0 / 3");
}
