import { expect, test } from "vitest";
import { formatSwap, generateSwap, solveSwap } from "../../dist/index.js";
import { BROWSER, cell, eventually, expectAccessible, press, stats } from "../support/browser.js";
import { askForHint, eventsOf, message, setProperties, stateOf, tilesOf, withElement } from "../support/element.js";

const show = withElement();
const inChromium = test.skipIf(BROWSER === "firefox");
/** Swapping 0,2 with 1,2 takes six tiles, and 1,0 with 2,0 three. */
const MATCH3 = '<tilefall-board game="match3">BGYG<br>RYGY<br>YRRB</tilefall-board>';
const BEST = [
  [0, 2],
  [1, 2],
];
const middleOf = async (page, place) => {
  const { x, y, width, height } = await cell(page, ...place).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
const tap = async (page, ...places) => {
  for (const place of places) await cell(page, ...place).click();
};
/** Clicks in one task, and gives the animations that this starts. */
const animationsOf = (page, ...places) =>
  page.evaluate((given) => {
    for (const [row, col] of given) board.shadowRoot.querySelector(`[data-row="${row}"][data-col="${col}"]`).click();
    return board.shadowRoot.getAnimations().map(({ effect }) => ({
      ...effect.getTiming(),
      tile: effect.target.textContent,
      fades: "opacity" in effect.getKeyframes()[0],
    }));
  }, places);

test.each([
  ["two taps", (page) => tap(page, ...BEST)],
  ["two taps, after one on a far cell", (page) => tap(page, [2, 0], ...BEST.toReversed())],
  ["a drag", (page) => cell(page, 0, 2).dragTo(cell(page, 1, 2), { steps: 5 })],
  [
    "the keyboard",
    async (page) => {
      await cell(page, 0, 2).focus();
      for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    },
  ],
])("a swap is played by %s", async (_, play) => {
  const page = await show(MATCH3);
  await play(page);
  await stats(page).toBe("6, 6, 1 / 1");
  expect(await eventsOf(page, ["move"])).toMatchObject([
    { move: { row: 0, col: 2, to: { row: 1, col: 2 }, score: 6, rounds: 1 }, by: "player" },
  ]);
  await message(page).toContain("That is the optimum!");
});

inChromium("a finger drags a tile, and not the page", async () => {
  const page = await show(`${MATCH3}<div style="height: 300vh"></div>`, { hasTouch: true });
  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await middleOf(page, BEST[1]), await middleOf(page, BEST[0])];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await stats(page).toBe("6, 6, 1 / 1");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a picked cell is marked, previews its swap, and is let go by a second tap", async () => {
  const page = await show(MATCH3);
  await tap(page, [0, 2]);
  await stats(page).toBe("0, 6, 0 / 1");
  await message(page).toMatch(/^Row 0, column 2 is picked/);
  await cell(page, 1, 2).hover();
  await message(page).toBe("6 points");
  await expectAccessible(page);
  await tap(page, [0, 2]);
  expect(await page.locator("[aria-selected]").count()).toBe(0);
});

test("an illegal swap goes back, and says why", async () => {
  const page = await show(MATCH3);
  await eventually(() => eventsOf(page, ["solve"])).toHaveLength(1);
  const animations = await animationsOf(page, [0, 0], [0, 1]);
  expect(animations).toMatchObject([..."BG"].map((tile) => ({ tile, direction: "alternate", iterations: 2 })));
  await message(page).toMatch(/^No swap: .* makes no match/);
  expect([(await tilesOf(page)).join(""), (await stateOf(page)).turn]).toEqual(["BGYGRYGYYRRB", 0]);
});

test("the rounds of a chain vanish one after another", async () => {
  const page = await show('<tilefall-board game="panel">..G...<br>GGRR.R</tilefall-board>');
  await stats(page).toMatch(/^6, /);
  const fades = (await animationsOf(page, [1, 5], [1, 4])).filter(({ fades }) => fades);
  const delayOf = (color) => fades.filter(({ tile }) => tile === color).map(({ delay }) => delay);
  expect([delayOf("R").length, delayOf("G").length]).toEqual([3, 3]);
  expect(Math.min(...delayOf("G"))).toBeGreaterThan(Math.max(...delayOf("R")) + 300);
  await eventually(() => page.locator(".tile").count()).toBe(0);
});

test.each([
  ["match3", { turns: 3 }, { ...generateSwap({ size: [12, 6], colors: 4, seed: 1 }), visibleRows: 6 }],
  ["panel", { turns: 3 }, ["..G...", ".RG...", "RGBRBB"]],
  ["swap", { turns: 2, rules: { chain: true, wall: "X" } }, ["XGYGB", "RYGYB", "YRXBG", "RBRGB"]],
])(
  "in %s, hints and the best line both reach the optimum, and the game can be saved",
  async (game, settings, puzzle) => {
    const { score, moves } = solveSwap(puzzle, { rules: game, ...settings });
    const board = `<tilefall-board game="${game}" turns="${settings.turns}" rules='${JSON.stringify(settings.rules) ?? ""}'>${formatSwap(puzzle)}</tilefall-board>`;
    const page = await show(board);
    for (const _ of moves) {
      await press(page, "Hint");
      await message(page).toMatch(/^Hint: row \d, column \d with row \d, column \d/);
      for (const each of await page.locator("[aria-selected]").elementHandles()) await each.click();
    }
    expect(await stateOf(page)).toMatchObject({ score, turn: moves.length });
    await press(page, "Solve");
    await page.locator("ol button").last().click();
    await press(page, "Next");
    const state = await stateOf(page);
    expect(state).toMatchObject({ score, turn: moves.length });
    await expectAccessible(page);
    const again = await show(board);
    await setProperties(again, { saved: await page.evaluate(() => board.saved) });
    expect(await stateOf(again)).toEqual(state);
  },
);

test("the review names a swap, and marks a better one", async () => {
  const page = await show(MATCH3);
  await tap(page, [1, 0], [2, 0]);
  await message(page).toContain("Move 1 (row 1, column 0 with row 2, column 0) lost most: 3.");
  await press(page, "Go to that move");
  await message(page).toContain("Better is row 0, column 2 with row 1, column 2");
  expect(await page.locator("[aria-selected]").allTextContents()).toEqual(["Y", "G"]);
});

test("where no swap gains anything, a hint says so", async () => {
  const page = await show(`<tilefall-board game="swap" rules='{"swaps":"sideways"}'>RGB</tilefall-board>`);
  expect(await askForHint(page)).toBe(0);
  await message(page).toMatch(/^Hint: no move gains anything/);
});

test("a wall is drawn as one, may have a gap under it, and does not move", async () => {
  const page = await show(
    `<tilefall-board game="swap" rules='{"swaps":"sideways","wall":"X"}'>XR<br>.G</tilefall-board>`,
  );
  await tap(page, [0, 1], [0, 0]);
  await message(page).toContain("is a wall");
  expect([await cell(page, 0, 0).getAttribute("aria-label"), await tilesOf(page)]).toEqual([
    "wall, row 0, column 0",
    ["", "R", "G"],
  ]);
});
