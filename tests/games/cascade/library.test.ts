import { describe, expect, test } from "vitest";
import { cascadePresets, formatCascade, generateCascade, parseCascade, solveCascade } from "../../../src/index.js";
import { errorOf, loadCases, runCli } from "../../support/helpers.js";

describe.each(["wasm", "reference"])("%s", (engine) => {
  test.each(loadCases("cascade"))("$name", ({ input, options, ...expected }) => {
    const { score, rounds, board } = solveCascade(input, { ...options, engine });
    const words = board.map((row) => row.map((tile) => tile ?? ".").join(""));
    expect({ score, rounds, board: typeof expected.board[0] === "string" ? words : board }).toEqual({
      score: expected.score,
      rounds: expected.rounds,
      board: expected.board,
    });
  });
});

const PUYO = `${"......\n".repeat(9)}.G....\nRRG...\nRRGG..\n`;
const MOOYO = "3 2\n2000000000\n1000000000\n1230000000\n";
const MOOYO_END = "0000000000\n0000000000\n0030000000\n";
const CANDY = "[[5,2,2],[1,1,1],[2,700,2000]]";
const CANDY_END = "[[0,0,0],[5,2,2],[2,700,2000]]\n";

test.each([
  ["puyo", PUYO, "2\n"],
  ["puyo", `예제 입력 1 \n${PUYO}예제 출력 1 \n2\n`, "2\n"],
  ["puyo", `예제 입력 1  복사\n${PUYO}예제 출력 1  복사\n2\n`, "2\n"],
  ["puyo", `\ufeff${PUYO.replaceAll("\n", " \r\n")}`, "2\n"],
  ["puyo", "......\n".repeat(12), "0\n"],
  ["mooyo", MOOYO, MOOYO_END],
  ["mooyo", `SAMPLE INPUT:\n\n${MOOYO}\nSAMPLE OUTPUT:\n\n${MOOYO_END}`, MOOYO_END],
  ["mooyo", "1 10\r\n1111111111", "0000000000\n"],
  ["mooyo", "1 1\n0000000000", "0000000000\n"],
  ["mooyo", '{"k": 2, "rows": [[0, 1], [2, 1]]}', "00\n20\n"],
  ["candy", CANDY, CANDY_END],
  ["candy", `输入: board = ${CANDY}\n输出: ${CANDY_END}`, CANDY_END],
  ["candy", `Input\nboard =\n${CANDY}\nExpected\n${CANDY_END}`, CANDY_END],
  ["candy", `Example 1:\n\nInput: board = ${CANDY}\nOutput: ${CANDY_END}`, CANDY_END],
  ["candy", `int[][] board = ${CANDY.replaceAll("[", "{").replaceAll("]", "}")};`, CANDY_END],
  ["candy", CANDY_END, CANDY_END],
])("solve %s reads %j", (game, input, stdout) => {
  expect(runCli(["solve", game], input)).toMatchObject({ status: 0, stdout, stderr: "" });
  expect(runCli(["solve", "cascade", "--rules", game], input).stdout).toBe(stdout);
});

test.each([
  ["mooyo", MOOYO.slice(4), "syntax", /N and K/],
  ["mooyo", MOOYO.replace("3 2", "3"), "syntax", /N and K/],
  ["mooyo", MOOYO.replace("3 2", "3 0"), "syntax", /N and K/],
  ["mooyo", MOOYO.replace("3 2", "4 2"), "bad-shape", /N is 4/],
  ["mooyo", MOOYO.replace("1230", "123"), "bad-shape", /line 4/],
  ["mooyo", MOOYO + MOOYO, "extra-input", /line 5/],
  ["mooyo", [[1, 1]], "bad-argument", /^k:/],
  ["candy", `Input: ${CANDY}\nOutput: ${CANDY}\nInput: ${CANDY}\nOutput: ${CANDY}`, "extra-input", /line 3/],
  ["puyo", { k: 3, rows: ["R"] }, "bad-argument", /^k:/],
  ["puyo", [[1, 1.5]], "bad-tile", /rows\[0\]\[1\]/],
  ["puyo", [[1, 1], [1]], "bad-shape", /rows\[1\]/],
  ["puyo", [Array(2049).fill(1)], "limit", /2,048/],
  [{ match: "group", size: 2 }, "010\n110", "bad-tile", /empty cell/],
])("under %j, %j is refused", (rules, input, code, message) => {
  expect(errorOf(() => solveCascade(input, { rules }))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each([
  ["tetris", ["rules"]],
  [{ match: "ring" }, ["rules", "match"]],
  [{ match: "group" }, ["rules", "size"]],
  [{ match: "line", size: 1 }, ["rules", "size"]],
  [{ match: "square", size: 3 }, ["rules", "size"]],
  [{ match: "group", size: 3, minGroup: 3 }, ["rules", "minGroup"]],
])("the rules %j are refused with their path", (rules, path) => {
  expect(errorOf(() => solveCascade([[1]], { rules }))).toMatchObject({ code: "bad-argument", path });
});

test("0 is a colour, but where the judge writes it for an empty cell", () => {
  expect(solveCascade([[0, 0, 0]], { rules: { match: "line", size: 3 } }).score).toBe(3);
  expect(solveCascade([[0, 0, 0]], { rules: cascadePresets.candy }).score).toBe(0);
  for (const verify of [false, true])
    expect(
      solveCascade(
        [
          [0, 0, 0],
          [1, 0, 2],
        ],
        { rules: "candy", verify },
      ),
    ).toMatchObject({
      score: 0,
      board: [
        [null, null, null],
        [1, null, 2],
      ],
    });
});

test("a size beyond any board matches nothing", () => {
  for (const match of ["group", "line"])
    expect(solveCascade([[1, 1]], { rules: { match, size: 2 ** 32 + 2 } }).score).toBe(0);
});

test.each([undefined, ...Object.keys(cascadePresets)])(
  "under %s, what is generated is written and read back",
  (rules) => {
    const puzzle = generateCascade({ rules, seed: 1 });
    expect(parseCascade(formatCascade(puzzle, { rules }), { rules })).toEqual(puzzle);
    if (rules !== "mooyo")
      expect(parseCascade(formatCascade([[1, "red"]], { rules }), { rules })).toEqual([[1, "red"]]);
  },
);

test("the largest board", () => {
  const rows = Array(2048).fill(Array(2048).fill(300));
  for (const match of ["group", "line"])
    expect(solveCascade(rows, { rules: { match, size: 1000 } }).score).toBe(2048 ** 2);
});

test("an explanation ends with the judge's answer, where that is not the score", () => {
  expect(runCli(["solve", "puyo", "--explain"], PUYO).stdout).toMatch(/Score: 4 \+ 4 = 8\n\nThe judge's answer: 2\n$/);
});
