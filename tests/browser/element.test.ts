import { expect, test } from "vitest";
import { formatGarage, generateGarage } from "../../dist/index.js";
import { BROWSER, cell, eventually, expectAccessible, press, stats } from "../support/browser.js";
import {
  announcement,
  askForHint,
  deep,
  eventsOf,
  FRIENDS4,
  GARAGE,
  message,
  tilesOf,
  withElement,
} from "../support/element.js";

const show = withElement();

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

// Playwright cannot set the preference in Firefox.
test.skipIf(BROWSER === "firefox").each([
  ["no-preference", true],
  ["reduce", false],
])("with reduced motion at %s, tiles are animated: %s", async (reducedMotion, isAnimated) => {
  const page = await show(GARAGE, { reducedMotion });
  const animations = await cell(page, 1, 0).evaluate((tile) => {
    tile.click();
    return tile.getRootNode().getAnimations().length;
  });
  expect(animations > 0).toBe(isAnimated);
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
  await page.evaluate(() => {
    globalThis.workers = new Set();
    globalThis.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        workers.add(this);
      }
      terminate() {
        super.terminate();
        workers.delete(this);
      }
    };
  });
  const workerCount = () => page.evaluate(() => workers.size);
  for (const stop of [
    () => press(page, "Cancel"),
    () => page.locator("tilefall-board").evaluate((board) => board.remove()),
  ]) {
    await press(page, "Solve");
    await message(page).toMatch(/best so far \d+/);
    expect(await workerCount()).toBeGreaterThan(0);
    await stop();
    await eventually(workerCount).toBe(0);
  }
  expect(await eventsOf(page)).toEqual([]);
});

test("Cancel keeps the best line so far, and a hint does not fall below it", async () => {
  const page = await show(deep(600), { viewport: { width: 360, height: 800 } });
  await press(page, "Solve");
  await message(page).toMatch(/after [\d,]{10,} positions/);
  await press(page, "Cancel");
  await message(page).toBe("The search was cancelled.");
  const kept = Number(await page.locator("dd").nth(1).textContent());
  expect(await page.locator(".buttons").evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  await press(page, "Best line");
  await stats(page).toBe(`0, ${kept}, 0 / 20`);
  await press(page, "Your game");
  // The hint searches too. Whether it finds more depends on the machine; what it finds is then the best line.
  const promised = await askForHint(page);
  expect(promised).toBeGreaterThanOrEqual(kept);
  await press(page, "Best line");
  await stats(page).toBe(`0, ${promised}, 0 / 20`);
});

test("a move ends the search for a hint", async () => {
  const page = await show(deep(600));
  await page.locator("tilefall-board").evaluate(({ shadowRoot }) => {
    [...shadowRoot.querySelectorAll("button")].find((button) => button.textContent === "Hint").click();
    shadowRoot.querySelector("[role=gridcell]").click();
  });
  await page.getByRole("button", { name: "Solve" }).waitFor();
  await message(page).toMatch(/box = \d+\)\. Total: \d+\.$/);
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
  await message(page).toContain("the search had only 200 ms");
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

test.each([
  ["blocks", `2${"<div>1 1</div>".repeat(6)}`],
  ["paragraphs and a last bare line", `<p>2</p>${"<p>1 1</p>".repeat(5)}1 1`],
  ["a table", `2<table>${"<tr><td>1</td><td>1</td></tr>".repeat(6)}</table>`],
  [
    "a table with line ends in its source",
    `2<table>\n${"<tr>\n<td>1</td>\n<td>\n<p>1</p></td>\n</tr>\n".repeat(6)}</table>`,
  ],
  ["lines, with a fallback after them", `2${"<br>1 1".repeat(6)}<noscript>2 of these need JavaScript</noscript>`],
  ["spans within lines", `2<br>${"<span>1</span> <b>1</b><br>".repeat(6)}`],
])("a puzzle that a blog's editor has put in %s is read as it shows", async (_, markup) => {
  await stats(await show(`<tilefall-board>${markup}</tilefall-board>`)).toBe("0, 24, 0 / 3");
});

test("a held key and a double click each play one move", async () => {
  const page = await show(GARAGE);
  await cell(page, 0, 0).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await stats(page).toBe("4, 15, 1 / 3");
  // Playwright's double click reaches Firefox as two first clicks.
  if (BROWSER === "firefox") for (const detail of [1, 2]) await cell(page, 0, 0).dispatchEvent("click", { detail });
  else await cell(page, 0, 0).dblclick();
  await stats(page).toBe("8, 15, 2 / 3");
});

test("a move announces the total, and the group that falls under the pointer is previewed", async () => {
  const page = await show(GARAGE);
  await cell(page, 0, 0).click();
  await announcement(page).toBe("Move 1: row 0, column 0, colour 4 (2 tiles + a 1 × 2 box = 4). Total: 4.");
  expect(await page.locator("[aria-selected] .tile:not(.ghost)").allTextContents()).toEqual(["3", "3"]);
});

test("a new puzzle keeps the keyboard's place", async () => {
  const page = await show(GARAGE);
  await cell(page, 0, 0).focus();
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => void Object.assign(board, { puzzle: { visibleRows: 1, rows: [[7, 8, 8]] } }));
  await stats(page).toBe("0, 6, 0 / 3");
  await page.keyboard.press("Enter");
  await stats(page).toBe("4, 6, 1 / 3");
});

test("a tile is read out as it shows, and the rows and columns are numbered as hints name them", async () => {
  const page = await show(
    '<tilefall-board>{"visibleRows": 2, "rows": [[5, 123456789, 77777], [5, 6, 6]]}</tilefall-board>',
  );
  const label = await cell(page, 0, 1).textContent();
  expect(await cell(page, 0, 1).getAttribute("aria-label")).toBe(`colour ${label}, row 0, column 1`);
  expect(label).toMatch(/^[A-Z]$/);
  expect(await page.locator(".ruler.rows span").allTextContents()).toEqual(["0", "1"]);
  expect(await page.locator(".ruler.columns span").allTextContents()).toEqual(["0", "1", "2"]);
  await press(page, "Hint");
  await message(page).toMatch(/^Hint: row \d, column \d/);
  const [, row, col] = /row (\d), column (\d)/.exec(await page.locator(".message").textContent());
  expect(await cell(page, row, col).getAttribute("aria-selected")).toBe("true");
});

test("a bad time limit is named at once, above a board that works", async () => {
  const page = await show(GARAGE.replace(">", ' time-limit="10s">'));
  await eventually(() => page.getByRole("alert").textContent()).toMatch(/^time-limit: .*"10s"/);
  await stats(page).toBe("0, 15, 0 / 3");
  await page.evaluate(() => board.setAttribute("time-limit", "10"));
  await eventually(() => page.getByRole("alert").count()).toBe(0);
});
