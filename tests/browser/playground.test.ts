import { describe, expect, test } from "vitest";
import { cell, eventually, expectAccessible, press, stats } from "../support/browser.js";
import { SAMPLE } from "../support/helpers.js";
import { chooseGame, problem, textOf, withPlayground } from "../support/playground.js";

const openPlayground = withPlayground();

test("a puzzle can be pasted, opened from a UTF-16 file, generated or picked", async () => {
  const page = await openPlayground();
  await page.getByLabel("Paste or edit").fill(SAMPLE);
  await stats(page).toBe("0, 15, 0 / 3");
  await page
    .locator("#file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeff1\r\n5\r\n5\r\n5", "utf16le") });
  await stats(page).toBe("0, 6, 0 / 3");
  await page.locator("#example").selectOption("The judge's sample");
  await stats(page).toBe("0, 36, 0 / 3");
  await chooseGame(page, "Friends 4 Block");
  await stats(page).toBe("0, 15, 0 / 2");
  await page.getByLabel("Colours").fill("1");
  await press(page, "Generate");
  await stats(page).toBe("0, 900, 0 / 1");
});

test("a long search can be cancelled, and five turns are proven", async () => {
  const page = await openPlayground();
  await page.locator("#example").selectOption("Twenty turns");
  await page.locator("#time").selectOption("60");
  await press(page, "Solve");
  await page.getByText(/best so far/).waitFor();
  await press(page, "Cancel");
  await eventually(() => page.locator(".message").textContent()).toBe("The search was cancelled.");
  await page.locator("#example").selectOption("Five turns");
  await press(page, "Solve");
  await stats(page).toMatch(/^0, \d+, 0 \/ 5$/);
  await eventually(() => page.locator("dt").allTextContents()).toContain("Optimum");
});

test("a shared link brings back the game, the turns and the text", async () => {
  const page = await openPlayground();
  const text = `예제 #1 & 100%\n${SAMPLE}`;
  await page.locator("#text").fill(text);
  await page.getByLabel("Turns", { exact: true }).fill("2");
  await press(page, "Share link");
  const other = await openPlayground(new URL(await page.locator("#link").inputValue()).hash);
  await stats(other).toBe("0, 8, 0 / 2");
  await textOf(other).toBe(text);
});

test("a link to a collapse game has no limit on turns unless it gives one", async () => {
  await stats(await openPlayground("#v=1&game=former&puzzle=121212")).toBe("6, 6 moves, 0");
  await stats(await openPlayground("#v=1&game=former&turns=2&puzzle=121212")).toBe("6, 4 left, 0 / 2");
});

test("turns that could not be opened again are not shared", async () => {
  const page = await openPlayground();
  await page.locator("#turns").fill("200");
  await press(page, "Share link");
  await problem(page).toContain("the limit is 100");
  expect(page.url()).not.toContain("#");
});

test("a link of format 1 opens, as it must in every release", async () => {
  await stats(await openPlayground("#v=1&game=friends4&turns=3&puzzle=2+2%0AAA%0AAA")).toBe("0, 4, 0 / 1");
});

test.each(["game=garage&puzzle=", "game="])("markup in a link stays text: %s", async (fields) => {
  const page = await openPlayground(`#v=1&${fields}${encodeURIComponent("<img id=bad src=x>")}`);
  await problem(page).toContain("<img id=bad");
  expect(await page.locator("#bad").count()).toBe(0);
});

test.each(["Garage Game", "SameGame", "Former", "Clickomania", "Collapse", "Match three", "Swap"])(
  "every example of %s opens, and the first is solved as it loads",
  async (game) => {
    const page = await openPlayground();
    await chooseGame(page, game);
    await eventually(() => page.locator("#summary").textContent()).toMatch(/^Optimum: \d/);
    const examples = await page.locator("#example option:not([hidden])").allTextContents();
    expect(examples.length).toBeGreaterThan(1);
    for (const name of examples) {
      await page.locator("#example").selectOption(name);
      await cell(page, 0, 0).waitFor();
      await problem(page).toBe("");
    }
  },
);

test("a preset's rules can be changed, and a link holds them", async () => {
  const page = await openPlayground("#v=1&game=samegame&puzzle=11112");
  await stats(page).toBe("0, 3, 0");
  await press(page, "Change the rules");
  await stats(page).toBe("0, 3, 0");
  await page.getByLabel("Points for n").fill("n^2");
  await stats(page).toBe("0, 15, 0");
  await page.getByLabel("Least group").fill("0");
  await problem(page).toContain("Least group");
  await page.getByLabel("Least group").fill("1");
  await stats(page).toBe("0, 1017, 0");
  await expectAccessible(page);
  await press(page, "Share link");
  const other = await openPlayground(new URL(await page.locator("#link").inputValue()).hash);
  await stats(other).toBe("0, 1017, 0");
  expect(await other.getByLabel("Points for n").inputValue()).toBe("n^2");
});

test("a link of format 2 opens, as it must in every release", async () => {
  const rules = encodeURIComponent('{"minGroup":3,"points":[0,0,7]}');
  await stats(await openPlayground(`#v=2&game=collapse&rules=${rules}&puzzle=11122`)).toBe("0, 7, 0");
});

test("the race explains its figures first, has room on a phone, and belongs to one suite", async () => {
  const page = await openPlayground("", { viewport: { width: 390, height: 800 } });
  expect(await page.locator(".race").textContent()).toContain("how many times as long as wasm");
  await page.locator("#suite").selectOption("friends4-kernel");
  await press(page, "Start race");
  await page.getByText("Done.").waitFor({ timeout: 90_000 });
  const figures = await page.locator(".bar span:last-child").allTextContents();
  expect(figures).toHaveLength(12);
  for (const figure of figures) expect(Number.parseFloat(figure)).toBeGreaterThan(0);
  // A single tick of the clock would show as this.
  expect(figures.filter((figure) => figure.startsWith("100 µs")).length).toBeLessThan(2);
  const widths = await page.locator(".bar i").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  expect(Math.max(...widths)).toBeGreaterThan(200);
  await expectAccessible(page);
  await page.locator("#suite").selectOption({ index: 0 });
  expect([await page.locator(".bar").count(), await page.locator("#race-status").textContent()]).toEqual([0, ""]);
});

test("on a desktop, the board that sticks never covers the race", async () => {
  const page = await openPlayground("", { viewport: { width: 1280, height: 800 } });
  await page.locator("#example").selectOption("Full size, 15 × 15");
  await page.locator("main").evaluate((main) => main.style.setProperty("padding-bottom", "100vh"));
  await page.locator(".race").evaluate((race) => race.scrollIntoView());
  const [board, race] = [await page.locator("#board").boundingBox(), await page.locator(".race").boundingBox()];
  expect(board.y + board.height).toBeLessThanOrEqual(race.y);
});

describe.each([
  { colorScheme: "light", viewport: { width: 1200, height: 900 } },
  { colorScheme: "dark", viewport: { width: 360, height: 700 } },
])("$colorScheme at $viewport.width pixels", (options) => {
  test("axe finds nothing serious, and nothing spills sideways", async () => {
    const page = await openPlayground("", options);
    await cell(page, 3, 3).click();
    await expectAccessible(page);
    await page.locator("#example").selectOption("Hundreds of colours");
    await press(page, "Solve");
    await expectAccessible(page);
    await chooseGame(page, "Friends 4 Block");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(options.viewport.width);
  });
});
