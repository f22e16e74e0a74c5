import { expect, test } from "vitest";
import { formatMoves, parseMoves } from "../../apps/cli/moves.js";
import { solveGarage } from "../../src/index.js";
import { errorOf, SAMPLE } from "../support/helpers.js";

const read = (text) => formatMoves(parseMoves("moves", text));

test.each([
  "3,1 2,0",
  "3, 1 2 , 0",
  "3,1;2,0;",
  "3,1, 2,0",
  "(3,1) (2,0)",
  "(3, 1), (2, 0)",
  "[(3, 1), (2, 0)]",
  "((3, 1), (2, 0),)",
  "[[3,1],[2,0]]",
  "[[3 1]\n [2 0]]",
  JSON.stringify(JSON.parse("[[3,1],[2,0]]"), null, 2),
  "3 1; 2 0",
  "3 1, 2 0",
  "3 1\r\n2\t0\r\n",
  "3,1\n2,0\n",
  '[{"row":3,"col":1},{"col":0,"row":2}]',
])("reads %j", (text) => expect(read(text)).toBe("3,1 2,0"));

test.each(["3 1", "(3, 1)", "[3,1]", "[[3,1]]", '{"row":3,"col":1}'])("reads the one move %j", (text) => {
  expect(read(text)).toBe("3,1");
});

test.each(["", " ", "[]", '{"moves":[]}'])("reads no move in %j", (text) => expect(read(text)).toBe(""));

test("reads a result, or its moves with their cells", () => {
  const result = solveGarage(SAMPLE);
  for (const value of [result, result.moves]) expect(read(JSON.stringify(value))).toBe(formatMoves(result.moves));
});

test.each([
  ["3 1 2 0", 1],
  ["3,1,2,0", 1],
  ["[3, 1, 2, 0]", 1],
  ["[(3, 1, 9)]", 1],
  ["3,1 2", 2],
  ["3 1 5\n2 0 4", 1],
  ["3\n1", 1],
  ["1. 3,1", 1],
  ["3,1 2,0.5", 2],
  ["[[[3,1],[3,2]],[[2,0]]]", 1],
  ['[{"row":3,"col":1},{"x":2,"y":0}]', 2],
  ['{"score":15}', 1],
])("refuses %j at move %i", (text, move) => {
  expect(errorOf(() => read(text))).toMatchObject({ code: "usage", message: expect.stringMatching(`move ${move},`) });
});

test("refuses broken JSON", () => expect(() => read("[{row: 3}]")).toThrow(/--moves: expected JSON/));
