// Each usual mistake is caught with the default settings, and shrunk.

import { expect, test } from "vitest";
import { friends4 } from "../../apps/games/cascade.js";
import { judge as FRIENDS4_JUDGE } from "../../apps/stress/judges/friends4.js";
import { EVENTS, happens, replay } from "../../apps/stress/judges/friends4-events.js";
import { judge as GARAGE_JUDGE } from "../../apps/stress/judges/garage.js";
import { createRandom } from "../../src/core/random.js";
import { parseFriends4, parseGarage, solveFriends4, solveGarage } from "../../src/index.js";
import { IS_SWEEP } from "../support/helpers.js";
import { solutionWith, stress } from "../support/stress.js";

const GARAGE_FAULTS = {
  "greedy play": [
    ["let result = 0;", "let result = 0, top = 0;"],
    [
      "result = Math.max(result, score + best(next, turns - 1));",
      "if (score > top) [top, result] = [score, score + best(next, turns - 1)];",
    ],
  ],
  "groups that reach into the waiting rows": [["v >= n ||", "v >= columns[u].length ||"]],
  "single tiles not counted as moves": [["const span", "if (group.length === 1) continue;\nconst span"]],
  "single tiles played only last": [
    ["const span", "if (group.length === 1 && turns > 1 && n > 1 && result > 0) continue;\nconst span"],
  ],
  "colours held in a digit": [["colors[(3 * n - 1 - y) * n + x]", "String(colors[(3 * n - 1 - y) * n + x])[0]"]],
  "colours held in a byte": [["colors[(3 * n - 1 - y) * n + x]", "colors[(3 * n - 1 - y) * n + x] & 255"]],
  "colours held in a float": [["colors[(3 * n - 1 - y) * n + x]", "Math.fround(colors[(3 * n - 1 - y) * n + x])"]],
  "a bounding box that starts at the first cell": [["Math.min(...group.map((at) => at[axis]))", "group[0][axis]"]],
  "999 as the empty mark": [
    ["if (seen.has(cell))", "if (seen.has(cell) || columns[cell % n][Math.floor(cell / n)] === 999)"],
  ],
  "state not restored": [
    [
      "const next = turns === 1 ? columns : columns.map((column, x) => column.filter((_, y) => !own.has(y * n + x)));",
      "const next = columns; for (const [x, y] of group) next[x].push(...next[x].splice(y, 1));",
    ],
  ],
  "the top rows never read": [["length: 3 * n", "length: 2 * n"]],
};

const FALL = "for (let r = m - 1; r >= 0; r--) grid[r][c] = tiles.pop() ?? empty;";
const FRIENDS4_FAULTS = {
  "overlapping squares": [["if (grid[y][x] !== empty) total++;", "total++;"]],
  "two gaps in one column": [
    [
      FALL,
      "const column = grid.map((row) => row[c]); const end = column.lastIndexOf(empty) + 1; let from = end; while (column[from - 1] === empty) from--; column.unshift(...column.splice(from, end - from)); column.forEach((tile, r) => { grid[r][c] = tile; });",
    ],
  ],
  "tiles that fall only one step": [
    [
      FALL,
      "for (let r = m - 1; r > 0; r--) if (grid[r][c] === empty) [grid[r][c], grid[r - 1][c]] = [grid[r - 1][c], empty];",
    ],
  ],
  "X as the empty mark": [['empty = "."', 'empty = "X"']],
  "m and n swapped": [["solution(m, n,", "solution(n, m,"]],
  "long cascades": [["marked.length === 0", "marked.length === 0 || round === 3"]],
  "the right edge": [["c < n - 1", "c < n - 2"]],
  "a tile left behind where a column's top vanished": [
    ["const marked = [];", "const marked = []; const before = grid.map((row) => [...row]);"],
    ["const empty", "const ghosts = new Map(); const empty"],
    [
      "grid[y][x] === grid[r][c]))",
      "grid[y][x] === grid[r][c]) || square.every(([y, x]) => (ghosts.get(y + ',' + x) ?? grid[y][x]) === grid[r + 1][c]) && grid[r + 1][c] !== empty && grid[r + 1][c + 1] !== empty)",
    ],
    [
      FALL,
      `const top = m - 1 - tiles.length; const fell = grid.some((row, r) => r <= top && row[c] !== empty); ${FALL}
      if (top >= 0 && before[top][c] !== empty) { for (let r = 0; r < m; r++) ghosts.delete(r + "," + c); if (!fell) ghosts.set(top + "," + c, before[top][c]); }`,
    ],
  ],
  "the top row never falls": [["grid.map((row) => row[c])", "grid.slice(1).map((row) => row[c])"]],
};

const SMALL_BOARDS = Array.from({ length: 1000 }, (_, index) =>
  FRIENDS4_JUDGE.makeCase(index, 0.5, createRandom(index)),
);
const SMALL_GAMES = SMALL_BOARDS.map(replay);

async function expectCaught(game, edits, solve) {
  const { report, status } = await stress(game, "mine.js", solutionWith(`${game}.js`, ...edits), ["--json"]);
  expect([status, report.verdict]).toEqual([1, expect.stringMatching(/wrong-answer|crashed/)]);
  expect(report.expected).toBe(solve(report.input, { engine: "reference" }).score);
  expect(report.actual).not.toBe(report.expected);
  return report.input;
}

/** The others are left to the sweep. */
const SAMPLED = [
  "groups that reach into the waiting rows",
  "single tiles not counted as moves",
  "overlapping squares",
  "the right edge",
];
const rowsOf = (faults) => Object.entries(faults).filter(([name]) => IS_SWEEP || SAMPLED.includes(name));

test.each(rowsOf(GARAGE_FAULTS))("garage: %s", async (_, edits) => {
  expect(parseGarage(await expectCaught("garage", edits, solveGarage)).visibleRows).toBeLessThanOrEqual(3);
});

test.each(rowsOf(FRIENDS4_FAULTS))("friends4: %s", async (_, edits) => {
  expect(parseFriends4(await expectCaught("friends4", edits, solveFriends4)).join("").length).toBeLessThanOrEqual(36);
});

test.each(Object.entries(EVENTS))("friends4: many small cases have the event %s", (_, event) => {
  expect(SMALL_GAMES.filter((rounds) => happens(event, rounds)).length).toBeGreaterThan(15);
});

test("the rounds that events are read from are those of the reference", () => {
  for (const board of SMALL_BOARDS.slice(0, 300)) {
    const columns = replay(board).map(({ after }) =>
      after.map((tiles) => tiles.map(({ row, col }) => board[row][col])),
    );
    expect(columns).toEqual(Array.from(friends4.startOf(board).rounds(), ({ after }) => after.columns));
  }
});

test("a cascade of more than twenty rounds is tried", () => {
  const board = FRIENDS4_JUDGE.worstCases(createRandom(1)).find(([name]) => name === "a long cascade")[1];
  expect(solveFriends4(board).rounds).toBeGreaterThan(20);
});

test.runIf(IS_SWEEP)("a fault that needs a large board is shrunk as far as it allows", async () => {
  const input = await expectCaught("friends4", [["return total", "return total & 255"]], solveFriends4);
  expect(input).toMatch(/^\d+ \d+\n(A+\n)+$/);
  expect(parseFriends4(input).join("").length).toBeLessThan(290);
});

test.each([
  [
    "garage",
    GARAGE_JUDGE,
    15,
    ({ visibleRows }) => visibleRows,
    ({ visibleRows: n, rows }) =>
      n >= 1 &&
      n <= 15 &&
      rows.length === 3 * n &&
      rows.every(
        (row) => row.length === n && row.every((color) => Number.isInteger(color) && color >= 1 && color <= 1e9),
      ),
  ],
  [
    "friends4",
    FRIENDS4_JUDGE,
    900,
    (board) => board.join("").length,
    (board) =>
      board.length >= 2 &&
      board.length <= 30 &&
      board.every((row) => /^[A-Z]{2,30}$/.test(row) && row.length === board[0].length),
  ],
])(
  "%s: cases reach full size, and they and their shrunk forms keep to the judge's constraints",
  (_, judge, fullSize, sizeOf, isLegal) => {
    const random = createRandom(1);
    const cases = Array.from({ length: 400 }, (_, index) => judge.makeCase(index, index / 400, random));
    const worst = judge.worstCases(random, true).map(([, puzzle]) => puzzle);
    const shrunk = cases.filter((_, index) => index % 37 === 0).flatMap((puzzle) => [...judge.simplify(puzzle)]);
    expect([...cases, ...worst, ...shrunk].filter((puzzle) => !isLegal(puzzle))).toEqual([]);
    expect(Math.max(...cases.map(sizeOf))).toBe(fullSize);
  },
);
