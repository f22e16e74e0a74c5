// Following a line on a real game, learning from a finished one, and levels.

import { expect, test } from "vitest";
import { formatCollapse, generateCollapse } from "../../dist/index.js";
import { BROWSER, cell, eventually, expectAccessible, press, stats } from "../support/browser.js";
import {
  askForHint,
  deep,
  eventsOf,
  GARAGE,
  message,
  setProperties,
  stateOf,
  withElement,
} from "../support/element.js";
import { loadCases } from "../support/helpers.js";

const show = withElement();
const PHONE = { viewport: { width: 360, height: 800 } };
const inChromium = test.skipIf(BROWSER === "firefox");
const level = (rules, rows, more = "") =>
  `<tilefall-board game="collapse" rules='${JSON.stringify(rules)}' ${more}>${rows}</tilefall-board>`;

inChromium("the best line is a list that can be read, tapped and copied", async () => {
  const page = await show('<tilefall-board game="former">RGGB<br>RBGB</tilefall-board>', {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Solve");
  const { moves } = (await stateOf(page)).result;
  const items = await page.locator("ol li").allTextContents();
  expect(items).toEqual(
    moves.map(({ row, col }, turn) => expect.stringMatching(`^${turn + 1}. row ${row}, column ${col}, colour [RGB]$`)),
  );
  await press(page, items[2]);
  expect([(await stateOf(page)).turn, await page.locator("[aria-current]").textContent()]).toEqual([2, items[2]]);
  await message(page).toContain(`Move 3: ${items[2].slice(3)} (`);
  await press(page, "Copy");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(
    `4 moves: the shortest\n${items.join("\n")}\n`,
  );
  await expectAccessible(page);
});

test("a line that is not proven says what is", async () => {
  const puzzle = formatCollapse(generateCollapse({ size: 12, colors: 40, seed: 1 }));
  const page = await show(`<tilefall-board game="former" time-limit="1">${puzzle}</tilefall-board>`);
  await press(page, "Solve");
  await eventually(() => page.locator(".line p").textContent()).toMatch(
    /^\d+ moves: the best found; none has fewer than \d+$/,
  );
});

test.each([
  [[..."ROYGBP"]],
  [[..."roygbp"]],
  [["red", "orange", "yellow", "green", "blue", "purple"]],
  [[..."🟥🟠💛🟩🔵🟪"]],
])("%j have the hues of their names", async (row) => {
  const page = await show(`<tilefall-board game="former">${JSON.stringify({ rows: [row] })}</tilefall-board>`);
  await cell(page, 0, 0).waitFor();
  const hues = await page.locator(".tile").evaluateAll((tiles) =>
    tiles.map((tile) => {
      const [r, g, b] = getComputedStyle(tile).backgroundColor.match(/\d+/g).map(Number);
      return ((Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI + 360) % 360;
    }),
  );
  expect(hues).toEqual(
    [0, 30, 55, 130, 210, 270].map((hue) => expect.toSatisfy((found) => Math.abs(found - hue) < 15)),
  );
});

test("a level shows its stones and what is still to collect, and says that it is won", async () => {
  const page = await show(level({ collect: { R: 2, B: 2, X: 1 }, stone: "X" }, "RRXBB"));
  const wanted = () => page.locator(".wanted li").allTextContents();
  await eventually(wanted).toEqual(["R2", "B2", "1"]);
  expect(await cell(page, 0, 2).getAttribute("aria-label")).toBe("stone, row 0, column 2");
  await cell(page, 0, 2).click();
  await message(page).toContain("A stone breaks");
  await cell(page, 0, 0).hover();
  expect(await page.locator("[aria-selected]").count()).toBe(3);
  await cell(page, 0, 0).click();
  await eventually(wanted).toEqual(["R✓", "B2", "✓"]);
  await stats(page).toBe("2, 2 moves, 1");
  await expectAccessible(page);
  await cell(page, 0, 3).click();
  await message(page).toMatch(/You won: 2 moves\./);
});

test.each([
  [3, "You won"],
  [0, "You lost"],
])("a target is shown, and after the move at column %i: %s", async (col, verdict) => {
  const page = await show(level({ target: 3 }, "11222", 'turns="1"'));
  await stats(page).toBe("0 / 3, 3, 0 / 1");
  await cell(page, 0, col).click();
  await message(page).toContain(verdict);
});

test.each([
  ["puyo", ".G..<br>RRG.<br>RRGG", "0, 2, 0 / 2"],
  ["mooyo", "2 3<br>2100000000<br>1130000000", "0, 3, 0 / 1"],
  ["candy", "[[5,2,2],[1,1,1],[2,7,9]]", "0, 3, 0 / 1"],
])("%s steps round by round, under its own name or as rules", async (game, puzzle, totals) => {
  for (const attributes of [`game="${game}"`, `game="cascade" rules="${game}"`])
    await stats(await show(`<tilefall-board ${attributes}>${puzzle}</tilefall-board>`)).toBe(totals);
});

test("the review shows itself, moves no button, and leads to the move that it names and back", async () => {
  const puzzle = formatCollapse(generateCollapse({ size: 10, colors: 4, seed: 1 }));
  const page = await show(`<tilefall-board game="samegame" time-limit="600">${puzzle}</tilefall-board>`, PHONE);
  const placeOfUndo = async () => (await page.getByRole("button", { name: "Undo" }).boundingBox()).y;
  const place = await placeOfUndo();
  const whileReviewing = await page.locator("tilefall-board").evaluate(({ shadowRoot }) => {
    const cells = [...shadowRoot.querySelectorAll("[role=gridcell]")];
    for (let pass = 0; pass < 50; pass++) for (const each of cells) each.click();
    return [shadowRoot.querySelector(".message").textContent, shadowRoot.querySelector("progress").hidden];
  });
  expect(whileReviewing).toEqual([expect.stringContaining("Reviewing"), false]);
  await message(page).toContain("lost most");
  expect(await placeOfUndo()).toEqual(place);
  const { turn } = await stateOf(page);
  const [named, move] = /Move (\d+) .*/.exec(await page.locator(".message").textContent());
  await press(page, "Go to that move");
  await message(page).toContain(named);
  expect((await stateOf(page)).turn).toBe(move - 1);
  expect(await page.locator("[aria-selected]").count()).toBeGreaterThan(1);
  await press(page, "Back to the end");
  expect((await stateOf(page)).turn).toBe(turn);
  await press(page, "Solve");
  await press(page, "Cancel");
  await message(page).toMatch(/^The search was cancelled\. .*Game over.* lost most/);
});

inChromium("five taps on one cell play five moves", async () => {
  const page = await show('<tilefall-board game="former">A<br>B<br>A<br>B<br>A<br>B</tilefall-board>', {
    hasTouch: true,
  });
  for (let tap = 0; tap < 5; tap++) await cell(page, 5, 0).tap();
  expect((await stateOf(page)).turn).toBe(5);
});

test("the game goes on through equal rules in another order, and a new time limit after the page has changed its array", async () => {
  const page = await show('<tilefall-board game="collapse"></tilefall-board>');
  await page.evaluate(() => {
    globalThis.rows = [[1, 1, 2, 2]];
    Object.assign(board, { puzzle: rows, rules: { minGroup: 2, collect: { 1: 2, B: 1, A: 1 } } });
  });
  await cell(page, 0, 0).click();
  await setProperties(page, { rules: { collect: { A: 1, B: 1, 1: 2 }, minGroup: 2 } });
  expect((await stateOf(page)).turn).toBe(1);
  await page.evaluate(() => {
    rows[0][0] = 3;
    board.timeLimit = 5;
  });
  expect((await stateOf(page)).turn).toBe(1);
});

test("turns of white space are not given", async () => {
  await stats(await show(GARAGE.replace(">", ' turns=" ">'))).toBe("0, 15, 0 / 3");
});

test("a tap that plays nothing leaves the hint", async () => {
  const page = await show('<tilefall-board game="samegame">1222</tilefall-board>');
  await press(page, "Hint");
  await cell(page, 0, 0).click();
  await message(page).toMatch(/too small to take\. Hint: row 0, column 1/);
  expect(await page.locator("[aria-selected]").count()).toBe(3);
});

test("the words above a narrow board are whole", async () => {
  const page = await show("<tilefall-board>1 5 5 5</tilefall-board>", PHONE);
  const isWhole = await page.locator(".divider").evaluate((divider) => {
    const words = new Range();
    words.selectNodeContents(divider);
    return (
      words.getBoundingClientRect().width <= divider.offsetWidth || getComputedStyle(divider).overflow === "visible"
    );
  });
  expect(isWhole).toBe(true);
});

test("a saved game comes back on the same puzzle, and on no other", async () => {
  const page = await show(deep(0.2));
  await cell(page, 0, 0).click();
  for (const name of ["Solve", "Next", "Next"]) await press(page, name);
  const [saved, state] = [await page.evaluate(() => board.saved), await stateOf(page)];
  const again = await show(deep(0.2));
  for (const damaged of [{ ...saved, moves: [{ row: 99, col: 0 }] }, { ...saved, puzzle: 1 }, "text"]) {
    await setProperties(again, { saved: damaged });
    expect(await again.getByRole("alert").allTextContents()).toEqual(
      damaged.puzzle === 1 ? [] : [expect.stringContaining("cannot be restored")],
    );
    expect(await stateOf(again)).toEqual({ score: 0, turn: 0, result: null });
  }
  await setProperties(again, { saved: JSON.stringify(saved) });
  expect(await stateOf(again)).toEqual(state);
  await press(again, "Your game");
  expect((await stateOf(again)).turn).toBe(1);
});

test("a released saved game comes back, as it must in every release", async () => {
  const [{ record, totals }] = loadCases("stored");
  const page = await show(GARAGE.replace(">", ' turns="2">'));
  await setProperties(page, { saved: record.games[0][1] });
  await stats(page).toBe(totals);
});

test("a page that stores the game at each change always has the latest, and may hand it back", async () => {
  const page = await show(deep(0.2));
  await page.evaluate(() =>
    board.addEventListener("change", () => {
      globalThis.stored = JSON.stringify(board.saved);
      board.saved = stored;
    }),
  );
  expect(await eventsOf(page, ["change"])).toEqual([]);
  const steps = [
    () => press(page, "Solve"),
    () => press(page, "Your game"),
    () => press(page, "Best line"),
    () => press(page, "Your game"),
    () => cell(page, 0, 0).click(),
    () => askForHint(page),
    () => setProperties(page, { turns: 19 }),
    () => setProperties(page, { turns: 18 }),
  ];
  for (const step of steps) {
    await step();
    await eventually(() => page.evaluate(() => globalThis.stored === JSON.stringify(board.saved))).toBe(true);
  }
});

test("the better move is marked where the player had already left the best line", async () => {
  const page = await show(level({ points: "n^2", minGroup: 1 }, "1123334455555", 'turns="2"'));
  for (const col of [0, 2]) await cell(page, 0, col).click();
  await press(page, "Go to that move");
  await message(page).toMatch(/^Move 2 .* Better is row 0, column 8, colour 5, which is marked\.$/);
  expect(await page.locator("[aria-selected]").count()).toBe(5);
});

test("a lost level is blamed on the move that gave the win away, though a later one lost more", async () => {
  const page = await show(level({ points: "n^2", minGroup: 1, target: 34 }, "1123334455555", 'turns="2"'));
  for (const col of [0, 2]) await cell(page, 0, col).click();
  await message(page).toMatch(/You lost.* After move 1 \(row 0, column 0\), it could no longer be won\.$/);
  await press(page, "Go to that move");
  expect((await stateOf(page)).turn).toBe(0);
});

test("a damaged saved game is named, though it was set before the board was in the page", async () => {
  const page = await show("");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("tilefall-board"), { puzzle: "1 5 5 5", saved: "{bad" })),
  );
  await stats(page).toBe("0, 6, 0 / 3");
  expect(await page.getByRole("alert").textContent()).toContain("cannot be restored");
});
