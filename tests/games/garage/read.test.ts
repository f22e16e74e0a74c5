import { describe, expect, test } from "vitest";
import { parseGarage, TilefallError } from "../../../src/index.js";
import { errorOf, SAMPLE } from "../../support/helpers.js";
import { expectRefusal } from "../../text/refusal.js";

describe("garage", () => {
  const puzzle = parseGarage(SAMPLE);
  const json = JSON.stringify(puzzle);

  test.each([
    ["old Mac line ends", SAMPLE.replaceAll("\n", "\r")],
    ["a spreadsheet with a title and empty rows", "My board,,\n,,\n2,,\n1,1,\n2,2,\n,,\n1,1,\n3,3,\n4,4,\n1,2,\n,,\n"],
    ["quoted fields", SAMPLE.replace(/\d/g, '"$&"').replaceAll(" ", ",")],
    ["a number a line", SAMPLE.replaceAll(" ", "\n")],
    ["wrapped lines", "2 1 1 2\n2 1 1 3\n3 4 4 1\n2"],
    ["a Markdown table", "| 1 | 1 |\n|---|---|\n| 2 | 2 |\n| 1 | 1 |\n| 3 | 3 |\n| 4 | 4 |\n| 1 | 2 |"],
    ["a title that starts with a number", `1번 예제\n2024 practice set\n[Softeer] 차고 게임\n${SAMPLE}`],
    ["a Python string", `data = """\n${SAMPLE}"""\n`],
    ["fences around the answer too", `\`\`\`text\n${SAMPLE}\`\`\`\nOutput\n\`\`\`\n15\n\`\`\``],
    ["JSON in a fence", `Level 1\n\`\`\`json\n${JSON.stringify(puzzle, null, 2)}\n\`\`\``],
    [
      "a JavaScript literal",
      `{ name: 'x', tags: [{}], visibleRows: 2, // N\n rows: ${JSON.stringify(puzzle.rows)}, };`,
    ],
    ["an assignment", `const puzzle = ${json.replace("{", '{"note":"it\'s \\"hard\\"", /* N */')};`],
    ["numbered titles", `1. Sample\n6276 차고게임\n${SAMPLE}`],
    ["whole numbers with a point", SAMPLE.replace(/\d/g, "$&.0")],
    ["the rows alone", JSON.stringify(puzzle.rows)],
  ])("reads %s", (_, text) => {
    expect(parseGarage(text)).toEqual(puzzle);
  });

  test.each([
    ["a negative colour", SAMPLE.replace("3 3", "-3 3"), "bad-tile", 5, 1],
    ["a negative N", `-${SAMPLE}`, "bad-tile", 1, 1],
    ["an unsafe colour", SAMPLE.replace("3 3", "3 9007199254740992"), "bad-tile", 5, 3],
    ["a spreadsheet's rounding", SAMPLE.replace("3 3", "3 1E+09"), "bad-tile", 5, 3],
    ["a thousands separator", SAMPLE.replace("3 3", "3 1,000"), "bad-shape", 5, 1],
    ["a point as a thousands separator", SAMPLE.replace("3 3", "3 1.000"), "bad-tile", 5, 3],
    ["an answer after a short last line", "2\n1 1 2 2\n1 1 3 3\n4 4 1\n15", "bad-shape", 5, 1],
    ["text among the rows", SAMPLE.replace("3 3", "x 3"), "bad-tile", 5, 1],
    ["two puzzles", `${SAMPLE}Next\n${SAMPLE}`, "extra-input", 8, 1],
    ["ragged JSON", '{"visibleRows":1,\r\n"rows":[[1,2],[1]]}', "bad-shape", 2, 15],
    ["JSON cut short", json.slice(0, -2), "syntax", 1, 25],
    ["a gap in JSON", '{"visibleRows":1,"rows":[[1,,2]]}', "bad-tile", 1, 29],
    ["turns with no puzzle", '{"turns":4}', "syntax", 1, 2],
    ["two JSON puzzles", `${json}\n${json}`, "extra-input", 2, 1],
    ["nothing", "\ufeff ,\n", "empty-input", 1, 1],
  ])("refuses %s", (_, text, ...expected) => expectRefusal(parseGarage, text, ...expected));

  test("a missing colour never gives a score, whatever follows the puzzle", () => {
    for (const size of [1, 2, 3, 5]) {
      const rows = Array.from({ length: 3 * size }, () => Array(size).fill("1"));
      for (const lineEnd of ["\n", " "]) {
        for (const ending of ["", "\n\n6\n", "\nOutput\n6\n", ...(size > 1 ? ["\n6\n"] : [])]) {
          for (let missing = 0; missing < 3 * size * size; missing++) {
            const lines = rows.map((row, index) => row.filter((_, col) => index * size + col !== missing).join(" "));
            const text = [size, ...lines.filter(Boolean)].join(lineEnd) + ending;
            expect(() => parseGarage(text), text).toThrow(TilefallError);
          }
        }
      }
    }
  });
});

describe("garage, wrapped", () => {
  const puzzle = parseGarage(SAMPLE);
  const json = JSON.stringify(puzzle);
  const rows = SAMPLE.slice(2);

  test.each(["# ", "#", "// ", "-- ", "; ", "% ", "> ", " * ", "> # "])(
    "reads lines marked %j only as a last resort",
    (mark) => {
      const marked = (text) => text.trim().replace(/^/gm, mark);
      expect(parseGarage(marked(SAMPLE))).toEqual(puzzle);
      expect(parseGarage(marked(JSON.stringify(puzzle, null, 1)))).toEqual(puzzle);
      expect(parseGarage(`${marked("11 5 5 7")}\n${SAMPLE}`)).toEqual(puzzle);
      expect(parseGarage(`${marked("old = [[5], [5], [7]]")}\n${json}`)).toEqual(puzzle);
    },
  );

  test.each([
    ["a block comment", `/*\n${SAMPLE}*/`],
    ["an old puzzle in a block comment", `/*\n1\n5\n5\n7\n*/\n${SAMPLE}`],
    ["N beside the first row", `2 ${rows}`],
    ["comment marks in a string", `Level 1\n${json.replace("{", '{"name":"a # b // c ]",')}`],
    ["code that goes on", `const puzzle = ${json};\nsolveGarage(puzzle, { turns: 3 });`],
  ])("reads %s", (_, text) => {
    expect(parseGarage(text)).toEqual(puzzle);
  });

  test.each([
    ...["NaN 1", "null,1", "# 1", "_ 1", ",1", "\t1"].map((row) => [
      `a first row ${row}`,
      row + rows.slice(3),
      "bad-tile",
      1,
      1,
    ]),
    ["a key given twice", '{"visibleRows":1,"rows":[[1]],"rows":[[2]]}', "syntax", 1, 31],
    ["a bad colour in bare rows", "[[1],\n[-1],[2]]", "bad-tile", 2, 2],
    ["a second puzzle in code", `a = ${json}\nb = ${json}`, "extra-input", 2, 5],
    ["too many labels", `${"x\n".repeat(50_001)}${SAMPLE}`, "limit", 50_001, 1],
  ])("refuses %s", (_, text, ...expected) => expectRefusal(parseGarage, text, ...expected));

  test("reads N and three colours, however they are wrapped", () => {
    expect(parseGarage("1 2\n2 1")).toEqual({ visibleRows: 1, rows: [[2], [2], [1]] });
  });

  test.each([
    ['{"visibleRows":1,"rows":[[1,x', "syntax", 1, 26],
    ['{"visibleRows":1,"rows":[[1,2],[}', "syntax", 1, 32],
    ['{"visibleRows":1,"rows":[[1,2],[1.5]]}', "bad-tile", 1, 33],
    ['{"visibleRows":1,"rows":[[1,[2],[3,4]]}', "syntax", 1, 25],
    ['{"rows":[[1,-2]]}', "bad-tile", 1, 13],
    ['{"visibleRows":1,"rows":[[1,2],[3],', "syntax", 1, 25],
    ['{"visibleRows":0 "rows":[[1]]}', "syntax", 1, 2],
    ['{"visibleRows":99', "syntax", 1, 1],
    ['{"visibleRows":1,"rows":[[1,2],[3', "syntax", 1, 32],
    ['{"visibleRows":2,"rows":[[1]]', "syntax", 1, 1],
    ['{"name":,"visibleRows":1,"rows":[[1]]}', "syntax", 1, 2],
    ["[[1],[2]", "syntax", 1, 1],
  ])("reports the bracket that is left open, or else the first fault, in %s", (text, ...expected) =>
    expectRefusal(parseGarage, text, ...expected),
  );

  test.each(["AAB\nAAC", "2 3\nAAB\nAAC", "['AAB', 'AAC']", '[["A","B"],["A","B"]]'])(
    "names the game of %j",
    (text) => {
      expect(errorOf(() => parseGarage(text)).message).toMatch("friends4");
    },
  );
});
