import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { drawBoard } from "../../apps/terminal/draw.js";
import { longCascade } from "../../bench/games/cascade/boards.js";
import { createRandom, makeGrid } from "../../src/core/random.js";
import { CLI, runCli } from "../support/helpers.js";

const plain = (width) => ({ inColor: false, width });

test.each([
  ["friends4", ["--size", "30", "--colors", "2"], []],
  ["friends4", ["--size", "4x120", "--colors", "2"], []],
  ["garage", ["--size", "30"], ["--turns", "2"]],
  ["garage", ["--size", "15", "--colors", "1000000000"], []],
  ["samegame", ["--size", "30"], ["--time", "0.05"]],
])("--explain fits 80 columns: %s %j", (game, shape, flags) => {
  const puzzle = runCli(["generate", game, "--seed", "1", ...shape]).stdout;
  const { stdout, status } = runCli(["solve", game, "--explain", ...flags], puzzle);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/\[[\s\S]*\nScore: /)]);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a tight board has one pair of marks round a run, and its columns' numbers written downwards", () => {
  const tiles = ["ABBCABCABCAA", "CABCABCABCAA"].map((row) => [...row]);
  const vanishing = [
    { row: 0, col: 1 },
    { row: 0, col: 2 },
    { row: 1, col: 2 },
    { row: 1, col: 11 },
  ];
  expect(drawBoard({ tiles, vanishing, box: { top: 0, bottom: 1, left: 1, right: 3 } }, plain(30)).split("\n")).toEqual(
    [
      "                         1 1",
      "     0 1 2 3 4 5 6 7 8 9 0 1",
      "  0  A[B B]C)A B C A B C A A",
      "  1  C(A[B]C)A B C A B C A[A]",
    ],
  );
});

test("at any width, the tiles and what vanishes can be read back from the drawing", () => {
  const random = createRandom(1);
  for (let round = 0; round < 200; round++) {
    const [screen, colors] = [plain(30 + random(60)), [9, 99, 1e9][random(3)]];
    const cells = makeGrid(1 + random(12), 1 + random(50), (row, col) => ({
      row,
      col,
      tile: 1 + random(colors),
      isGone: !random(3),
    }));
    const tiles = cells.map((row) => row.map(({ tile }) => tile));
    const lines = drawBoard({ tiles, vanishing: cells.flat().filter(({ isGone }) => isGone) }, screen).split("\n");
    const read = cells.map(() => []);
    for (const [, row, text] of lines.map((line) => /^ {2,3}(\d+) (.*)/.exec(line)).filter(Boolean)) {
      for (const [run] of text.matchAll(/\[.*?\]|\d+/g))
        read[row].push(...run.match(/\d+/g).map((tile) => ({ tile: Number(tile), isGone: run[0] === "[" })));
    }
    expect(read).toEqual(cells.map((row) => row.map(({ tile, isGone }) => ({ tile, isGone }))));
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(screen.width);
  }
});

test("a very long explanation is streamed in little memory, and ends quietly when its reader goes", async () => {
  const board = longCascade(400, 400).map((row) => String.fromCharCode(...row.map((color) => 64 + color)));
  const child = spawn(process.execPath, ["--max-old-space-size=100", CLI, "solve", "friends4", "--explain"]);
  const stderr = child.stderr.toArray();
  child.stdin.end(board.join("\n"));
  for await (const chunk of child.stdout) if (String(chunk).includes("Round 3")) break;
  expect([await once(child, "close"), await stderr]).toEqual([[0, null], []]);
});
