// Texts that make a legal board, but perhaps not the one that was meant; and the settings that a puzzle may hold.

import { describe, expect, test } from "vitest";
import { collapse } from "../../apps/games/collapse.js";
import { RULE_NAMES } from "../../src/collapse/rules.js";
import { copyPuzzle } from "../../src/garage/puzzle.js";
import {
  formatCollapse,
  formatFriends4,
  formatGarage,
  parseCascade,
  parseCollapse,
  parseFriends4,
  parseGarage,
  solveCascade,
  solveCollapse,
  solveFriends4,
  solveGarage,
} from "../../src/index.js";
import { SEARCH_OPTION_NAMES } from "../../src/search/options.js";
import { errorOf } from "../support/helpers.js";

const BOARD = "1122\n1342\n3412";
const LETTERS = "CCBDE\nAAADE\nAAABF\nCCBBF";
const shown = (text) => parseCollapse(text).rows.map((row) => row.map((tile) => tile ?? ".").join(" "));
/** The text as it is, with Windows line ends, and under a title. */
const formsOf = (text) => [text, `${text}\n`.replaceAll("\n", "\r\n"), `My own level:\n\n${text}`];

test.each([
  ["2x4x2\nRRBB\nBBRR", ["R R B B", "B B R R"]],
  ["2,4,2\n\n1,1,2,2\n2,2,1,1", ["1 1 2 2", "2 2 1 1"]],
  ["2\n1 2\n2 1", ["1 2", "2 1"]],
  ["4 2\n12\n21\n====\n11\n22", ["1 2", "2 1", "1 1", "2 2"]],
  ["----\n1122", [". . . .", "1 1 2 2"]],
  ["1 3\n100 200 300", ["100 200 300"]],
  ["[[100, 200, 300]]", ["100 200 300"]],
  ["0.\n11", ["0 .", "1 1"]],
  ["ABC\nRGB", ["A B C", "R G B"]],
  ["❤️❤🟦\n🐈‍⬛👍🏽🇳🇴", ["❤️ ❤️ 🟦", "🐈‍⬛ 👍🏽 🇳🇴"]],
  ["🟦 🟩\n🟩 🟩", ["🟦 🟩", "🟩 🟩"]],
  ["ÅA\u030aB\nBBÅ", ["Å Å B", "B B Å"]],
  ["빨빨파\n파노빨", ["빨 빨 파", "파 노 빨"]],
  ['[["\\u00d8", "B"], ["B", "B"]]', ["Ø B", "B B"]],
  ["[[red, red], [blue, tan]]", ["red red", "blue tan"]],
  ["b = [['light blue', None], ['red', 'red']]", ["light blue .", "red red"]],
])("reads %j", (text, rows) => {
  for (const form of formsOf(text)) expect(shown(form), form).toEqual(rows);
  expect(parseCollapse(formatCollapse(text))).toEqual(parseCollapse(text));
});

test.each([
  ["2 3 2\n1,1,2\n2,2,1", /size or the first row/],
  ["9 9 2\n112\n221", /size is 9 by 9/],
  ["0 0 7\n0 12 7", /empty cell here, or a colour/],
  ['["100", "120"]', /empty cell here, or a colour/],
  ["1122,1342,3412", /row a line/],
  ["3 4 1122 1342 3412", /row a line/],
  ["RRGG RBYG BYRG", /row a line/],
  ["3 4\nRRGG RBYG BYRG", /row a line/],
  ['[["RRGG"], ["RBYG"]]', /row a line/],
  ["4 3\n123\n213\n---\n113\n223", /put nothing between its rows/],
  ["ABCD\n1122\n1342", /headings/],
  ["  A B C\n1 1 1 2\n2 3 1 2", /expected 4 cells, as in the other rows, found 3/],
  ["x,1,2,3\n1,R,R,G\n2,G,R,B", /headings/],
  ["1 R R G\n2 G R B\n3 G R B", /headings/],
  ['[["A", "B"], [1, 1], [2, 1]]', /headings/],
  ['[[1, 2], ["red", "red"], ["blue", "red"]]', /headings/],
  ["R r g\nG g r", /keyboard/],
  ["r,r,g\nR,G,G\nG,R,R", /headings/],
  ["1 1122\n2 1342", /label before a row/],
  ["//CBC\nABA", /found "\/"/],
  ["3 2aa,a\nb,a\na,b", /found "2aa"/],
  ["turns: 3\n112\n221", /turns: a puzzle cannot hold/],
])("refuses %j", (text, message) => {
  for (const form of formsOf(text)) expect(() => parseCollapse(form), form).toThrow(message);
});

test("a keyboard's capitals are refused in Friends 4 Block too, but not in what `format` writes", () => {
  for (const form of formsOf("Ccbde\nAaade")) expect(() => solveFriends4(form), form).toThrow(/keyboard/);
  expect(parseFriends4(formatFriends4(["Aa", "Aa"]))).toEqual(["Aa", "Aa"]);
});

test.each(["<pre>\nAABBC\nABBCC\n</pre>", "Q1\nAABBC\nABBCC"])("the labels in %j are not rows", (text) => {
  expect(parseFriends4(text)).toEqual(["AABBC", "ABBCC"]);
});

test.each(["\n\n", "\n,,,\n", "\n====\n", "\n----\n", "\n-----\n", "\n\n- - -\n\n", "\n***\n", "\n___\n"])(
  "refuses boards that are parted by %j",
  (between) => {
    for (const [parse, board] of [
      [parseCollapse, BOARD],
      [parseCollapse, `3 4\n${BOARD}`],
      [parseFriends4, LETTERS],
      [parseFriends4, `4 5\n${LETTERS}`],
    ]) {
      for (const boards of [2, 3, 30]) {
        for (const form of formsOf(Array(boards).fill(board).join(between)))
          expect(errorOf(() => parse(form)).code, form).toBe("extra-input");
      }
    }
  },
);

test.each([
  [parseCollapse, "112\n1342\n3412", { line: 1, column: 1, path: ["rows", 0] }],
  [parseFriends4, "ABC\nAB\nAB", { line: 1, column: 1, path: ["rows", 0] }],
  [parseGarage, "[[1],\n[1,2],[1,2]]", { line: 1, column: 2, path: ["rows", 0] }],
  [parseFriends4, "AB\nA?\nAB", { line: 2, column: 2, found: "?" }],
  [parseCollapse, '{"rows": ["12", "1?"]}', { column: 19, path: ["rows", 1, 1], found: "?" }],
  [parseCollapse, "[[1, 2], [1, 2.5]]", { column: 14, path: ["rows", 1, 1], found: "2.5" }],
  [parseGarage, "[[1],[-12],[2]]", { column: 7, path: ["rows", 1, 0], found: "-12" }],
  [parseGarage, "1\n1\n2.5\n3", { line: 3, found: "2.5" }],
  [
    collapse.family.parseRules,
    "{ minGroup: 0 }",
    { column: 3, path: ["rules", "minGroup"], problem: expect.stringMatching(/^expected/) },
  ],
  [collapse.family.parseRules, "{ minGroup", { path: ["rules"], problem: expect.stringMatching(/^expected/) }],
])("an error says where and what, as data: %#", (parse, text, details) => {
  expect(errorOf(() => parse(text))).toMatchObject(details);
});

describe("a puzzle's own settings", () => {
  test("are read, copied and written", () => {
    const level = { visibleRows: 1, rows: [[1, 2]], rules: { minGroup: 1 }, turns: 0 };
    expect(parseCollapse(formatCollapse({ ...level, name: "one" }))).toStrictEqual(level);
    expect(formatCollapse({ rows: ["12"], turns: Infinity })).toBe("12\n");
    const garage = { visibleRows: 1, rows: [[1], [2], [3]], turns: 2 };
    expect(copyPuzzle(parseGarage(formatGarage(garage)))).toStrictEqual(garage);
  });

  test.each(["time", "input", "options", "Turns", "time_limit", "rank"])("do not include %s, in any game", (key) => {
    const puzzle = { visibleRows: 1, rows: [[1]], [key]: "x" };
    const calls = [formatCollapse, formatGarage].flatMap((format) => [
      () => format(puzzle),
      () => format(JSON.stringify(puzzle)),
    ]);
    calls.push(() => parseFriends4(JSON.stringify({ board: ["AB", "AB"], [key]: "x" })));
    for (const call of calls) expect(errorOf(call).path).toEqual([key]);
  });

  test.each([...SEARCH_OPTION_NAMES, ...RULE_NAMES, "min_group"])("do not include collapse's %s", (key) => {
    const puzzle = { rows: [[1]], [key]: "x" };
    for (const input of [puzzle, JSON.stringify(puzzle), JSON.stringify({ board: ["12", "12"], [key]: "x" })])
      expect(errorOf(() => formatCollapse(input)).path).toEqual([key]);
  });

  test.each(["maxMoves", "moveLimit", "turnsLeft", "max_moves", "MOVES", "moves", "numTurns"])(
    "%s is refused where nothing gives the turns",
    (key) => {
      for (const solve of [solveCollapse, solveGarage]) {
        const level = { visibleRows: 1, rows: [[1, 1]], [key]: 3 };
        for (const input of [level, JSON.stringify(level), `level = ${JSON.stringify(level)};`]) {
          expect(errorOf(() => solve(input)).path).toEqual([key]);
          expect(solve(input, { turns: 1 }).moves).toHaveLength(1);
        }
        expect(solve({ ...level, turns: 1 }).moves).toHaveLength(1);
      }
    },
  );

  test("other keys are passed over", () => {
    const level = { rows: ["11"], id: 7, par: 3, removed: 2, returns: 1, moves: [[0, 0]] };
    expect(solveCollapse(JSON.stringify(level)).moves).toHaveLength(1);
  });
});

test("one long word is doubted only where it has the tiles of the preset's usual board", () => {
  const word = (length) => "RGB".repeat(99).slice(0, length);
  const doubts = (work) => expect(errorOf(work).message).toMatch(/may be a whole board, or one row/);
  doubts(() => solveCollapse(word(63), { rules: "former" }));
  doubts(() => solveCollapse(word(225)));
  doubts(() => solveCascade(word(72), { rules: "puyo" }));
  expect(solveCollapse(word(63)).score).toBeLessThan(0);
  expect(solveCascade(word(72), { rules: "candy" }).score).toBe(0);
});

test.each(["OOOO\nRGBY", "⬛⬛\n⬛⬛", "rr\nrr", '["R1", "RR"]'])("puyo refuses the tiles of %j", (text) => {
  expect(errorOf(() => parseCascade(text, { rules: "puyo" })).message).toMatch(/cascade --rules/);
  expect(parseCascade("12\n12", { rules: "puyo" })).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test("a rule may name a colour that is absent, but not one in the wrong case", () => {
  const solve = (rules) => solveCollapse("RR\nGG", { rules, turns: 2 });
  for (const rules of [{ goal: "collect", collect: { r: 2 } }, { stone: "g" }])
    expect(errorOf(() => solve(rules))).toMatchObject({
      code: "bad-argument",
      path: expect.arrayContaining(["rules"]),
    });
  expect(solve({ goal: "collect", collect: { B: 2 } }).won).toBe(false);
});

test.each(['Rules:\n```json\n{"minGroup": 3}\n```', "\ufeff// mine\r\n{ “minGroup”: 3, }"])(
  "rules are tidied as a puzzle is: %j",
  (text) => expect(collapse.family.parseRules(text)).toMatchObject({ minGroup: 3 }),
);

test.each(["1 1 2;2 2 1;1 2 2", "R,G; G,R"])("semicolons among other separators may part rows: %s", (text) => {
  expect(() => parseCollapse(text)).toThrow("may be whole rows");
});
