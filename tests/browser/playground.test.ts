import { describe, expect, onTestFinished, test } from "vitest";
import { cell, eventually, expectAccessible, press, serve, stats, withBrowser } from "../support/browser.js";
import { SAMPLE } from "../support/helpers.js";

const open = withBrowser();

/** Also checks that the page asks nothing of any other host. */
async function openPlayground(fragment = "", options = {}) {
  const origin = await serve("build/playground");
  const foreign = [];
  const page = await open(`${origin}/${fragment}`, options, (blank) =>
    blank.context().on("request", (request) => request.url().startsWith(`${origin}/`) || foreign.push(request.url())),
  );
  onTestFinished(() => expect(foreign).toEqual([]));
  return page;
}

const problem = (page) => eventually(() => page.locator("#problem").textContent());
const chooseGame = (page, name) => page.getByRole("radio", { name }).check();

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
  await stats(page).toBe("0, 100, 0 / 1");
});

test("an error shows beside the input and can be found in it", async () => {
  const page = await openPlayground();
  await page.locator("#text").fill(SAMPLE.replace("3 3", "3 x"));
  await problem(page).toMatch(/^Line 5, column 3/);
  await stats(page).toBe("");
  await press(page, "Show me");
  expect(await page.locator("#text").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toBe(
    "x",
  );
  await expectAccessible(page);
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
  expect(await page.locator("dt").allTextContents()).toContain("Optimum");
});

test("a shared link brings back the game, the turns and the text", async () => {
  const page = await openPlayground();
  const text = `예제 #1 & 100%\n${SAMPLE}`;
  await page.locator("#text").fill(text);
  await page.getByLabel("Turns", { exact: true }).fill("2");
  await press(page, "Share link");
  const other = await open(await page.locator("#link").inputValue());
  await stats(other).toBe("0, 8, 0 / 2");
  expect(await other.locator("#text").inputValue()).toBe(text);
});

test("a link to a collapse game has no limit on turns unless it gives one", async () => {
  await stats(await openPlayground("#v=1&game=former&puzzle=121212")).toBe("0, 6, 0");
  await stats(await openPlayground("#v=1&game=former&turns=2&puzzle=121212")).toBe("0, 2, 0 / 2");
});

test("turns that could not be opened again are not shared", async () => {
  const page = await openPlayground();
  await page.locator("#turns").fill("200");
  await press(page, "Share link");
  await problem(page).toContain("the limit is 100");
  expect(page.url()).not.toContain("#");
});

test("after Back, the text and the board are of one puzzle", async () => {
  const page = await openPlayground();
  const first = await page.locator("#text").inputValue();
  await chooseGame(page, "Friends 4 Block");
  await page.goto(new URL("style.css", page.url()).href);
  await page.goBack();
  await stats(page).toBe("0, 64, 0 / 3");
  expect(await page.locator("#text").inputValue()).toBe(first);
  expect(await page.locator(":checked[name=game]").inputValue()).toBe("garage");
});

test("a link of format 1 opens, as it must in every release", async () => {
  await stats(await openPlayground("#v=1&game=friends4&turns=3&puzzle=2+2%0AAA%0AAA")).toBe("0, 4, 0 / 1");
});

test.each(["game=garage&puzzle=", "game="])("markup in a link stays text: %s", async (fields) => {
  const page = await openPlayground(`#v=1&${fields}${encodeURIComponent("<img id=bad src=x>")}`);
  await problem(page).toContain("<img id=bad");
  expect(await page.locator("#bad").count()).toBe(0);
});

test("the race draws a bar for each engine", async () => {
  const page = await openPlayground();
  await page.locator("#suite").selectOption("friends4-kernel");
  await press(page, "Start race");
  await page.getByText("Done.").waitFor({ timeout: 90_000 });
  const figures = await page.locator(".bar span:last-child").allTextContents();
  expect(figures).toHaveLength(12);
  for (const figure of figures) expect(Number.parseFloat(figure)).toBeGreaterThan(0);
  await expectAccessible(page);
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
