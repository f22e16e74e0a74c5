import { describe, expect, test } from "vitest";
import { eventually, expectAccessible, press, stats } from "../support/browser.js";
import { SAMPLE } from "../support/helpers.js";
import { chooseGame, problem, textOf, withPlayground } from "../support/playground.js";

const openPlayground = withPlayground();
const OTHER = "1\n5\n5\n5";
const BRING_BACK = "Bring back my earlier text";

async function openWith(text, options) {
  const page = await openPlayground("", options);
  await page.locator("#text").fill(text);
  return page;
}

describe("what was typed", () => {
  test("outlives Reload and Back, with its game and its turns", async () => {
    const page = await openWith(SAMPLE);
    await page.locator("#turns").fill("2");
    await page.reload();
    await stats(page).toBe("0, 8, 0 / 2");
    await page.locator("#text").fill("AA\nAA");
    await chooseGame(page, "Friends 4 Block");
    await page.goto(new URL("style.css", page.url()).href);
    await page.goBack();
    await stats(page).toBe("0, 4, 0 / 1");
    await textOf(page).toBe("AA\nAA");
    expect(await page.locator(":checked[name=game]").inputValue()).toBe("friends4");
    await press(page, BRING_BACK);
    await stats(page).toBe("0, 8, 0 / 2");
  });

  test("after Share is what a reload shows, and the old link leaves the address", async () => {
    const page = await openWith(SAMPLE);
    await press(page, "Share link");
    expect(page.url()).toContain("#v=1");
    await page.locator("#text").fill(OTHER);
    await page.reload();
    await textOf(page).toBe(OTHER);
    expect(page.url()).not.toContain("#");
  });

  test.each([
    ["an example", (page) => page.locator("#example").selectOption("Five turns")],
    ["Generate", (page) => press(page, "Generate")],
    [
      "a wrong file",
      (page) =>
        page.locator("#file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("?!") }),
    ],
    ["a link", (page) => page.evaluate(() => void location.assign("#v=1&game=former&puzzle=12"))],
  ])("comes back whole after %s, by Ctrl+Z or by a button", async (_, replace) => {
    const page = await openWith(SAMPLE);
    await replace(page);
    await textOf(page).not.toBe(SAMPLE);
    await page.locator("#text").press("Control+z");
    await textOf(page).toBe(SAMPLE);
    await page.locator("#text").press("Control+Shift+z");
    await textOf(page).not.toBe(SAMPLE);
    await press(page, BRING_BACK);
    await textOf(page).toBe(SAMPLE);
    await stats(page).toBe("0, 15, 0 / 3");
  });

  test("is not lost by one Ctrl+Z too many", async () => {
    const page = await openWith(SAMPLE);
    await page.locator("#text").press("Control+z");
    await page.locator("#example").selectOption("Five turns");
    await page.reload();
    await press(page, BRING_BACK);
    await textOf(page).toBe(SAMPLE);
  });

  test("keeps its turns on the way through a game that has none, but not turns that are no number", async () => {
    const page = await openWith(SAMPLE);
    await page.locator("#turns").fill("2");
    for (const game of ["Friends 4 Block", "Garage Game"]) await chooseGame(page, game);
    await stats(page).toBe("0, 8, 0 / 2");
    await page.locator("#text").fill("AA\nAA");
    await page.locator("#turns").press("e");
    await chooseGame(page, "Friends 4 Block");
    await stats(page).toBe("0, 4, 0 / 1");
  });

  test("includes rules", async () => {
    const page = await openPlayground();
    await chooseGame(page, "Collapse");
    const bonus = page.getByLabel(/bonus/i);
    await bonus.fill("321");
    for (const game of ["Former", "Collapse"]) await chooseGame(page, game);
    expect(await bonus.inputValue()).toBe("321");
  });

  test("is kept text by text, and the button goes round them", async () => {
    const page = await openWith("first");
    for (const text of ["second", "third"]) await page.locator("#text").fill(text);
    for (const text of ["second", "first", "third"]) {
      await press(page, BRING_BACK);
      await textOf(page).toBe(text);
    }
  });

  test("stays when the game changes, and the game that reads it is suggested", async () => {
    const board = "CCBDE\nAAADE\nAAABF\nCCBBF";
    const page = await openWith(board);
    await press(page, "Read it as Friends 4 Block");
    await stats(page).toBe("0, 14, 0 / 2");
    await page.getByRole("radio", { name: "Friends 4 Block" }).press("ArrowLeft");
    await problem(page).toContain("Read it as Friends 4 Block");
    await textOf(page).toBe(board);
  });
});

test("Show me selects only the wrong tile, and scrolls to it", async () => {
  const rows = Array.from({ length: 45 }, (_, row) => `${row === 40 ? "1 x" : "1 2"}${" 3".repeat(13)}`);
  const page = await openWith(`15\n${rows.join("\n")}`);
  await problem(page).toMatch(/^Line 42, column 3/);
  await expectAccessible(page);
  await page.locator("#text").evaluate((box) => box.scrollTo(0, 0));
  await press(page, "Show me");
  const topLine = await page.locator("#text").evaluate((box) => (46 * box.scrollTop) / box.scrollHeight);
  expect(topLine).toBeGreaterThan(33);
  await page.keyboard.type("2");
  await textOf(page).toBe(`15\n${rows.join("\n").replace("x", "2")}`);
  await problem(page).toBe("");
});

test("Show me selects one letter of a word", async () => {
  const page = await openWith("CCBDE\nA?ADE\nAAABF\nCCBBF");
  await chooseGame(page, "Friends 4 Block");
  await press(page, "Show me");
  await page.keyboard.type("A");
  await stats(page).toBe("0, 14, 0 / 2");
});

test("a link with rules that its game would pass over is refused", async () => {
  await problem(await openPlayground('#v=2&game=samegame&rules={"minGroup":1}&puzzle=12')).toMatch(
    /Cannot open this link: rules/,
  );
});

test("a typo that is removed costs neither the line that was found nor the place in it", async () => {
  const page = await openPlayground();
  await page.locator("#example").selectOption("Twenty turns");
  await page.locator("#time").selectOption("1");
  await press(page, "Solve");
  await press(page, "Next");
  const before = (await page.locator("dd").allTextContents()).join(", ");
  await page.locator("#text").evaluate((box) => box.setSelectionRange(200, 200));
  await page.locator("#text").press("x");
  await problem(page).not.toBe("");
  await page.locator("#text").press("Backspace");
  await stats(page).toBe(before);
  expect(before).toMatch(/1 \/ 20$/);
});

test("on a phone the text box holds still, the answer is beside it, and Tab goes down the page", async () => {
  const page = await openWith(SAMPLE, { viewport: { width: 390, height: 700 } });
  await eventually(() => page.locator("#summary").textContent()).toContain("Optimum: 15");
  const place = await page.locator("#text").boundingBox();
  const summary = await page.locator("#summary").boundingBox();
  expect(summary.y - place.y - place.height).toBeLessThan(40);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await problem(page).not.toBe("");
  expect(await page.locator("#text").boundingBox()).toEqual(place);

  await press(page, "Generate");
  await eventually(async () => (await page.locator("#board").boundingBox()).y).toBeLessThan(350);
  await page.locator("#example").focus();
  const bottoms = [];
  while (!(await page.locator("#race:focus").count())) {
    bottoms.push(await page.evaluate(() => document.activeElement.getBoundingClientRect().bottom + scrollY));
    await page.keyboard.press("Tab");
  }
  expect(bottoms.filter((bottom, index) => bottom < bottoms[index - 1] - 10)).toEqual([]);
});

describe("turns", () => {
  test("that are not the judge's have a note, and leave with their example", async () => {
    const page = await openPlayground();
    await page.locator("#example").selectOption("Twenty turns");
    expect(await page.locator("#turns-note").innerText()).toContain("The judge plays 3 turns.");
    await page.locator("#text").fill(SAMPLE);
    await stats(page).toBe("0, 15, 0 / 3");
    expect(await page.locator("#turns-note").isHidden()).toBe(true);
    await page.locator("#turns").fill("2");
    await press(page, "Do the same");
    await stats(page).toBe("0, 15, 0 / 3");
  });

  test("that are left empty are the game's own", async () => {
    const page = await openWith(SAMPLE);
    await page.locator("#turns").fill("2");
    await stats(page).toBe("0, 8, 0 / 2");
    await page.locator("#turns").fill("");
    await stats(page).toBe("0, 15, 0 / 3");
    await problem(page).toBe("");
  });
});

test("in place of a broken puzzle, the page says why there is no board", async () => {
  const page = await openWith("2 1 x");
  await eventually(() => page.locator("#play").textContent()).toContain("when the error is mended");
});
