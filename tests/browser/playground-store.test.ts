// A visitor's work outlives whatever happens to the page and to its storage.

import { describe, expect, test } from "vitest";
import { cell, eventually, press, stats } from "../support/browser.js";
import { loadCases, SAMPLE } from "../support/helpers.js";
import { chooseGame, textOf, withPlayground } from "../support/playground.js";

const openPlayground = withPlayground();
const BRING_BACK = "Bring back my earlier text";
const RELEASED = loadCases("stored");
const rated = (page) => eventually(() => page.locator("#level-status").textContent());

async function play(page, text = SAMPLE) {
  await page.locator("#text").fill(text);
  await stats(page).toBe("0, 15, 0 / 3");
  await cell(page, 0, 0).click();
  await stats(page).toBe("4, 15, 1 / 3");
}

/** The page opens again on this record, as if it had been stored for its entry. */
async function reopenOn(page, text) {
  await page.addInitScript((record) => {
    const key = `tilefall ${Date.now()} 0.5`;
    if (sessionStorage.isSet) return;
    sessionStorage.isSet = true;
    localStorage.setItem(key, record);
    history.replaceState(key, "");
  }, text);
  await page.reload();
}

function fillStorage() {
  for (let size = 2 ** 22; size >= 1; ) {
    try {
      localStorage.setItem(`other ${localStorage.length}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

async function openTab(page) {
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.evaluate(() => void open(location.pathname, "", "noopener")),
  ]);
  await tab.locator("dd").first().waitFor();
  return tab;
}

test("a board's game outlives many other boards and a reload", async () => {
  const page = await openPlayground();
  await play(page);
  for (let other = 1; other <= 8; other++) {
    await page.locator("#text").fill(`1 ${other} ${other} ${other}`);
    await eventually(() => cell(page, 0, 0).textContent()).toBe(String(other));
    await cell(page, 0, 0).click();
  }
  await page.reload();
  for (let other = 1; other <= 8; other++) await press(page, BRING_BACK);
  await textOf(page).toBe(SAMPLE);
  await stats(page).toBe("4, 15, 1 / 3");
});

test("own rules outlive another game's example, and a reload", async () => {
  const page = await openPlayground();
  await chooseGame(page, "Collapse");
  await page.getByLabel("Bonus if clear").fill("321");
  await chooseGame(page, "Swap");
  await page.locator("#example").selectOption("Leave as few as you can");
  await chooseGame(page, "Garage Game");
  await page.reload();
  await chooseGame(page, "Collapse");
  expect([await page.getByLabel("Bonus if clear").inputValue(), await page.getByLabel("Goal").inputValue()]).toEqual([
    "321",
    "score",
  ]);
});

test("levels do not bury one's own board, and their form and chart outlive Share and Reload", async () => {
  const page = await openPlayground("#v=1&game=former&puzzle=1122");
  await page.getByLabel("Size, as").fill("4x5");
  await page.getByText("Make and rate a level").click();
  await page.locator("#player").selectOption("casual");
  for (let level = 0; level < 7; level++) {
    const before = await page.locator("#text").inputValue();
    await press(page, "Make a level");
    await textOf(page).not.toBe(before);
    await rated(page).toMatch(/^A casual player won/);
  }
  const shown = () => page.locator("#levels").innerText();
  const chart = await shown();
  await press(page, "Share link");
  expect(await shown()).toBe(chart);
  await page.reload();
  await eventually(shown).toBe(chart);
  expect([await page.getByLabel("Size, as").inputValue(), await page.locator("#player").inputValue()]).toEqual([
    "4x5",
    "casual",
  ]);
  await press(page, BRING_BACK);
  await textOf(page).toBe("1122");
  await rated(page).toBe("");
});

describe("Reload keeps the text and its game where storage is", () => {
  test.each([
    [
      "blocked",
      () =>
        Object.defineProperty(globalThis, "localStorage", {
          get() {
            throw new DOMException("Access is denied", "SecurityError");
          },
        }),
    ],
    ["full of another page's data", `localStorage.clear(); (${fillStorage})()`],
  ])("%s", async (_, spoil) => {
    const page = await openPlayground();
    await page.addInitScript(spoil);
    await page.reload();
    await play(page);
    await page.reload();
    await stats(page).toBe("4, 15, 1 / 3");
  });
});

test.each([
  "{",
  "null",
  '"text"',
  '{"drafts":[],"games":7,"time":{}}',
  '{"drafts":[null,{"game":"chess","text":"","turns":{},"fields":{}}],"games":[[1],null],"form":3,"chart":{"bars":[1]}}',
  '{"drafts":[{"game":"collapse","text":"11","turns":{},"fields":{"goal":5}}]}',
])("a damaged record is passed over, and storing goes on: %s", async (record) => {
  const page = await openPlayground();
  await reopenOn(page, record);
  await play(page);
  await page.reload();
  await stats(page).toBe("4, 15, 1 / 3");
});

test("what is sound in a damaged record is kept", async () => {
  const page = await openPlayground();
  const [{ record, totals }] = RELEASED;
  await reopenOn(page, JSON.stringify({ drafts: [7, ...record.drafts], games: [null, ...record.games] }));
  await stats(page).toBe(totals);
});

test.each(RELEASED.map(({ record, totals }) => [record.drafts.at(-1).game, totals, record]))(
  "a released record of %s opens, as it must in every release: %s",
  async (_, totals, record) => {
    const page = await openPlayground();
    await reopenOn(page, JSON.stringify(record));
    await textOf(page).toBe(record.drafts.at(-1).text);
    await stats(page).toBe(totals);
  },
);

test("two tabs each keep their own work, and reloads leave no copies", async () => {
  const page = await openPlayground();
  await play(page);
  const other = await openTab(page);
  await other.locator("#text").fill("1 5 5 5");
  for (let reload = 0; reload < 3; reload++) for (const tab of [page, other]) await tab.reload();
  await stats(page).toBe("4, 15, 1 / 3");
  await textOf(other).toBe("1 5 5 5");
  expect(await page.evaluate(() => localStorage.length)).toBe(2);
});

test("a duplicated tab starts with the same work, and then has its own", async () => {
  const page = await openPlayground();
  await play(page);
  const other = await openTab(page);
  await other.addInitScript(
    (key) => {
      if (!sessionStorage.isSet) history.replaceState(key, "");
      sessionStorage.isSet = true;
    },
    await page.evaluate(() => history.state),
  );
  await other.reload();
  await stats(other).toBe("4, 15, 1 / 3");
  await other.locator("#text").fill("1 5 5 5");
  expect(await other.evaluate(() => history.state)).not.toBe(await page.evaluate(() => history.state));
  await page.reload();
  await textOf(page).toBe(SAMPLE);
});

test("a new visit can bring back the work of an earlier one", async () => {
  const page = await openPlayground();
  await play(page);
  const later = await openTab(page);
  await press(later, BRING_BACK);
  await stats(later).toBe("4, 15, 1 / 3");
});

test("an idle tab's stale copy hides neither a later text nor a later move", async () => {
  const page = await openPlayground();
  await play(page);
  const idle = await openTab(page);
  await cell(page, 0, 0).click();
  await page.locator("#text").press("Control+End");
  await page.keyboard.type("# mine");
  await page.reload();
  await idle.reload();
  const later = await openTab(idle);
  const texts = [];
  for (let text = 0; text < 2; text++) {
    await press(later, BRING_BACK);
    await stats(later).toBe("8, 15, 2 / 3");
    texts.push(await later.locator("#text").inputValue());
  }
  expect(texts.sort()).toEqual([SAMPLE, `${SAMPLE}# mine`]);
});

test.each([
  [2000, 0],
  [10, 1],
])("in a full store, a closed record of %i characters makes way only if that is enough", async (size, left) => {
  const page = await openPlayground();
  await page.evaluate((length) => localStorage.setItem(`tilefall ${Date.now()} 0.5`, "x".repeat(length)), size);
  await page.evaluate(fillStorage);
  await page.locator("#text").fill(`${SAMPLE}# ${"x".repeat(1000)}`);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(" 0.5")).length)).toBe(left);
  await page.reload();
  await textOf(page).toMatch(/x{1000}$/);
});
