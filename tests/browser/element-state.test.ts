import { expect, test } from "vitest";
import { cell, eventually, press, stats } from "../support/browser.js";
import {
  askForHint,
  DEEP_PUZZLE,
  deep,
  eventsOf,
  GARAGE,
  message,
  setProperties,
  stateOf,
  withElement,
} from "../support/element.js";

const show = withElement();
const bestOf = async (page) => (await stateOf(page)).result.score;

async function followHint(page) {
  const promise = await askForHint(page);
  await page.locator("[aria-selected]").first().click();
  return promise;
}

test("settings that come a microtask apart fire one solve, of the puzzle on show", async () => {
  const page = await show(GARAGE);
  await eventually(() => eventsOf(page)).toHaveLength(1);
  await page.evaluate(async () => {
    const cached = async () => ({ visibleRows: 1, rows: [[7, 7, 7]] });
    board.turns = 6;
    board.puzzle = await cached();
  });
  await eventually(async () => (await eventsOf(page)).map(({ score }) => score)).toEqual([15, 6]);
  expect((await eventsOf(page, ["change"])).map(({ result }) => result.score)).toEqual([15, 6]);
});

test("a listener that sets another puzzle hears no more of the old one", async () => {
  const page = await show(GARAGE);
  await eventually(() => eventsOf(page, ["change"])).toHaveLength(1);
  await page.evaluate(() => board.addEventListener("move", () => Object.assign(board, { puzzle: "1 5 5 5" })));
  await cell(page, 0, 0).click();
  await eventually(() => eventsOf(page, ["change"])).toMatchObject([
    { turn: 0, result: { score: 15 } },
    { turn: 0, result: { score: 6 } },
  ]);
});

test("state and change follow moves, Undo and Restart", async () => {
  const page = await show(GARAGE);
  await eventually(() => eventsOf(page, ["change"])).toHaveLength(1);
  for (const step of ["move", "move", "Undo", "Restart"])
    await (step === "move" ? cell(page, 0, 0).click() : press(page, step));
  const changes = await eventsOf(page, ["change"]);
  expect(changes.map(({ score, turn }) => `${score} at ${turn}`).join()).toBe("0 at 0,4 at 1,8 at 2,4 at 1,0 at 0");
  expect(await stateOf(page)).toMatchObject({ score: 0, turn: 0, result: { score: 15, optimal: true } });
  await setProperties(page, { puzzle: "no puzzle" });
  expect(await stateOf(page)).toEqual({ score: 0, turn: 0, result: null });
  await eventually(async () => (await eventsOf(page, ["change"])).at(-1).result).toBe(null);
});

test("there is one best line, whoever finds it, and Restart keeps it", async () => {
  const page = await show(`<tilefall-board turns="9" time-limit="0">${DEEP_PUZZLE}</tilefall-board>`);
  await press(page, "Solve");
  await press(page, "Your game");
  const promises = [await bestOf(page)];
  for (let turn = 0; turn < 9; turn++) promises.push(await followHint(page));
  const { score } = await stateOf(page);
  expect([...promises, score]).toEqual([...promises, score].sort((a, b) => a - b));
  expect(score).toBeGreaterThan(promises[0]);
  await press(page, "Restart");
  const best = await bestOf(page);
  expect(best).toBeGreaterThanOrEqual(score);
  await page
    .getByRole("button", { name: /^(Best line|Solve)$/ })
    .first()
    .click();
  for (let turn = 0; turn < 9; turn++) await press(page, "Next");
  await stats(page).toBe(`${best}, ${best}, 9 / 9`);
  const known = (await eventsOf(page, ["change"])).map(({ result }) => result?.score ?? 0);
  expect(known).toEqual([...known].sort((a, b) => a - b));
});

test("a hint's progress counts the points already scored", async () => {
  const page = await show(deep(600));
  for (let turn = 0; turn < 3; turn++) await followHint(page);
  const known = await bestOf(page);
  const shown = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const line = board.shadowRoot.querySelector(".message");
        const read = () => /best so far (\d+)/.exec(line.textContent)?.[1];
        new MutationObserver(() => read() && resolve(Number(read()))).observe(line, { childList: true });
        [...board.shadowRoot.querySelectorAll("button")].find((button) => button.textContent === "Hint").click();
      }),
  );
  expect(shown).toBeGreaterThanOrEqual(known);
});

test("what a page is given is its own to change", async () => {
  const page = await show(`${GARAGE}<script>
    const spoil = ({ moves }) => moves.reverse().forEach((move) => move.cells.fill({ row: 1, col: 1 }));
    addEventListener("solve", ({ detail }) => [detail, board.state.result].forEach(spoil));
    addEventListener("change", ({ detail }) => spoil(detail.result));
    addEventListener("move", ({ detail }) => spoil({ moves: [detail.move] }));</script>`);
  await eventually(() => eventsOf(page)).toHaveLength(1);
  for (const name of ["Solve", "Next", "Back", "Next", "Next", "Next"]) await press(page, name);
  await stats(page).toBe("15, 15, 3 / 3");
  expect((await stateOf(page)).result.moves).toEqual((await eventsOf(page))[0].moves);
});

test("a later module script hears the first solve, and can also ask for it", async () => {
  const page = await show(`${GARAGE}<script type="module">
    globalThis.heard = [board.state.result.score];
    board.addEventListener("solve", ({ detail }) => heard.push(detail.score));</script>`);
  await eventually(() => page.evaluate(() => globalThis.heard)).toEqual([15, 15]);
});

test("a board that is taken out during its first search finishes when it is put back", async () => {
  const page = await show("");
  await page.evaluate(async (puzzle) => {
    const later = () => new Promise((resolve) => setTimeout(resolve));
    const element = Object.assign(document.createElement("tilefall-board"), { puzzle, turns: 4 });
    document.body.append(element);
    await Promise.resolve();
    globalThis.wasSolved = element.state.result?.optimal === true;
    element.remove();
    await later();
    document.body.append(element);
  }, DEEP_PUZZLE);
  expect(await page.evaluate(() => globalThis.wasSolved)).toBe(false);
  await eventually(() => eventsOf(page)).toMatchObject([{ type: "solve", optimal: true }]);
});

test("Solve leaves alone a game that was begun meanwhile", async () => {
  const page = await show(deep(1));
  await page.evaluate(() => {
    [...board.shadowRoot.querySelectorAll("button")].find((button) => button.textContent === "Solve").click();
    board.shadowRoot.querySelector("[role=gridcell]").click();
  });
  await eventually(() => eventsOf(page, ["solve"])).toHaveLength(1);
  await stats(page).toMatch(/, 1 \/ 20$/);
  await message(page).toContain("Best line shows it");
});

test("when a game ends, the board names the move that lost most", async () => {
  const page = await show(GARAGE);
  for (const [row, col] of [
    [0, 0],
    [1, 0],
    [1, 1],
  ])
    await cell(page, row, col).click();
  await page.mouse.move(0, 0);
  await message(page).toMatch(
    /^Game over: 8, which is 7 short of the best line\. Move 2 \(row 1, column 0\) lost most: \d\.$/,
  );
});
