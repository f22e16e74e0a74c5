import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { formatGarage, generateGarage } from "../../dist/index.js";
import { cell, eventually, expectAccessible, press, serve, stats, withBrowser } from "../support/browser.js";
import { SAMPLE } from "../support/helpers.js";

const site = inject("site");
const open = withBrowser();
const GARAGE = `<tilefall-board game="garage">${SAMPLE}</tilefall-board>`;
const FRIENDS4 = '<tilefall-board game="friends4">CCBDE<br>AAADE<br>AAABF<br>CCBBF</tilefall-board>';
const deep = (seconds) =>
  `<tilefall-board turns="20" time-limit="${seconds}">${formatGarage(generateGarage({ turns: 20, seed: 1 }))}</tilefall-board>`;

async function show(body, options, headers) {
  const script = '<script type="module" src="/node_modules/tilefall/dist/element.js"></script>';
  writeFileSync(
    join(site, "element.html"),
    `<!doctype html><html lang="en"><title>Test</title>${script}<main>${body}</main></html>`,
  );
  const record = () => {
    globalThis.events = [];
    for (const type of ["move", "solve"])
      addEventListener(type, ({ detail }) => globalThis.events.push({ type, ...detail }));
  };
  return open(`${await serve(site, headers)}/element.html`, options, (page) => page.addInitScript(record));
}

const eventsOf = (page) => page.evaluate(() => globalThis.events);
const tilesOf = (page) => page.locator("[role=gridcell] .tile:not(.ghost)").allTextContents();
const message = (page) => eventually(() => page.locator(".message").textContent());
const animationCount = (page) =>
  page.evaluate(() => document.querySelector("tilefall-board").shadowRoot.getAnimations().length);

test("hover shows a group, its box and its score; a click plays it; undo takes it back", async () => {
  const page = await show(GARAGE);
  expect(await page.locator(".waiting .tile").allTextContents()).toEqual([..."11221133"]);
  await cell(page, 0, 1).hover();
  expect([await page.locator("[aria-selected]").count(), await page.locator(".box").textContent()]).toEqual([2, "+4"]);
  await message(page).toBe("2 tiles + a 1 × 2 box = 4");

  await cell(page, 0, 1).click();
  await stats(page).toBe("4, 15, 1 / 3");
  expect(await tilesOf(page)).toEqual([..."3312"]);
  expect(await eventsOf(page)).toMatchObject([
    { type: "solve", score: 15, optimal: true },
    { type: "move", move: { row: 0, col: 0, area: 2 }, score: 4, turn: 1, by: "player" },
  ]);
  await press(page, "Undo");
  await stats(page).toBe("0, 15, 0 / 3");
  expect(await tilesOf(page)).toEqual([..."4412"]);
});

test.each([
  ["samegame", "1000, 1004, 3", "Game over: 1000, which is 4 short of the best line."],
  ["clickomania", "3, 2, 3", "Game over: 3, which is 1 move short of the best line."],
])("%s is played with no limit on turns, and its end is judged by its goal", async (game, totals, verdict) => {
  const page = await show(`<tilefall-board game="${game}">112211</tilefall-board>`);
  await cell(page, 0, 0).click();
  expect(await tilesOf(page)).toEqual([..."2211"]);
  await cell(page, 0, 0).click();
  await cell(page, 0, 0).click();
  await stats(page).toBe(totals);
  await message(page).toBe(verdict);
});

test("hints lead to the optimum", async () => {
  const page = await show(GARAGE);
  for (let turn = 0; turn < 3; turn++) {
    await press(page, "Hint");
    await message(page).toMatch(/^Hint.* 15\.$/);
    await page.locator("[aria-selected]").first().click();
  }
  await stats(page).toBe("15, 15, 3 / 3");
  await message(page).toContain("That is the optimum");
});

test("the best line steps forward and back, and the player's game is kept", async () => {
  const page = await show(GARAGE);
  await cell(page, 1, 0).click();
  await press(page, "Solve");
  for (const name of ["Next", "Next", "Next"]) await press(page, name);
  await stats(page).toBe("15, 15, 3 / 3");
  await press(page, "Back");
  await stats(page).toBe("8, 15, 2 / 3");
  await press(page, "Your game");
  await stats(page).toBe("2, 15, 1 / 3");
});

test("it plays by keyboard", async () => {
  const page = await show(GARAGE);
  await cell(page, 0, 0).focus();
  for (const key of ["ArrowDown", "ArrowDown", "End", "Enter"]) await page.keyboard.press(key);
  expect((await eventsOf(page)).at(-1).move).toMatchObject({ row: 1, col: 1 });
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await stats(page).toBe("0, 15, 0 / 3");
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])("with reduced motion at %s, tiles are animated: %s", async (reducedMotion, isAnimated) => {
  const page = await show(GARAGE, { reducedMotion });
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await cell(page, 1, 0).click();
  expect((await animationCount(page)) > 0).toBe(isAnimated);
});

test("two boards keep to themselves, and Friends 4 Block steps round by round", async () => {
  const page = await show(GARAGE + FRIENDS4);
  const [garage, friends4] = await page.locator("tilefall-board").all();
  await press(friends4, "Next");
  await stats(friends4).toBe("6, 14, 1 / 2");
  await stats(garage).toBe("0, 15, 0 / 3");
  await cell(garage, 0, 0).click();
  await press(friends4, "Next");
  await stats(friends4).toBe("14, 14, 2 / 2");
  expect(await tilesOf(friends4)).toEqual([..."EEDFDF"]);
  await expectAccessible(page);
});

test("a long search shows progress, and ends on Cancel or when the board is removed", async () => {
  const page = await show(deep(600));
  for (const stop of [
    () => press(page, "Cancel"),
    () => page.locator("tilefall-board").evaluate((board) => board.remove()),
  ]) {
    await press(page, "Solve");
    await message(page).toMatch(/best so far \d+/);
    expect(page.workers().length).toBeGreaterThan(0);
    await stop();
    await eventually(() => page.workers().length).toBe(0);
  }
  expect(await eventsOf(page)).toEqual([]);
});

test("Cancel keeps the best line so far, and a hint does not fall below it", async () => {
  const page = await show(deep(600), { viewport: { width: 360, height: 800 } });
  await press(page, "Solve");
  await message(page).toMatch(/after [\d,]{10,} positions/);
  await press(page, "Cancel");
  await message(page).toBe("The search was cancelled.");
  const best = Number(await page.locator("dd").nth(1).textContent());
  expect(await page.locator(".buttons").evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  await press(page, "Hint");
  await message(page).toMatch(/^Hint/);
  expect(Number(/(\d+)\.$/.exec(await page.locator(".message").textContent())[1])).toBeGreaterThanOrEqual(best);
  await press(page, "Best line");
  await stats(page).toBe(`0, ${best}, 0 / 20`);
});

test("a move ends the search for a hint", async () => {
  const page = await show(deep(600));
  await page.locator("tilefall-board").evaluate(({ shadowRoot }) => {
    [...shadowRoot.querySelectorAll("button")].find((button) => button.textContent === "Hint").click();
    shadowRoot.querySelector("[role=gridcell]").click();
  });
  await page.getByRole("button", { name: "Solve" }).waitFor();
  await message(page).toMatch(/box = \d+\.$/);
});

test("an equal puzzle keeps the game, and an undefined property is its default", async () => {
  const page = await show("<tilefall-board></tilefall-board>");
  const set = (properties) =>
    page.locator("tilefall-board").evaluate((board, given) => void Object.assign(board, given), properties);
  const puzzle = { visibleRows: 1, rows: [[7, 7, 8]] };
  await set({ puzzle, turns: 2 });
  await cell(page, 0, 0).click();
  await set({ puzzle, turns: 2 });
  await stats(page).toBe("4, 6, 1 / 2");
  await set({ game: undefined, turns: undefined });
  await stats(page).toBe("0, 6, 0 / 3");
});

test("a board that is moved, even into a frame, keeps its search and its style", async () => {
  const page = await show(`${deep(1)}<iframe title="Frame"></iframe>`);
  await press(page, "Solve");
  const display = await page.locator("tilefall-board").evaluate((board) => {
    document.querySelector("iframe").contentDocument.body.append(board);
    const { display } = getComputedStyle(board);
    document.body.append(board);
    return display;
  });
  expect(display).toBe("block");
  await eventually(() => eventsOf(page)).toMatchObject([{ type: "solve" }]);
});

test("a Friends 4 Block board too large to draw shows its score alone", async () => {
  const page = await show(`<tilefall-board game="friends4">${`${"A".repeat(65)}\n`.repeat(65)}</tilefall-board>`);
  await stats(page).toBe("4225");
  expect(await page.getByRole("button").count()).toBe(0);
});

test("where workers are forbidden, a long search gives a short answer that is not called optimal", async () => {
  const page = await show(deep(600), {}, { "content-security-policy": "worker-src 'none'" });
  await press(page, "Solve");
  await eventually(() => eventsOf(page)).toMatchObject([{ type: "solve", optimal: false }]);
  expect(await page.locator("dt").allTextContents()).toContain("Best found");
});

test("properties, even set before it is defined, and later text both take effect", async () => {
  const page = await show(`<tilefall-board></tilefall-board><script>
    Object.assign(document.querySelector("tilefall-board"), { turns: 1, puzzle: { visibleRows: 1, rows: [[7, 7, 7]] } });</script>`);
  await stats(page).toBe("0, 6, 0 / 1");
  await page
    .locator("tilefall-board")
    .evaluate((board) => Object.assign(board, { puzzle: undefined, game: "friends4", textContent: "AA\nAA" }));
  await stats(page).toBe("0, 4, 0 / 1");
});

test("a bad puzzle says why, and markup in it stays text", async () => {
  const page = await show("<tilefall-board>&lt;img src=x onerror=alert(1)&gt;</tilefall-board>");
  await eventually(() => page.getByRole("alert").textContent()).toMatch(/line 1, column 1.*<img src=x/);
  expect(await page.locator("img").count()).toBe(0);
});

test("the theme comes from custom properties, and hundreds of colours each have a label", async () => {
  const puzzle = formatGarage(generateGarage({ colors: 1e9, seed: 1 }));
  const page = await show(`<tilefall-board style="--tilefall-background: rgb(1, 2, 3)">${puzzle}</tilefall-board>`);
  expect(await page.locator(".card").evaluate((card) => getComputedStyle(card).backgroundColor)).toBe("rgb(1, 2, 3)");
  expect(new Set(await page.locator(".tile").allTextContents()).size).toBe(675);
});
