import { describe, expect, test } from "vitest";
import { parseFriends4 } from "../../../src/index.js";
import { errorOf } from "../../support/helpers.js";
import { expectRefusal } from "../../text/refusal.js";

describe("friends4", () => {
  const board = ["ABC", "AB."];

  test.each([
    ["a note on the first row", "ABC // top\nAB."],
    ["a title of letters alone", "Sample board\nABC\nAB."],
    ["dashes for empty cells", "ABC\nAB-"],
    ["a spreadsheet", "Board (easy) #1;;;\r\n2;3;;\r\nA;B;C;\r\n;;;\r\nA;B;.;\r\n"],
    ["quoted fields", '"A","B","C"\n"A","B","."'],
    ["a Markdown table", "| A | B | C |\n|---|---|---|\n| A | B | . |"],
    ["an indented fence", "```text\n\tABC\n\tAB.\n```"],
    ["Korean headings", "[1차] 프렌즈4블록\n입력\nABC\nAB.\n출력\n0"],
    ["a size with an x", "2x3\nABC\nAB."],
    ["null for an empty cell", '[["A","B","C"],["A","B",null]]'],
    ["Java characters", "char[][] board = new char[][] {{'A','B','C'},{'A','B','.'}};"],
    ["Kotlin lists of tiles", "listOf(listOf('A','B','C'), listOf('A','B','.'))"],
    ["digits in names", 'int[] test1 = friends4(new String[]{"ABC", "AB."}); print("done")'],
    ["a C++ main", 'int main() {\n  // the sample\n  cout << solution(2, 3, vector<string>{"ABC", "AB."});\n}'],
    ["a call with the list by name", 'board = ["ABC", "AB."]\nprint(solution(m, n, board[0]))'],
    ["a comment in the list", '[\n  "ABC", # top\n  # "XYZ",\n  "AB.",\n]'],
    ["brackets in a title", '# Sample [A, B] {m, n} ["x"] [Python, Java]\nABC\nAB.'],
    ["other lists around it", '[Java, Ruby] const { a, b } = x; f(["ABC", /* top */ "AB."])'],
    ["other Markdown rules", "A | B | C\n:-: | :-: | :-:\nA | B | ."],
    ["a statement's table saved as CSV", 'm,n,board\n2,3,"[""ABC"", ""AB.""]"'],
    ["a list inside a string", '"[\\"ABC\\", \\"AB.\\"]"'],
    ["converted rows", 'vec![String::from("ABC"), "AB.".to_string()]'],
    ["Go's print under a heading", "board\n[ABC AB.]"],
    ["numpy's print", "[['A' 'B' 'C']\n ['A' 'B' '.']]"],
    ["a Markdown cell with no quotes", "| 2 | 3 | [ABC, AB.] | 0 |"],
  ])("reads %s", (_, text) => {
    expect(parseFriends4(text)).toEqual(board);
  });

  test("reads wide lists of tiles, and finds a fault in one", () => {
    const rows = ["ABCDEFGHIJ", "ABCDEFGHI."];
    const text = JSON.stringify(rows.map((row) => [...row]));
    expect(parseFriends4(text)).toEqual(rows);
    expect(errorOf(() => parseFriends4(text.replace("J", "1")))).toMatchObject({ code: "bad-tile", column: 40 });
  });

  test.each([
    ["a digit in the first row", "A1C\nABC\nABC", "bad-tile", 1, 2],
    ["a digit in a middle row", "ABC\nA1C\nABC", "bad-tile", 2, 2],
    ["a digit in the last row", "A B C\nA B C\nA B 1", "bad-tile", 3, 5],
    ["a first row after a label", "Input: AAB\nAAB\nCDE", "bad-tile", 1, 1],
    ["a last row before a tag", "CDE\nFFG\nFFG</pre>", "bad-tile", 3, 4],
    ["a row on a fence", "```AAB\nAAB\nCDE\n```", "bad-tile", 1, 1],
    ["a row of wide letters", "ＡＡＢ\nAAB\nCDE", "bad-tile", 1, 1],
    ["a bare list beside plain rows", "1. [AB, CD]\nEEE\nEEE", "extra-input", 2, 1],
    ["a size that runs into the first row", "3 4-BFEF\nCAAA\nDCFC", "bad-tile", 1, 1],
    ["a row of digits", "ABC\nABC\n123", "bad-tile", 3, 1],
    ["a blank first field", "A,B\n,B", "bad-tile", 2, 1],
    ["a blank field between tabs", "A\tB\nA\t\tB", "bad-tile", 2, 3],
    ["a size that disagrees", "3 3\nABC\nABC", "bad-shape", 1, 1],
    ["two plain boards", "1 2\nAB\n1 2\nAB", "extra-input", 3, 1],
    ["a digit in a list", '["ABC", "A1C"]', "bad-tile", 1, 11],
    ["a number among tiles", '[["A","B"],["A",1]]', "bad-tile", 1, 17],
    ["a row of numbers", '[["A","B"],[1,2]]', "bad-tile", 1, 13],
    ["a gap in a list", '["AB",,"AB"]', "bad-tile", 1, 7],
    ["a list cut short", '["AB", "AB"', "syntax", 1, 1],
    ["nested lists cut short", '[["A","B"],["A","B"]', "syntax", 1, 1],
    ["a second list", '["AB", "AB"] ["CD", "CD"]', "extra-input", 1, 14],
  ])("refuses %s", (_, text, ...expected) => expectRefusal(parseFriends4, text, ...expected));
});

describe("friends4, wrapped", () => {
  const board = ["QQR", "QQS"];
  const list = JSON.stringify(board);

  test.each(["# ", "#", "// ", "-- ", "; ", "% ", "> ", " * ", "> # "])(
    "reads lines marked %j only as a last resort",
    (mark) => {
      const marked = (text) => text.replace(/^/gm, mark);
      for (const text of ["QQR\nQQS", "2 3\nQ Q R\nQ Q S", `solution(2, 3, [\n "QQR", // top\n "QQS",\n]);`]) {
        expect(parseFriends4(marked(text))).toEqual(board);
        expect(parseFriends4(`${marked('old = ["AB", "CD"]')}\n${text}\n${marked("my notes")}`)).toEqual(board);
      }
    },
  );

  test.each([
    ["a block comment", "/*\nQQR\nQQS\n*/"],
    ["a block comment with stars", "/* QQR\n * QQS\n */"],
    ["old rows in a block comment", "/*\nABC\nABC\n*/\nQQR\nQQS"],
    ["an old row commented out", "# QQT\nQQR\nQQS"],
    ["a rule as wide as the rows", "===\nQQR\nQQS"],
    ["an old list after the code", `board = ${list} -- was ["AB", "CD"]`],
    ["a commented call under code", `def f(b):\n  [dx, dy] = d["key"]\n  print("NO")\n  return b\n# f(${list})`],
    ["a list between headings", `INPUT\n${list}\nOUTPUT\n4`],
    ["a list over a footer in capitals", `${list}\nDONE`],
    ["a labelled list over a footer as wide as its rows", `Input: ${list}\nANS\n4`],
    ["named sizes in either order", `height = 3, width = 2, k = 0\n${list}`],
    ["blanks that a size rules out", "2 3\n QQR\nQQS "],
    ["height and width", `width = 3, height = 2, turns = 9\n${list}`],
    ["rows and cols", `{"cols": 3, "rows": 2, "board": ${list}}`],
    ["n rows of m, and another number", `int n = 2, m = 3, total = 0; b = ${list}`],
    ["typed names", `val n: Int = 3\nval m: Int = 2\nval b = ${list}`],
  ])("reads %s", (_, text) => {
    expect(parseFriends4(text)).toEqual(board);
  });

  test.each(["# ", "// ", "-- ", "> "])("reads a list with %j on its first line only", (mark) => {
    for (const text of [
      '["AB",\n "CD", # middle\n "EF"]',
      'f(3, 2, listOf("AB",\n"CD",\n"EF"))',
      "[['A', 'B'],\n ['C', 'D'],\n ['E', 'F']]",
      "board = [\n AB,\n CD,\n EF\n]",
    ])
      expect(parseFriends4(`# ["XX", "YY"]\n${mark}${text}`), text).toEqual(["AB", "CD", "EF"]);
  });

  test.each([..."#_0*%>?", "//", "null"])("never passes over a row with %s for its empty cells", (mark) => {
    for (const separator of mark.length > 1 ? [" ", ","] : ["", " ", ",", "\t"]) {
      for (const marked of [
        [mark, "A", "A", "A"],
        [mark, mark, "A", "A"],
        [mark, mark, mark, "A"],
        ["A", mark, mark, mark],
        [mark, mark, "c", "c"],
      ]) {
        if (mark.length > 1 && marked[2] === "c") continue;
        for (const place of [0, 1, 2]) {
          const rows = [[..."BBAA"], [..."BBCC"]];
          rows.splice(place, 0, marked);
          const text = rows.map((row) => row.join(separator)).join("\n");
          expect(() => parseFriends4(text), text).toThrow(`line ${place + 1},`);
        }
      }
    }
  });

  test.each([" ", "\t", "\u00a0", "\u3000"])("never trims %j so that tiles change column", (blank) => {
    for (const text of ["_AA\nAA_", '["_AA", "AA_"]', "_ A A\nA A _", "# _AA\n# AA_", "A _ A\nA A _"]) {
      expect(() => parseFriends4(text.replaceAll("_", blank)), text).toThrow(/blank/);
    }
  });

  test.each([
    ["a list in a footer", 'AAB\nAAB\nSee also: ["ab", "ab"]', "extra-input", 1, 1],
    ["a list in a title, over one row", 'See: ["AA", "AA"]\nAAB', "extra-input", 2, 1],
    ["a row again below its list", `${list}\nQQS`, "extra-input", 2, 1],
    ["a list in a title, over damaged rows", 'See: ["AA", "AA"]\nAAB\nA1B', "extra-input", 2, 1],
    ["damaged rows under a commented board", '# ["AA", "AA"]\nAAB\nAA', "bad-shape", 3, 1],
    ["a blank field before a last tile", "A;B\n;B", "bad-tile", 2, 1],
    ["a bullet before a row", " * AAB\nAAB", "bad-tile", 1, 2],
    ["a bullet in a list", '["AB",\n* "AB",\n"CD"]', "bad-tile", 2, 1],
    ["an uneven list under a heading", "board\n[AAB, AA]", "bad-shape", 2, 7],
    ["a comment of one word", "# note", "syntax", 1, 1],
    ["named sizes that disagree", `height = 4, width = 3\n${list}`, "bad-shape", 1, 10],
    ["an old first line of a list", `# ["AB",\n["QQR",\n"QQS"]`, "syntax", 1, 3],
    ["a colon between rows", '[["A","B"]:["A","B"],["A","B"]]', "bad-tile", 1, 12],
    ["a stray letter before the first row", '[x["B","A"],["A","C"]]', "bad-tile", 1, 2],
  ])("refuses %s", (_, text, ...expected) => expectRefusal(parseFriends4, text, ...expected));

  test("reads a large board with null in each row, as JSON and in code", () => {
    const json = JSON.stringify(Array(450).fill([null, ..."A".repeat(449)]));
    for (const text of [json, `board = ${json}`])
      expect(parseFriends4(text)).toEqual(Array(450).fill(`.${"A".repeat(449)}`));
  });
});
