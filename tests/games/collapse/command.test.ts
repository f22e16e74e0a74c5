import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, runCli, tempFolder } from "../../support/helpers.js";

test("a preset's name is a game, and the same as --rules", () => {
  for (const args of [["former"], ["collapse", "--rules", "former"]])
    expect(runCli(["solve", ...args], "1221")).toMatchObject({ status: 0, stdout: "3\n", stderr: "" });
  expect(runCli(["solve", "collapse"], "1221").stdout).toBe("1000\n");
});

test.each([
  ["JSON", '{"minGroup": 1, "points": "n^2"}'],
  ["a byte-order mark, comments and a trailing comma", '\ufeff// Mine\r\n{ minGroup: 1, points: "n^2", }\r\n'],
  ["UTF-16", Buffer.from('\ufeff{"minGroup": 1, "points": "n^2"}', "utf16le")],
])("--rules reads a file with %s", (_, content) => {
  const file = join(tempFolder({ "rules.json": content }), "rules.json");
  expect(runCli(["solve", "collapse", "--rules", file], "1221").stdout).toBe("6\n");
});

test.each([
  [["solve", "samegame", "--rules", "former"], /--rules does not apply to samegame/],
  [["solve", "collapse", "--rules", "fromer"], /did you mean former/],
  [["solve", "collapse", "--rules", "none.json"], /--rules none\.json: no such file/],
  [["solve", "collapse", "--rules", '{"goal": "score",\n"minGroup": 0}'], /line 2, column 1: rules\.minGroup: /],
  [["solve", "collapse", "--rules", '{"goal": "score"} {}'], /nothing after the rules/],
  [["stress", "samegame", "mine.py"], /stress does not apply to samegame/],
  [["replay", "samegame", "--moves", "0,0"], /move 1 is illegal: .*too few/],
])("%j is refused", (args, message) => {
  expect(runCli(args, "1221")).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("tiles that are left are told on standard error, where the goal is to clear", () => {
  const left = "the board cannot be cleared: the best line leaves 1 tile\n";
  expect(runCli(["solve", "clickomania"], "112")).toMatchObject({
    status: 0,
    stdout: "1\n",
    stderr: `tilefall: ${left}`,
  });
  expect(runCli(["solve", "clickomania", "--batch"], '{"input": "112"}').stderr).toBe(`tilefall: line 1: ${left}`);
  expect(runCli(["solve", "samegame"], "112").stderr).toBe("");
});

test("a batch line's rules override the flag's, but not a preset's", () => {
  const lines = '{"input": "1221"}\n{"input": "1221", "options": {"rules": "clickomania"}}';
  const answers = (...args) => jsonLines(runCli(["solve", ...args, "--batch"], lines).stdout);
  expect(answers("collapse", "--rules", "former")).toMatchObject([{ score: 3 }, { score: 2 }]);
  expect(answers("former")).toMatchObject([{ score: 3 }, { error: { code: "bad-argument" } }]);
});

test.each([
  ["samegame", 15, 15, 5],
  ["former", 9, 7, 4],
  ["clickomania", 20, 10, 5],
])("generate %s uses its usual board", (name, height, width, colors) => {
  const { stdout } = runCli(["generate", name, "--seed", "1"]);
  const rows = stdout.trim().split("\n");
  expect([rows.length, rows[0].length, new Set(rows.join("")).size]).toEqual([height, width, colors]);
  expect(runCli(["generate", "collapse", "--rules", name, "--seed", "1"]).stdout).toBe(stdout);
});

test("replay counts the points, moves and tiles that each move lost", () => {
  const replay = (game, moves, ...more) => runCli(["replay", game, "--moves", moves, ...more], "112211").stdout;
  expect(JSON.parse(replay("samegame", "0,0 0,0 0,0", "--json"))).toMatchObject({
    score: 1000,
    endScore: 1000,
    losses: [4, 0, 0],
    lossesProven: true,
  });
  expect(JSON.parse(replay("clickomania", "0,0 0,0 0,0", "--json"))).toMatchObject({
    losses: [1, 0, 0],
    tileLosses: [0, 0, 0],
  });
  const stuck = (...more) => runCli(["replay", "clickomania", "--moves", "0,0 0,0", ...more], "11221").stdout;
  expect(JSON.parse(stuck("--json"))).toMatchObject({ tilesLeft: 1, losses: [0, 0], tileLosses: [1, 0] });
  expect(stuck()).toMatch(/with 1 tile left.*Your line leaves 1 tile more\.\nMove 1 \(0,0\) lost 1 tile\.\n$/s);
});

test("--explain ends with the bonus or the penalty", () => {
  expect(runCli(["solve", "samegame", "--explain"], "1112").stdout).toMatch(
    /3 tiles for 1 point\n\nNo move is left, and 1 tile stays, for a penalty of 1\n.*Score: 1 - 1 = 0\n$/s,
  );
});

test("--decide prints yes, no or unknown, and a batch line takes it too", () => {
  const board = runCli(["generate", "samegame", "--seed", "1"]).stdout;
  const decide = (text, ...args) => runCli(["solve", "samegame", "--decide", ...args], text);
  expect(decide("1221")).toMatchObject({ status: 0, stdout: "yes\n", stderr: "" });
  expect(decide("1212")).toMatchObject({ status: 0, stdout: "no\n", stderr: "" });
  expect(decide(board, "--time", "0")).toMatchObject({
    status: 0,
    stdout: "unknown\n",
    stderr: expect.stringMatching(/ruled out/),
  });
  expect(decide("1221", "--explain").stdout).toMatch(/Can it be won\? yes\n$/);
  const line = runCli(["solve", "clickomania", "--batch"], '{"input": "112", "options": {"decide": true}}');
  expect([jsonLines(line.stdout)[0].winnable, line.stderr]).toEqual([false, ""]);
});

test("an unproven line says how short any can be, unless that says nothing", () => {
  const board = runCli(["generate", "former", "--size", "12x7", "--seed", "7"]).stdout;
  expect(runCli(["solve", "former"], board).stderr).toMatch(/: \d+ moves; none has fewer than (8|9|1\d);/);
  expect(runCli(["solve", "former", "--time", "0"], board).stderr).toMatch(/is not proven optimal\n$/);
});
