import { LARGEST, makeCase, SMALLEST, toBoard, toGrid, worstCases } from "./friends4-cases.js";
import type { Judge } from "./judge.js";
import { gridComplexity, recolorings, smallerGrids } from "./shrink.js";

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
    for (const grid of smallerGrids(toGrid(board), SMALLEST)) yield toBoard(grid);
    for (const grid of recolorings(toGrid(board))) yield toBoard(grid);
  },
  complexity: (board) => gridComplexity(toGrid(board)),
  describeSize: (board) => `${board.length} × ${board[0].length}`,
  toPaste: (board) =>
    `m = ${board.length}, n = ${board[0].length}, board = ${JSON.stringify(board).replaceAll(",", ", ")}`,
};
