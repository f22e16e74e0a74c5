// A player with a real game in the other hand, and a maker of levels.

import { describe, expect, test } from "vitest";
import { cell, eventually, expectAccessible, press, stats } from "../support/browser.js";
import { chooseGame, problem, textOf, withPlayground } from "../support/playground.js";

const openPlayground = withPlayground();
const PHONE = { viewport: { width: 360, height: 800 } };
const BRING_BACK = "Bring back my earlier text";
const FORMER = "OPGGBBP\nPPGOBBG\nBOOPGGP\nGBPBOPP\nOGBGPOB\nPBOOGBB\nGGPBOPP\nBOGPBGO\nPBBOGGG";
const read = (page) => eventually(() => page.locator("#read").textContent());
const totalsOf = async (page) => (await page.locator("dd").allTextContents()).join(", ");
const linkOf = async (page) => {
  await press(page, "Share link");
  return new URL(await page.locator("#link").inputValue()).hash;
};
const withOwnRules = () => openPlayground('#v=2&game=collapse&rules={"points":"n^2"}&puzzle=11122');

test("a board is painted by taps and strokes, in step with the text", async () => {
  const page = await openPlayground("", PHONE);
  await chooseGame(page, "Former");
  await page.getByText("Enter a board by tapping").click();
  await press(page, "New empty board");
  await textOf(page).toBe(".......\n".repeat(9));
  const square = (index) => page.locator("#canvas button").nth(index);
  await press(page, "colour G");
  await square(0).click();
  await press(page, "colour P");
  await square(62).scrollIntoViewIfNeeded();
  await square(56).dragTo(square(58), { steps: 12 });
  await textOf(page).toBe(`G......\n${".......\n".repeat(7)}PPP....\n`);
  await read(page).toBe("Read as 9 × 7, 2 colours.");
  await page.locator("#text").fill("RG\nBY");
  await eventually(() => page.locator("#canvas button").allTextContents()).toEqual([..."RGBY"]);
  await page.getByLabel("Columns", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await textOf(page).toBe("RG.\nBY.\n");
  for (const key of ["ArrowDown", "ArrowUp"]) await page.getByLabel("Rows", { exact: true }).press(key);
  await textOf(page).toBe("RG.\nBY.\n");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test.each([
  ["Garage Game", FORMER, "Former"],
  ["Friends 4 Block", FORMER, "Former"],
  ["Garage Game", `${"......\n".repeat(11)}RRRR..`, "Puyo Puyo"],
  ["Garage Game", "2 3\n2100000000\n1130000000", "Mooyo Mooyo"],
  ["Friends 4 Block", "[[5,2,2],[1,1,1],[2,7,9]]", "Candy Crush"],
  ["Friends 4 Block", "1122\n1342", "Collapse"],
])("under %s, %j is offered %s", async (game, text, offered) => {
  const page = await openPlayground();
  await chooseGame(page, game);
  await page.locator("#text").fill(text);
  await press(page, `Read it as ${offered}`);
  await read(page).toMatch(/^Read as \d+ × \d+, \d+ colours?(, K = 3)?\.$/);
});

test.each(["Puyo Puyo", "Mooyo Mooyo", "Candy Crush", "Cascade"])(
  "%s has an example with rounds, a generator and a link",
  async (game) => {
    const page = await openPlayground("", PHONE);
    await chooseGame(page, game);
    await stats(page).toMatch(/^0, [1-9]\d*, 0 \/ [1-9]/);
    await press(page, "Generate");
    await stats(page).toMatch(/^0, \d+, 0 \/ \d/);
    await stats(await openPlayground(await linkOf(page))).toBe(await totalsOf(page));
    const { width, height } = await page.locator("#games").boundingBox();
    expect([await page.getByRole("radio").count(), width < 360, height < 220]).toEqual([10, true, true]);
  },
);

test("a level is made by rules from the fields, rated, shared and won", async () => {
  const page = await withOwnRules();
  await page.getByLabel("Goal").selectOption("collect");
  await page.getByLabel("To collect", { exact: true }).fill("R 10, X: 2");
  await page.getByLabel("Stone tile").fill("X");
  await page.getByLabel("Size").fill("7x6");
  await page.getByText("Make and rate a level").click();
  await page.getByLabel("Win rate").fill("70");
  await page.getByLabel("Refill").check();
  await press(page, "Make a level");
  await eventually(() => page.locator("#level-status").textContent()).toMatch(/^The planner won (6[5-9]|7[0-5])\./);
  expect([page.workers().length > 0, (await page.locator("#rating .bar").count()) > 2]).toEqual([true, true]);
  await expectAccessible(page);
  const turns = await page.locator("#turns").inputValue();
  const other = await openPlayground(await linkOf(page));
  await stats(other).toMatch(new RegExp(`^12, .*, 0 / ${turns}$`));
  await other.locator("#time").selectOption("1");
  await press(other, "Solve");
  await other.locator("ol button").last().click();
  await press(other, "Next");
  await eventually(() => other.locator(".message").textContent()).toContain("This line wins");
  for (const game of ["SameGame", "Collapse"]) await chooseGame(page, game);
  expect(await page.locator("#turns").inputValue()).toBe(turns);
  await press(page, "Rate this one");
  await page.locator("#rating .bar").first().waitFor();
  await page.getByLabel("Least group").fill("3");
  await eventually(() => page.locator("#rating .bar").count()).toBe(0);
});

test("Reload keeps the line that was found, the place in it, the moves played and the time", async () => {
  const page = await openPlayground();
  await page.locator("#example").selectOption("Twenty turns");
  await page.locator("#time").selectOption("1");
  await cell(page, 0, 0).click();
  const own = (await totalsOf(page)).split(", ")[0];
  for (const name of ["Solve", "Next", "Next"]) await press(page, name);
  const [totals, line] = [await totalsOf(page), await page.locator("ol li").allTextContents()];
  await page.reload();
  await stats(page).toBe(totals);
  expect([await page.locator("ol li").allTextContents(), await page.locator("#time").inputValue()]).toEqual([
    line,
    "1",
  ]);
  await press(page, "Your game");
  await stats(page).toMatch(new RegExp(`^${own}, .*, 1 / 20$`));
});

test("typing does not touch the browser's history, which drops calls that come too fast", async () => {
  const page = await openPlayground();
  await page.evaluate(() => {
    history.replaceState = () => undefined;
  });
  await page.locator("#text").fill("1 5 5 5");
  await page.reload();
  await textOf(page).toBe("1 5 5 5");
});

describe("nothing is lost:", () => {
  test("a finished game, by going to its worst move and a reload", async () => {
    const page = await openPlayground("#v=1&game=clickomania&puzzle=112211");
    for (let move = 0; move < 3; move++) await cell(page, 0, 0).click();
    await press(page, "Go to that move");
    await page.reload();
    await press(page, "Back to the end");
    await stats(page).toBe("0, 2 moves, 3");
  });

  test("own rules, by way of a preset's", async () => {
    const page = await withOwnRules();
    await stats(page).toBe("0, 13, 0");
    await chooseGame(page, "SameGame");
    await press(page, "Change the rules");
    await stats(page).toBe("0, 1001, 0");
    await press(page, BRING_BACK);
    await stats(page).toBe("0, 13, 0");
  });

  test("scoring fields, by way of another goal and a reload", async () => {
    const page = await withOwnRules();
    await page.getByLabel("Goal").selectOption("clear");
    await page.reload();
    await page.getByLabel("Goal").selectOption("score");
    await stats(page).toBe("0, 13, 0");
  });

  test("a generated board, to an example", async () => {
    const page = await openPlayground();
    await press(page, "Generate");
    const generated = await page.locator("#text").inputValue();
    await page.locator("#example").selectOption("Five turns");
    await press(page, BRING_BACK);
    await textOf(page).toBe(generated);
  });
});

test("turns stay with their game through an example, and Generate makes the game's usual board", async () => {
  const page = await openPlayground();
  await page.locator("#turns").fill("2");
  await page.locator("#example").selectOption("The judge's sample");
  await stats(page).toMatch(/0 \/ 2$/);
  await page.locator("#text").fill(FORMER);
  await chooseGame(page, "Former");
  expect(await page.locator("#turns").inputValue()).toBe("");
  await press(page, "Generate");
  await read(page).toBe("Read as 9 × 7, 4 colours.");
  await page.locator("#turns").fill("5");
  await eventually(() => page.locator("#turns-note").innerText()).toContain("no limit on turns");
});

test("a rule's error marks its field, and numbers and formulas are read as people write them", async () => {
  const page = await withOwnRules();
  const points = page.getByLabel("Points for n");
  for (const [typed, best] of [
    ["(n − 2)²", 1],
    ["1,000", 2000],
    ["0, 5, 1,000", 1005],
    ["0,1,3", 4],
    ["n × (n - 1)", 8],
  ]) {
    await points.fill(typed);
    await stats(page).toBe(`0, ${best}, 0`);
  }
  for (const [typed, cause] of [
    ["1,500", /^Points for n: this may be one number or a list/],
    ["n³", /^Points for n: expected/],
  ]) {
    await points.fill(typed);
    await problem(page).toMatch(cause);
    expect(await page.locator("[aria-invalid=true]").getAttribute("name")).toBe("points");
  }
});
