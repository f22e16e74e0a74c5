import { describe, expect, test } from "vitest";
import { checkCollapsePuzzle } from "../../../src/collapse/puzzle.js";
import { formatCollapse, parseCollapse, readCollapsePuzzle } from "../../../src/collapse/text.js";
import { TilefallError } from "../../../src/core/errors.js";
import { pick } from "../../../src/core/random.js";
import { errorOf } from "../../support/helpers.js";
import { forSeeds } from "../../support/properties.js";
import { expectRefusal } from "../../text/refusal.js";

/** A puzzle from rows such as "1 A .". */
const board = (...rows) => ({
  visibleRows: rows.length,
  rows: rows.map((row) => row.split(" ").map((cell) => (cell === "." ? null : /\d/.test(cell) ? Number(cell) : cell))),
});

const PUZZLE = board("1 1 2 2", "1 3 4 2", "3 4 1 2");
const WORDS = "1122\n1342\n3412";
const SPACED = "1 1 2 2\n1 3 4 2\n3 4 1 2";
const LIST = JSON.stringify(PUZZLE.rows);
const JSON_TEXT = JSON.stringify(PUZZLE);
const ID = "4x3c4s2:1,1,2,2,1,3,4,2,3,4,1,2";
const FORMS = [WORDS, SPACED, `3 4\n${WORDS}`, LIST, JSON.stringify(PUZZLE, null, 1), '["1122",\n"1342",\n"3412"]', ID];

describe("text", () => {
  test.each([
    ["a size with an x", `3x4\n${WORDS}`],
    ["a size over separated rows", `3,4,,\n${SPACED.replaceAll(" ", ",")}`],
    ["a size over a list", `3 4\n${LIST}`],
    ["a spreadsheet", `\ufeffLevel 7:;;;\r\n;;;\r\n${SPACED.replaceAll(" ", ";").replaceAll("\n", ";\r\n")}`],
    ["a row before a note", `${SPACED} // bottom`],
    ["tabs", SPACED.replaceAll(" ", "\t")],
    ["quoted fields", SPACED.replace(/\d/g, '"$&"').replaceAll(" ", ",")],
    ["whole numbers with a point", SPACED.replace(/\d/g, "$&.0")],
    ["named columns", `c1 c2 c3 c4\n${SPACED}`],
    ["a Markdown table", "| 1 | 1 | 2 | 2 |\n|---|---|---|---|\n| 1 | 3 | 4 | 2 |\n| 3 | 4 | 1 | 2 |"],
    ["a Python string", `data = """\n${WORDS}\n"""`],
    ["an old row commented out", `# 4444\n${WORDS}`],
    ["a list of words", 'board = ["1122", "1342", "3412"];'],
    ["a list of words without quotes", "[1122, 1342, 3412]"],
    ["digits in quotes", LIST.replace(/\d/g, '"$&"')],
    ["C", `int main() {\n  int b[3][4] = ${LIST.replaceAll("[", "{").replaceAll("]", "}")};\n  return 0;\n}`],
    ["Python", `def f(b):\n  pass\nb = np.array(${LIST}, dtype=int)\nprint(f(b[0]), "done")`],
    ["tuples", LIST.replaceAll("[", "(").replaceAll("]", ")")],
    ["a list with a mark on its first line only", `# ${LIST.replaceAll("],", "],\n")}`],
    ["a list under another key", `{"rows": 3, "cols": 4, "board": ${LIST}}`],
    ["JSON with other keys", '{"name":"a","rows":["1122","1342","3412"],"best":4}'],
    ["an object in code", `function f() {\n  solve({ tags: {}, rows: ${LIST}, }, { turns: 3 });\n}`],
    ["an ID in an address", `https://example.com/samegame.html#${ID}`],
    ["an ID in a sentence", `Try ${ID.replace("s2", "s1r")}.`],
    ["a wrapped ID", ID.replace("3,4,2,", "3,4,2,\n")],
  ])("reads %s", (_, text) => {
    expect(parseCollapse(text)).toEqual(PUZZLE);
  });

  test.each([
    ["nothing", "", ""],
    ["a title", "Level 7\n", ""],
    ["a title of one word", "Puzzle\n\n", "\n"],
    ["a title and a rule", "SameGame, 15 moves or fewer\n-------\n", ""],
    ["a title with a size", "Board 3 x 4\n(4x3)\n", ""],
    ["a title with a number as wide as the rows", "Level 1234:\n", ""],
    ["a date", "2024-11-16\n", ""],
    ["a fence", "```js\n", "\n```"],
    ["headings and an answer", "Input\n", "\nOutput\n1006"],
    ["Korean headings", "입력 1\n", "\n출력\n```\n4\n```"],
    ["a score", "# my board\n", "\nScore: 1234"],
    ["an old puzzle in a comment", "/*\n55\n66\n*/\n// [[5,5],[6,6]]\n", ""],
    ["a block comment", "/*\n", "\n*/"],
  ])("reads every form inside %s", (_, above, below) => {
    for (const form of FORMS) expect(parseCollapse(above + form + below), form).toEqual(PUZZLE);
  });

  test.each(["# ", "#", "// ", "-- ", "% ", "> ", " * ", "> # "])("reads every form marked %j", (mark) => {
    for (const form of FORMS) expect(parseCollapse(form.replace(/^/gm, mark)), form).toEqual(PUZZLE);
  });

  test.each([
    ["letters", "GgB\nGYR", board("G g B", "G Y R")],
    ["capitals under a title", "Board\nGGB\nGYR", board("G G B", "G Y R")],
    ["letters and digits", "A1A\n1A0", board("A 1 A", "1 A 0")],
    ["longer numbers", "11 1\n1 11\n 0 07", board("11 1", "1 11", "0 7")],
    ["numpy's print", "[[ 1 12]\n [-1  3]]", board("1 12", ". 3")],
    ["dots and dashes", "1.-1\n1322", board("1 . . 1", "1 3 2 2")],
    ["-1 between separators", "1 -1 - .\n1 3 2 2", board("1 . . .", "1 3 2 2")],
    ["empty cells in a list", "b = [[-1, None, '.'], [1, 2, 'A']]", board(". . .", "1 2 A")],
    ["two numbers that cannot be the size", "1 2\n1 1\n2 2", board("1 2", "1 1", "2 2")],
    ["two numbers that cannot be a row", "2 2\n11\n23", board("1 1", "2 3")],
    ["one row of two", "3 4", board("3 4")],
    ["one column", "1\n2\n2", board("1", "2", "2")],
    ["one row in a list", "Level 1\n[[1, 1, 12]]", board("1 1 12")],
    ["waiting rows", "p = {visibleRows: 1, rows: ['12', [3, null]]}", { ...board("1 2", "3 ."), visibleRows: 1 }],
  ])("reads %s", (_, text, puzzle) => {
    expect(parseCollapse(text)).toEqual(puzzle);
  });

  test.each([
    ["blank text", "\ufeff ,\n", "empty-input", 1, 1],
    ["junk", "?!", "syntax", 1, 1],
    ["a size that disagrees", `5 4\n${WORDS}`, "bad-shape", 1, 1],
    ["a size that disagrees with narrow words", "5 2\n11\n22", "bad-shape", 1, 1],
    ["a size that disagrees with a list", `5, 4, ${LIST}`, "bad-shape", 1, 1],
    ["a size that may be a row", "3 2\n1 1\n2 2\n3 3", "bad-shape", 1, 1],
    ["a short row", "1122\n130\n3012", "bad-shape", 2, 1],
    ["a short row of letters", "AAB\n1302\n3012", "bad-shape", 1, 1],
    ["one number among pairs", "11 12\n13 14\n12", "bad-shape", 3, 1],
    ["a title as wide as the rows", "Board\n11223\n11223", "bad-shape", 1, 1],
    ["a row after a label", `Input: ${WORDS}`, "bad-tile", 1, 1],
    ["a spreadsheet's error", `#DIV/0!${SPACED.slice(1)}`, "bad-tile", 1, 1],
    ["bullets", "- 1122\n- 1302", "bad-shape", 1, 1],
    ["a fraction", "1 2 3\n1 2.5 3", "bad-tile", 2, 3],
    ["a negative colour", "1 -2 3\n1 2 3", "bad-tile", 1, 3],
    ["an unsafe colour", "1 2 3\n1 2 9007199254740992", "bad-tile", 2, 5],
    ["a blank field", "1,2,3\n1,,3", "bad-tile", 2, 3],
    ["a blank field in what would fit as a size", "2,,2\n1,1\n2,2", "bad-tile", 1, 3],
    ["a blank field before what would fit as a size", ",1,2\n1,1", "bad-tile", 1, 1],
    ["a blank field between tabs in what would fit as a size", "1\t\t2\n1\t1", "bad-tile", 1, 3],
    ["a blank field between bars before what would fit as a size", "||2|2\n1|1\n1|1", "bad-tile", 1, 2],
    ["blanks for empty cells", " 11\n11 ", "bad-tile", 2, 1],
    ["blanks in a list", '[" 11", "11 "]', "bad-tile", 1, 9],
    ["no sound row", "1?2\n3?4", "bad-tile", 1, 2],
    ["two plain boards", `${WORDS}\nLevel 2\n${WORDS}`, "extra-input", 4, 1],
    ["a row under a note", "1122\n# best row\n1302", "extra-input", 2, 1],
    ["two lists", `${LIST}\n["ab", "cd"]`, "extra-input", 2, 1],
    ["two objects", `${JSON_TEXT}\n${JSON_TEXT}`, "extra-input", 2, 1],
    ["two IDs", `${ID}\n${ID}`, "extra-input", 2, 1],
    ["a list in a title", `See [[1,1],[1,1]]\n${WORDS}`, "extra-input", 2, 1],
    ["rows under an ID", `${ID}\nAB\nAB`, "extra-input", 2, 1],
    ["a flat list", "[1, 1, 2, 2]", "bad-shape", 1, 1],
    ["a list cut short", LIST.slice(0, -1), "syntax", 1, 1],
    ["a bad tile in JSON", '{"rows":[[1,2],\n[1,"A?"]]}', "bad-tile", 2, 5],
    ["unknown rules in JSON", '{"rows":["11"],"rules":"formed"}', "syntax", 1, 16],
    ["rules around JSON", '{"rules":"former","puzzle":{"rows":["11"]}}', "syntax", 1, 2],
    ["a misspelt key", '{"visible_rows":1,"rows":["11","22"]}', "syntax", 1, 2],
    ["visibleRows outside an object", `visibleRows = 2\nrows = ${LIST}`, "syntax", 1, 1],
    ["a short ID", "2x2c3s2:1,2,3", "bad-shape", 1, 14],
    ["a long ID", "1x2c3s2:1,2,3", "bad-shape", 1, 14],
    ["a letter in an ID", "2x1c3s2:1,a", "bad-tile", 1, 11],
    ["a random seed", "5x5c3s2#12345", "syntax", 1, 1],
    ["a wide ID", "65x1c3s2:1", "limit", 1, 1],
    ["a wide row", "1".repeat(65), "limit", 1, 1],
    ["too many visible rows", "123\n".repeat(65), "limit", 65, 1],
    [
      "too many colours",
      Array.from({ length: 101 }, (_, n) => n + (n % 60 === 59 ? "\n" : " ")).join("") + "0 ".repeat(19),
      "limit",
      2,
      121,
    ],
  ])("refuses %s", (_, text, ...expected) => expectRefusal(parseCollapse, text, ...expected));

  test.each([..."#_*%>?", "//", "null", "NaN"])("never passes over a row with %s for its empty cells", (mark) => {
    for (const separator of mark.length > 1 ? [" ", ","] : ["", " ", ",", "\t"]) {
      for (const [one, other] of ["12", "AB", "ab"]) {
        for (const pattern of ["_xxx", "__xx", "___x", "x___", "xx_x"]) {
          for (const place of [0, 1, 2]) {
            const rows = [Array(4).fill(one), Array(4).fill(other)];
            const marked = [...pattern].map((cell) => (cell === "x" ? one : mark));
            const lines = rows.toSpliced(place, 0, marked).map((row) => row.join(separator));
            expect(() => parseCollapse(lines.join("\n")), lines.join("\n")).toThrow(`line ${place + 1},`);
          }
        }
      }
    }
  });

  test("reads a row that is padded with millions of blanks", () => {
    expect(parseCollapse(`12${" ".repeat(5e6)}`)).toEqual(board("1 2"));
  });

  test("damaged text gives a puzzle, or an error with a place", () => {
    const pieces = [..." \t\n,;|[]{}()\"':#.-019Aax한", "", "null", "//", "rows", "99999999999999999999"];
    forSeeds(3000, (random) => {
      let text = pick(random, FORMS);
      for (let edits = 1 + random(3); edits > 0; edits--) {
        const at = random(text.length + 1);
        text = text.slice(0, at) + pick(random, pieces) + text.slice(at + pick(random, [0, 1, random(20)]));
      }
      try {
        parseCollapse(text);
      } catch (error) {
        expect(error instanceof TilefallError && error.line >= 1, JSON.stringify(text)).toBe(true);
      }
    });
  });
});

describe("a caller's puzzle", () => {
  test("is copied, with one spelling for each colour and for an empty cell", () => {
    const rows = ["1a.-", ["1", -0, -1, "12"], [1, "A", null, 12]];
    const puzzle = readCollapsePuzzle(rows);
    expect(puzzle).toEqual(board("1 a . .", "1 0 . 12", "1 A . 12"));
    expect(puzzle.rows[2]).not.toBe(rows[2]);
  });

  test.each([
    ["a number", 7, "bad-argument", /puzzle/],
    ["no rows", [], "bad-shape", /1 row/],
    ["a row that is a number", [1122], "bad-argument", /rows\[0\]/],
    ["a missing row", Array(1), "bad-argument", /rows\[0\]/],
    ["an empty row", [""], "bad-shape", /1 tile/],
    ["a short row", ["11", "1"], "bad-shape", /rows\[1\]/],
    ...[1.5, -2, 2 ** 53, "A?", "", " ", "null", "©?", true, undefined].map((tile) => [
      `the tile ${tile}`,
      [[1, tile]],
      "bad-tile",
      /\[0\]\[1\]/,
    ]),
    ["no visible row", { visibleRows: 0, rows: ["1"] }, "bad-argument", /visibleRows/],
    ["too few rows", { visibleRows: 2, rows: ["1"] }, "bad-shape", /2 rows/],
    ["a misspelt key", { visiblerows: 1, rows: ["1", "1"] }, "bad-argument", /visiblerows.*spelling/],
    ["65 columns", ["1".repeat(65)], "limit", /64/],
    ["65 visible rows", Array(65).fill("1"), "limit", /64 visible/],
    ["6,401 rows", { visibleRows: 1, rows: Array(6401).fill("1") }, "limit", /6,400/],
    ["101 colours", { visibleRows: 1, rows: Array.from({ length: 101 }, (_, n) => [n]) }, "limit", /100 colours/],
  ])("is refused with %s", (_, input, code, message) => {
    expect(errorOf(() => checkCollapsePuzzle(input))).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe("formatCollapse", () => {
  test.each([
    [["1A.", "..."], "1A.\n...\n"],
    [[[10, null, "a"]], "10 . a\n"],
    [[[12], [13]], '{"visibleRows":2,"rows":[[12],[13]]}\n'],
    [{ visibleRows: 1, rows: ["1", "2"] }, '{"visibleRows":1,"rows":[[1],[2]]}\n'],
  ])("writes %j", (input, text) => {
    expect(formatCollapse(input)).toBe(text);
  });

  test.each([
    ["a first row that fits as the size", "[[1, 2], [10, 11]]"],
    ["a first row like a size with an x", ["1x3", "123"]],
    ["a row like a title", ["Board", "11223"]],
    ["a row like a label for an answer", ["score", "12345"]],
    ["no tile", ["...", "..."]],
    ["the largest puzzle", { visibleRows: 64, rows: Array(6400).fill(Array.from({ length: 64 }, (_, n) => n)) }],
  ])("round-trips %s", (_, input) => {
    expect(parseCollapse(formatCollapse(input))).toEqual(readCollapsePuzzle(input));
  });

  test("round-trips random puzzles", () => {
    const palettes = [[1, 2, 3], [1, 2, 10, 2 ** 53 - 1], [null, 0, "x", "A"], [null], [..."Aendx", 1]];
    forSeeds(2000, (random) => {
      const [height, width, palette] = [1 + random(4), 1 + random(4), pick(random, palettes)];
      const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => pick(random, palette)));
      const puzzle = { visibleRows: random(4) ? height : 1 + random(height), rows };
      expect(parseCollapse(formatCollapse(puzzle))).toEqual(puzzle);
    });
  });
});
