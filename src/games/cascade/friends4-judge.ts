import type { Judge } from "../judge.js";
import { type ColorRows, gridComplexity, recolorings, without } from "../shrink.js";
import { LARGEST, makeCase, SMALLEST, toBoard, toGrid, worstCases } from "./friends4-cases.js";

function* smallerBoards(grid: ColorRows): Generator<ColorRows> {
  const [height, width] = [grid.length, grid[0].length];
  for (const count of [16, 8, 4, 2, 1]) {
    for (let top = 0; top + count <= height && height - count >= SMALLEST; top += Math.ceil(count / 2))
      yield without(grid, top, count);
    for (let left = 0; left + count <= width && width - count >= SMALLEST; left += Math.ceil(count / 2)) {
      yield grid.map((row) => without(row, left, count));
    }
  }
}

export const judge: Judge<string[]> = {
  takes: "function",
  inputForm: "m, n and then m rows",
  constraints: `m and n from ${SMALLEST} to ${LARGEST}, and a letter from A to Z in each cell`,
  allows: (board) =>
    [board.length, board[0].length].every((side) => side >= SMALLEST && side <= LARGEST) &&
    /^[A-Z]+$/.test(board.join("")),
  limitSeconds: () => 10,
  makeCase,
  worstCases,
  *simplify(board) {
    for (const grid of smallerBoards(toGrid(board))) yield toBoard(grid);
    for (const grid of recolorings(toGrid(board))) yield toBoard(grid);
  },
  complexity: (board) => gridComplexity(toGrid(board)),
  describeSize: (board) => `${board.length} × ${board[0].length}`,
  toPaste: (board) =>
    `m = ${board.length}, n = ${board[0].length}, board = ${JSON.stringify(board).replaceAll(",", ", ")}`,
};
