import { makeGrid, pick, type Random } from "../../core/random.js";
import type { Judge } from "../judge.js";
import { type Grid, gridComplexity, recolorings, without } from "../shrink.js";
import { solveFriends4 } from "./solve.js";

const SMALLEST = 2;
const LARGEST = 30;
const LETTERS = 26;
const BEFORE_A = 64;

type Shape = readonly [height: number, width: number];
/** Colours from 0 up. */
type Family = (shape: Shape, random: Random) => Grid;

const toBoard = (grid: Grid): string[] =>
  grid.map((row) => String.fromCharCode(...row.map((color) => BEFORE_A + color)));
const toGrid = (board: string[]): Grid => board.map((row) => Array.from(row, (tile) => tile.charCodeAt(0) - BEFORE_A));
const scattered = ([height, width]: Shape, colors: number, random: Random): Grid =>
  makeGrid(height, width, () => random(colors));

/** Colour 0 stands for the letter `first`, and the others follow it round the alphabet, `step` apart. */
const lettered = (grid: Grid, first = 0, step = 1): string[] =>
  toBoard(grid.map((row) => row.map((color) => 1 + ((first + color * step) % LETTERS))));

function plant(grid: Grid, top: number, left: number, color: number): Grid {
  for (const row of grid.slice(top, top + 2)) row.fill(color, left, left + 2);
  return grid;
}

/** Keeps each change of a few tiles that does not lower the merit. */
function climb([height, width]: Shape, steps: number, random: Random, merit: (board: string[]) => number): Grid {
  const letters = "ABC".slice(0, 2 + random(2));
  let best = lettered(scattered([height, width], letters.length, random));
  let bestMerit = 0;
  for (let step = 0; step < steps; step++) {
    const board = [...best];
    for (let changes = 1 + random(3); changes > 0; changes--) {
      const [row, col] = [random(height), random(width)];
      board[row] = board[row].slice(0, col) + letters[random(letters.length)] + board[row].slice(col + 1);
    }
    const next = merit(board);
    if (next >= bestMerit) [best, bestMerit] = [board, next];
  }
  return toGrid(best).map((row) => row.map((color) => color - 1));
}

/** Rows mirrored about the middle: each round clears one pair. */
const mirrored: Family = ([height, width]) => makeGrid(height, width, (row) => Math.min(row, height - 1 - row));
const roundsOf = (board: string[]): number => solveFriends4(board).rounds;

const FAMILIES: Record<string, Family> = {
  twoColors: (shape, random) => scattered(shape, 2, random),
  longCascade: (shape, random) => climb(shape, 4000, random, roundsOf),
  overlappingSquares: ([height, width], random) => makeGrid(height, width, () => (random(4) ? 0 : 1 + random(2))),
  /** Two gaps in a column, and a second round that depends on how far the tiles fell. */
  twoGaps: (shape, random) =>
    climb(shape, 300, random, (board) => {
      const [first = [], second] = solveFriends4(board, { trace: true }).steps ?? [];
      const rows = first.filter(({ col }) => col === first[0].col).map(({ row }) => row);
      const hasTwoGaps = rows.some((row, index) => index > 0 && row > rows[index - 1] + 1);
      return 2 * Number(hasTwoGaps) + Number(second !== undefined) + Number(first[0]?.row > 0);
    }),
  squareInACorner: (shape, random) =>
    plant(scattered(shape, 6, random), pick(random, [0, shape[0] - 2]), pick(random, [0, shape[1] - 2]), 0),
  /** As many letters as fit, each in a square: one of them may be the solution's mark for an empty cell. */
  everyLetter: ([height, width]) => makeGrid(height, width, (row, col) => (row >> 1) * (width >> 1) + (col >> 1)),
  someColors: (shape, random) => (random(4) ? scattered(shape, 3 + random(2), random) : mirrored(shape, random)),
};

/** Half of the cases have at most 24 tiles, and the last reach 30 x 30. Few are square, and many are tall. */
function shapeAt(growth: number, random: Random): Shape {
  const tiles = growth < 0.5 ? Math.min(24, 4 + growth * 80) : 24 * 50 ** (2 * growth - 1);
  const short = Math.min(
    LARGEST,
    Math.max(SMALLEST, Math.floor(tiles / LARGEST), Math.floor(Math.sqrt(tiles)) - random(Math.ceil(Math.sqrt(tiles)))),
  );
  const long = Math.min(LARGEST, Math.floor(tiles / short));
  return random(3) ? [long, short] : [short, long];
}

function* smallerBoards(grid: Grid): Generator<Grid> {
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
  makeCase(index, growth, random) {
    const families = Object.values(FAMILIES);
    const grid = families[index % families.length](shapeAt(growth, random), random);
    return lettered(grid, index % LETTERS, random(2) ? 1 : 1 + random(12));
  },
  worstCases(random) {
    const shape: Shape = [LARGEST, LARGEST];
    return [
      ["one letter", lettered(scattered(shape, 1, random))],
      ["one pair of rows a round", lettered(mirrored(shape, random))],
      ["a long cascade", lettered(climb(shape, 40_000, random, roundsOf))],
      ["more rounds than rows", lettered(climb([4, LARGEST], 40_000, random, roundsOf))],
    ];
  },
  *simplify(board) {
    for (const grid of smallerBoards(toGrid(board))) yield toBoard(grid);
    for (const grid of recolorings(toGrid(board))) yield toBoard(grid);
  },
  complexity: (board) => gridComplexity(toGrid(board)),
  describeSize: (board) => `${board.length} × ${board[0].length}`,
  toPaste: (board) =>
    `m = ${board.length}, n = ${board[0].length}, board = ${JSON.stringify(board).replaceAll(",", ", ")}`,
};
