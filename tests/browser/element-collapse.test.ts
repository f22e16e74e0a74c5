import { expect, test } from "vitest";
import { formatCollapse, generateCollapse, solveCollapse } from "../../dist/index.js";
import { cell, eventually, expectAccessible, press, stats } from "../support/browser.js";
import { eventsOf, message, setProperties, stateOf, tilesOf, withElement } from "../support/element.js";

const show = withElement();

test.each(["samegame", "former", "clickomania"])(
  "%s is solved as it loads, and hints reach its optimum",
  async (game) => {
    const puzzle = generateCollapse({ size: 5, colors: 3, seed: 4 });
    const { score, tilesLeft } = solveCollapse(puzzle, { rules: game });
    const page = await show(`<tilefall-board game="${game}">${formatCollapse(puzzle)}</tilefall-board>`);
    await eventually(() => eventsOf(page)).toMatchObject([{ type: "solve", score, tilesLeft, optimal: true }]);
    const hint = page.getByRole("button", { name: "Hint" });
    while (await hint.isEnabled()) {
      await hint.click();
      await message(page).toMatch(/^Hint/);
      await page.locator("[aria-selected]").first().click();
    }
    await message(page).toContain("That is the optimum!");
    expect([(await stateOf(page)).score, (await tilesOf(page)).length]).toEqual([score, tilesLeft]);
    await expectAccessible(page);
  },
);

test.each([
  ["samegame", "1000, 1004, 3", /Game over: 1000, which is 4 short of the best line\. Move 1 .* lost most: 4\.$/],
  [
    "clickomania",
    "0, 2 moves, 3",
    /^Game over: 3 moves, which takes 1 move more than .* Move 1 .* lost most: 1 move\.$/,
  ],
])("%s is played with no limit on turns, and its end is judged by its goal", async (game, totals, verdict) => {
  const page = await show(`<tilefall-board game="${game}">112211</tilefall-board>`);
  await cell(page, 0, 0).click();
  expect(await tilesOf(page)).toEqual([..."2211"]);
  await cell(page, 0, 0).click();
  await cell(page, 0, 0).click();
  await stats(page).toBe(totals);
  await message(page).toMatch(verdict);
  expect((await eventsOf(page, ["move"])).at(-1).score).toBe((await stateOf(page)).score);
});

test.each([
  ["samegame", 2],
  ["former", 0],
])("in %s, %i tiles slide as a column empties", async (game, count) => {
  const page = await show(`<tilefall-board game="${game}">1122</tilefall-board>`);
  const sliding = await cell(page, 0, 0).evaluate((tile) => {
    tile.click();
    const starts = tile
      .getRootNode()
      .getAnimations()
      .map(({ effect }) => effect.getKeyframes()[0].translate);
    return starts.filter((start) => /^calc\(2 \*/.test(start)).length;
  });
  expect(sliding).toBe(count);
});

test("a group that is too small is refused, with the reason", async () => {
  const page = await show('<tilefall-board game="samegame">1222</tilefall-board>');
  await cell(page, 0, 0).click();
  await message(page).toBe("That group is too small to take.");
  expect((await stateOf(page)).turn).toBe(0);
});

test("rules are a preset's name or JSON in the attribute, and an object in the property", async () => {
  const page = await show('<tilefall-board game="collapse" rules="former">112211</tilefall-board>');
  await stats(page).toBe("6, 3 moves, 0");
  expect(await page.evaluate(() => board.rules)).toBe("former");
  await page.evaluate(() => board.setAttribute("rules", '{"points": "n^2", "columns": "close"}'));
  await stats(page).toBe("0, 20, 0");
  await setProperties(page, { rules: { points: "n^2", columns: "stay" } });
  await stats(page).toBe("0, 12, 0");
  expect(await page.evaluate(() => board.rules)).toEqual({ points: "n^2", columns: "stay" });
  await setProperties(page, { rules: undefined });
  await stats(page).toBe("0, 1004, 0");
  await page.evaluate(() => void Object.assign(board, { rules: { points: (n) => n } }));
  await eventually(() => page.getByRole("alert").textContent()).toMatch(/wrongly: rules[^:]*: expected/);
});

test.each([
  ['game="collapse" rules="chess"', /rules: .*"chess"/],
  [`game="collapse" rules='{"minGroup": 0}'`, /minGroup/],
  [`game="collapse" rules='{"minGroup"'`, /rules: /],
  ['game="former" rules="samegame"', /former has its own; the game for other rules is collapse/],
])("%s is refused, with its cause", async (attributes, cause) => {
  const page = await show(`<tilefall-board ${attributes}>112211</tilefall-board>`);
  await eventually(() => page.getByRole("alert").textContent()).toMatch(cause);
});

test("a full-size board waits for Solve, and its best line can be stepped through", async () => {
  const puzzle = formatCollapse(generateCollapse({ size: 15, colors: 5, seed: 1 }));
  const page = await show(`<tilefall-board game="samegame" time-limit="0.3">${puzzle}</tilefall-board>`);
  await stats(page).toBe("0, ?, 0");
  await press(page, "Solve");
  await page.getByRole("button", { name: "Next" }).waitFor();
  const { result } = await stateOf(page);
  await page.getByRole("button", { name: "Next" }).evaluate((next) => {
    while (next.ariaDisabled === "false") next.click();
  });
  expect(await stateOf(page)).toMatchObject({ score: result.score, turn: result.moves.length });
});
