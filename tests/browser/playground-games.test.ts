// A player with a real game in the other hand, and a maker of levels.

import { describe, expect, test } from "vitest";
import { BROWSER, cell, eventually, expectAccessible, press, stats } from "../support/browser.js";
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
  ["Garage Game", "RBGRBG\nGRBGRB\nBGYBYR\nRBGRBG\nGRBGRB", "Match three"],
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
    expect([await page.getByRole("radio").count(), width < 360, height < 290]).toEqual([13, true, true]);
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
  expect(page.workers().length).toBeGreaterThan(0);
  // The level is random, and so is its number of bars. The last always holds every win.
  const percentIn = async (part) => Number(/([\d.]+)%/.exec(await page.locator(part).last().textContent())[1]);
  expect(Math.abs((await percentIn("#rating .bar span")) - (await percentIn("#level-status")))).toBeLessThan(0.6);
  await expectAccessible(page);
  const turns = await page.locator("#turns").inputValue();
  const link = await linkOf(page);
  expect(link.length).toBeLessThan(1000);
  const other = await openPlayground(link);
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

test.each([
  '{"visibleRows":1,"rows":[[1,1,2]],"rules":{"minGroup":3}}',
  '{"visibleRows":1,"rows":[["R","R","G","R"]],"rules":{"swaps":"sideways"}}',
  `{"rules":"clickomania","visibleRows":9,"rows":${JSON.stringify(FORMER.split("\n"))}}`,
  "2 3\n2100000000\n1130000000",
  "RRR\nGBG",
])("whatever game is offered for %j reads it", async (text) => {
  const page = await openPlayground();
  await page.locator("#text").fill(text);
  let offers = 0;
  for (const game of ["Garage Game", "Puyo Puyo", "SameGame", "Match three"]) {
    await chooseGame(page, game);
    const offer = page.getByRole("button", { name: /^Read it as/ });
    if ((await offer.count()) === 0) continue;
    offers++;
    await offer.click();
    await problem(page).toBe("");
    await cell(page, 0, 0).waitFor();
  }
  expect(offers).toBeGreaterThan(0);
});

test.skipIf(BROWSER === "firefox").each([
  ["mooyo", "2 3\n2100000000\n1130000000", "0000000000\n2030000000"],
  ["candy", "[[5,2,2],[1,1,1],[2,7,9]]", "[[0,0,0],[5,2,2],[2,7,9]]"],
])("the answer of %s is copied as its judge wants it", async (game, puzzle, answer) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await openPlayground(`#v=1&game=${game}&puzzle=${encodeURIComponent(puzzle)}`, { permissions });
  await press(page, "Copy");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(answer);
  await page.locator("#text").fill("?");
  await eventually(() => page.locator("#answer").isVisible()).toBe(false);
});

test("the painter sets a garage's visible rows, and says when a size is past a game's limit", async () => {
  const page = await openPlayground("#v=1&game=garage&puzzle=2+1+1+2+2+1+1+3+3+4+4+1+2");
  await page.getByText("Enter a board by tapping").click();
  await page.getByLabel("Visible rows").fill("3");
  await page.keyboard.press("Enter");
  await read(page).toBe("Read as 3 × 2, 4 colours.");
  expect(await page.locator("#canvas .waiting").count()).toBe(6);
  await chooseGame(page, "Match three");
  await press(page, "New empty board");
  await page.getByLabel("Columns", { exact: true }).fill("17");
  await page.keyboard.press("Enter");
  await problem(page).toMatch(/^Cannot paint that: .*16/);
});

test("errors name the form's fields by their labels, and mark them", async () => {
  const page = await withOwnRules();
  const status = () => eventually(() => page.locator("#level-status").textContent());
  await page.getByText("Make and rate a level").click();
  await page.getByLabel("Target").fill("50");
  await page.getByLabel("Refill").check();
  await press(page, "Make a level");
  await status().toBe("That cannot be done. Refill: needs turns, or a “Win rate” to choose them by");
  await page.getByLabel("Refill").uncheck();
  await page.getByLabel("Stones", { exact: true }).fill("2");
  await press(page, "Make a level");
  await status().toMatch(/Stones: .* such as “Stone tile” "X"$/);
  await page.getByLabel("Colours").fill("1000");
  await press(page, "Generate");
  await problem(page).toMatch(/^Cannot generate that: Colours: /);
  expect(await page.locator("[aria-invalid=true]").getAttribute("id")).toBe("colors");
});

test.each(["Match three", "Panel puzzles", "Swap"])(
  "%s has examples with a line, a generator and a link",
  async (game) => {
    const page = await openPlayground("", PHONE);
    await chooseGame(page, game);
    for (const index of [1, 2]) {
      await page.locator("#example").selectOption({ index });
      await press(page, "Solve");
      await press(page, "Next");
      await eventually(() => page.locator("#summary").textContent()).toMatch(/^Optimum: [1-9]/);
    }
    await press(page, "Generate");
    await read(page).toBe("Read as 8 × 8, 6 colours.");
    const other = await openPlayground(await linkOf(page));
    await textOf(other).toBe(await page.locator("#text").inputValue());
    await problem(other).toBe("");
    await expectAccessible(page);
  },
);

test("a swap game's rules are changed in the form, and a link holds them", async () => {
  const page = await openPlayground("#v=1&game=panel&turns=1&puzzle=..G...%0AGGRR.R");
  await press(page, "Change the rules");
  await stats(page).toBe("6, 1 move, 0 / 1");
  await page.getByLabel("Goal").selectOption("score");
  await stats(page).toBe("0, 6, 0 / 1");
  await page.getByLabel("Chain bonus").selectOption("yes");
  await stats(page).toBe("0, 9, 0 / 1");
  await stats(await openPlayground(await linkOf(page))).toBe("0, 9, 0 / 1");
});
