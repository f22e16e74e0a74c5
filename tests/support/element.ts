import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { formatGarage, generateGarage } from "../../dist/index.js";
import { eventually, press, serve, withBrowser } from "./browser.js";
import { SAMPLE } from "./helpers.js";

export const GARAGE = `<tilefall-board game="garage">${SAMPLE}</tilefall-board>`;
export const FRIENDS4 = '<tilefall-board game="friends4">CCBDE<br>AAADE<br>AAABF<br>CCBBF</tilefall-board>';
export const DEEP_PUZZLE = formatGarage(generateGarage({ turns: 20, seed: 1 }));
export const deep = (seconds) => `<tilefall-board turns="20" time-limit="${seconds}">${DEEP_PUZZLE}</tilefall-board>`;

/** Gives a function that opens a page of this markup. The page has its first element as `board`, and keeps its events. */
export function withElement() {
  const site = inject("site");
  const open = withBrowser();
  const record = () => {
    Object.defineProperty(globalThis, "board", { get: () => document.querySelector("tilefall-board") });
    globalThis.events = [];
    for (const type of ["move", "solve", "change"])
      addEventListener(type, ({ detail }) => globalThis.events.push({ type, ...structuredClone(detail) }), true);
  };
  return async (body, options, headers) => {
    const name = `${randomUUID()}.html`;
    const head = '<meta charset="utf-8"><title>Test</title>';
    const script = '<script type="module" src="/node_modules/tilefall/dist/element.js"></script>';
    writeFileSync(join(site, name), `<!doctype html><html lang="en">${head}${script}<main>${body}</main></html>`);
    return open(`${await serve(site, headers)}/${name}`, options, (page) => page.addInitScript(record));
  };
}

export const eventsOf = (page, types = ["move", "solve"]) =>
  page.evaluate((wanted) => globalThis.events.filter(({ type }) => wanted.includes(type)), types);
export const stateOf = (page) => page.evaluate(() => board.state);
export const setProperties = (page, properties) =>
  page.evaluate((given) => void Object.assign(board, given), properties);
export const tilesOf = (page) => page.locator("[role=gridcell] .tile:not(.ghost)").allTextContents();
export const message = (page) => eventually(() => page.locator(".message").textContent());
export const announcement = (page) => eventually(() => page.locator("tilefall-board [role=status]").textContent());

/** Gives the score that the hint says can be reached. */
export async function askForHint(page) {
  await press(page, "Hint");
  await message(page).toMatch(/^Hint/);
  return Number(/(\d+)\.$/.exec(await page.locator(".message").textContent())[1]);
}
