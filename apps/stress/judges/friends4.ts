// The boards that `stress` tries on Friends 4 Block, and its judge's terms.

import { solveFriends4 } from "../../../src/cascade/friends4/solve.js";
import { makeGrid, pick, type Random } from "../../../src/core/random.js";
import { cornersAround, EVENTS, happens, replay } from "./friends4-events.js";
import { bestOf, type ColorRows, gridComplexity, type Judge, recolorings, smallerGrids } from "./judge.js";

export const SMALLEST = 2;
export const LARGEST = 30;
const LETTERS = 26;
const BEFORE_A = 64;
/** A climb takes this many steps, divided by the board's tiles. More finds rarer events, and leaves the solution less time. */
const CLIMBED_TILES = 1500;

type Shape = readonly [height: number, width: number];
/** Colours from 0 up. */
type BoardFamily = (shape: Shape, random: Random) => ColorRows;

export const toBoard = (grid: ColorRows): string[] =>
  grid.map((row) => String.fromCharCode(...row.map((color) => BEFORE_A + color)));
export const toGrid = (board: string[]): ColorRows =>
  board.map((row) => Array.from(row, (tile) => tile.charCodeAt(0) - BEFORE_A));
const scattered = ([height, width]: Shape, colors: number, random: Random): ColorRows =>
  makeGrid(height, width, () => random(colors));

/** Colour 0 stands for the letter `first`, and the others follow it round the alphabet, `step` apart. */
const lettered = (grid: ColorRows, first = 0, step = 1): string[] =>
  toBoard(grid.map((row) => row.map((color) => 1 + ((first + color * step) % LETTERS))));

function plant(grid: ColorRows, top: number, left: number, color: number): ColorRows {
  for (const row of grid.slice(top, top + 2)) row.fill(color, left, left + 2);
  return grid;
}

/** Built backwards: each square is slipped in under tiles that are already there, and may split an earlier one. */
function nested([height, width]: Shape, colors: number, random: Random): ColorRows {
  const columns = Array.from({ length: width }, () => Array.from({ length: random(3) }, () => random(colors)));
  let [col, tier] = [random(width - 1), 0];
  for (let tries = (height * width) >> 1; tries > 0; tries--) {
    const pair = columns.slice(col, col + 2);
    const color = random(colors);
    tier = Math.min(tier, ...pair.map((tiles) => tiles.length));
    if (pair.every((tiles) => tiles.length + 2 <= height))
      for (const tiles of pair) tiles.splice(tier, 0, color, color);
    [col, tier] = random(4) ? [col + random(3) - 1, tier + 1] : [random(width - 1), random(2 * height)];
    col = Math.max(0, Math.min(width - 2, col));
  }
  return makeGrid(height, width, (row, at) => columns[at][height - 1 - row] ?? random(colors));
}

/** Keeps each change of a few tiles that does not lower the merit, until it is enough. */
function climb(
  start: ColorRows,
  steps: number,
  random: Random,
  merit: (board: string[]) => number,
  enough: number = Number.POSITIVE_INFINITY,
): ColorRows {
  let best = lettered(start);
  let bestMerit = merit(best);
  const letters = [...new Set(`AB${best.join("")}`)];
  for (let step = 0; step < steps && bestMerit < enough; step++) {
    const board = [...best];
    for (let changes = 1 + random(3); changes > 0; changes--) {
      const [row, col] = [random(start.length), random(start[0].length)];
      board[row] = board[row].slice(0, col) + pick(random, letters) + board[row].slice(col + 1);
    }
    const next = merit(board);
    if (next >= bestMerit) [best, bestMerit] = [board, next];
  }
  return toGrid(best).map((row) => row.map((color) => color - 1));
}

/** Rows mirrored about the middle: each round clears one pair. */
const mirrored: BoardFamily = ([height, width]) => makeGrid(height, width, (row) => Math.min(row, height - 1 - row));
const roundsOf = (board: string[]): number => solveFriends4(board).rounds;
const stepsFor = ([height, width]: Shape): number => CLIMBED_TILES / (height * width);
const longCascade = (shape: Shape, steps: number, random: Random): ColorRows =>
  climb(nested(shape, 2 + random(2), random), steps, random, roundsOf);

/** Two events in one game. More rounds break a tie, since they give more chances of each. */
const eventful: BoardFamily = (shape, random) => {
  const events = [0, 1].map(() => pick(random, Object.values(EVENTS)));
  const merit = (board: string[]): number => {
    const rounds = replay(board);
    return events.filter((event) => happens(event, rounds)).length + rounds.length / 100;
  };
  const start = (random(2) ? nested : scattered)(shape, random(3) ? 2 : 3, random);
  return climb(start, stepsFor(shape), random, merit, events.length);
};

/** Three tiles of a square, around a cell that has just been emptied. */
const nearSquare: BoardFamily = (shape, random) => {
  const isLanding = (grid: ColorRows): number => Number(happens(EVENTS.tilesLandBesideAGap, replay(lettered(grid))));
  const grid = bestOf(stepsFor(shape), () => nested(shape, 3 + random(4), random), isLanding);
  const corners = replay(lettered(grid)).flatMap((round) =>
    round.before.flatMap((_, col) => cornersAround(round, col)),
  );
  for (const { tiles, letter } of corners.filter(() => random(corners.length) < 2))
    for (const { row, col } of tiles) grid[row][col] = letter.charCodeAt(0) - BEFORE_A - 1;
  return grid;
};

const FAMILIES: readonly BoardFamily[] = [
  (shape, random) => scattered(shape, 2, random),
  // Now and then, one of very many rounds.
  (shape, random) => longCascade(shape, (random(8) ? 2 : 50) * stepsFor(shape), random),
  eventful,
  // Squares that overlap.
  ([height, width], random) => makeGrid(height, width, () => (random(4) ? 0 : 1 + random(2))),
  eventful,
  (shape, random) => nested(shape, 2 + random(random(2) ? 2 : 12), random),
  eventful,
  (shape, random) => pick(random, RARER_FAMILIES)(shape, random),
  nearSquare,
];

const RARER_FAMILIES: readonly BoardFamily[] = [
  // One square, in a corner.
  (shape, random) =>
    plant(scattered(shape, 6, random), pick(random, [0, shape[0] - 2]), pick(random, [0, shape[1] - 2]), 0),
  // As many letters as fit, each in a square: one of them may be the solution's mark for an empty cell.
  ([height, width]) => makeGrid(height, width, (row, col) => (row >> 1) * (width >> 1) + (col >> 1)),
  (shape, random) => (random(4) ? scattered(shape, 3 + random(2), random) : mirrored(shape, random)),
];

/** Half of the cases have at most 48 tiles, and the last reach 30 x 30. Few are square, and many are tall. */
function shapeAt(growth: number, random: Random): Shape {
  const tiles = growth < 0.5 ? 4 + growth * 88 : 48 * 25 ** (2 * growth - 1);
  const short = Math.min(
    LARGEST,
    Math.max(SMALLEST, Math.floor(tiles / LARGEST), Math.floor(Math.sqrt(tiles)) - random(Math.ceil(Math.sqrt(tiles)))),
  );
  const long = Math.min(LARGEST, Math.floor(tiles / short));
  return random(3) ? [long, short] : [short, long];
}

export function makeCase(index: number, growth: number, random: Random): string[] {
  const grid = FAMILIES[index % FAMILIES.length](shapeAt(growth, random), random);
  return lettered(grid, index % LETTERS, random(2) ? 1 : 1 + random(12));
}

export function worstCases(random: Random): [name: string, board: string[]][] {
  const shape: Shape = [LARGEST, LARGEST];
  return [
    ["one letter", lettered(scattered(shape, 1, random))],
    ["one pair of rows a round", lettered(mirrored(shape, random))],
    ["a long cascade", lettered(longCascade(shape, 20_000, random))],
    ["more rounds than rows", lettered(longCascade([4, LARGEST], 20_000, random))],
  ];
}

export const judge: Judge<string[]> = {
  call: { name: "solution", board: "letters" },
  defines: ["ONLINE_JUDGE"],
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
