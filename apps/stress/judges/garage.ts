import { makeGrid, type Random } from "../../../src/core/random.js";
import { withCommas } from "../../../src/core/wording.js";
import type { GaragePuzzle } from "../../../src/garage/puzzle.js";
import { solveGarage } from "../../../src/garage/solve.js";
import { formatGarage } from "../../../src/garage/text.js";
import { bestOf, type ColorRows, colorsOf, gridComplexity, type Judge, recolorings, without } from "./judge.js";

const LARGEST = 15;
const MAX_COLOR = 1e9;

/** 3N rows of N colours from 0 up. */
type BoardFamily = (size: number, random: Random) => ColorRows;

const toPuzzle = (rows: ColorRows): GaragePuzzle => ({ visibleRows: rows[0].length, rows });
const rowsOf = ({ rows }: GaragePuzzle): ColorRows => rows as ColorRows;
const scattered = (size: number, colors: number, random: Random): ColorRows =>
  makeGrid(3 * size, size, () => random(colors));
const triesFor = (size: number): number => (size <= 5 ? 40 : 6);

/** Each tile copies the one above it, or to its left, so many times in ten. */
function clustered(size: number, random: Random, above: number, left: number): ColorRows {
  const rows = scattered(size, 2 + random(4), random);
  for (const [row, tiles] of rows.entries()) {
    for (let col = 0; col < size; col++) {
      const roll = random(10);
      if (roll < above && row > 0) tiles[col] = rows[row - 1][col];
      else if (roll >= 10 - left && col > 0) tiles[col] = tiles[col - 1];
    }
  }
  return rows;
}

const checkerboard: BoardFamily = (size, random) =>
  makeGrid(3 * size, size, (row, col) => (random(20) ? (row + col) % 2 : 2));
const noTwoAlike: BoardFamily = (size) => makeGrid(3 * size, size, (row, col) => row * size + col);

const FAMILIES: Record<string, BoardFamily> = {
  /** Ragged groups, for the bounding box and for state that is not restored. */
  fewColors: (size, random) => scattered(size, 2 + random(3), random),
  greedyLoses: (size, random) =>
    bestOf(
      triesFor(size),
      () => scattered(size, 2 + random(4), random),
      (rows) => solveGarage(toPuzzle(rows)).score - solveGarage(toPuzzle(rows), { maxPositions: 0 }).score,
    ),
  /** The best line opens with single tiles, and then takes something large. */
  singlesPay: (size, random) =>
    bestOf(
      triesFor(size),
      () => scattered(size, 2 + random(6), random),
      (rows) => {
        const { moves, score } = solveGarage(toPuzzle(rows));
        return score * moves.slice(0, 1 + random(2)).filter(({ cells }) => cells.length === 1).length;
      },
    ),
  reachesIntoWaitingRows: (size, random) => clustered(size, random, 6, 0),
  patches: (size, random) => clustered(size, random, 3, 3),
  /** Whole columns go, so that the topmost rows come into play. */
  drainsColumns: (size, random) =>
    makeGrid(3 * size, size, (row) => (row >= size && random(4 * size) ? Math.floor(row / size) : random(4))),
  manyColors: (size, random) =>
    random(4) ? scattered(size, 2 + random(4 * size * size), random) : noTwoAlike(size, random),
  extremes: (size, random) => (random(3) ? checkerboard(size, random) : scattered(size, 1, random)),
  /** Winding groups, which leave several gaps in one column. */
  twoColors: (size, random) => scattered(size, 2, random),
};

/** Numbers that people take for "no tile" or for infinity. */
const USUAL_MARKS: readonly number[] = [
  99, 100, 127, 255, 999, 1000, 9999, 10_000, 99_999, 1_000_000, 987_654_321, 999_999_999,
];

/**
 * Each turns a family's colours into the judge's; the odd ones break colours held in a digit, a byte, a short or a float.
 * There is one fewer than there are families, so that in time each meets each.
 */
const PALETTES: readonly ((color: number, salt: number) => number)[] = [
  (color) => color + 1,
  (color) => color + 9,
  (color) => color + 1,
  (color) => color * 256 + 1,
  (color, salt) => (color < USUAL_MARKS.length ? USUAL_MARKS[(color + salt) % USUAL_MARKS.length] : color + 2000),
  (color) => (color + 1) * 65_536,
  (color) => MAX_COLOR - color,
  (color) => (color < 9 ? Math.floor(10 ** (color + 1) / 9) : color * 10),
];

/** The usual search takes time as N to the sixth power, so each step takes it about three times as long as the last. */
const STEPS_TO_LARGEST = [8, 9, 11, 13];

/** Over half of the cases have N of at most 3, and the last have 15. */
function sizeAt(growth: number): number {
  if (growth < 0.55) return growth < 0.02 ? 1 : growth < 0.22 ? 2 : 3;
  return growth < 0.8 ? 4 + Math.floor((growth - 0.55) * 12) : Math.min(LARGEST, 7 + Math.floor((growth - 0.8) * 55));
}

/** Takes out one column and three rows. */
function* smallerGarages(rows: ColorRows): Generator<ColorRows> {
  const size = rows[0].length;
  for (const small of new Set([1, 2, 3, size >> 1].filter((each) => each > 0 && each < size))) {
    for (let left = 0; left + small <= size; left += small)
      yield rows.slice(-3 * small).map((row) => row.slice(left, left + small));
  }
  if (size === 1) return;
  const thirds = (index: number): number[] => [index, size + index, 2 * size + index];
  const rowChoices = [
    [0, 1, 2],
    thirds(0),
    thirds(size - 1),
    [0, 1, 3 * size - 1],
    [0, 1, 2 * size],
    thirds(size >> 1),
  ];
  for (const dropped of rowChoices) {
    const kept = rows.filter((_, row) => !dropped.includes(row));
    for (let col = 0; col < size; col++) yield kept.map((row) => without(row, col));
  }
}

export const judge: Judge<GaragePuzzle> = {
  defines: ["ONLINE_JUDGE"],
  inputForm: "N and then 3N rows",
  constraints: `N up to ${LARGEST}, and 3N full rows of N colours from 1 to ${withCommas(MAX_COLOR)}`,
  allows: ({ visibleRows: size, rows }) =>
    size <= LARGEST &&
    rows.length === 3 * size &&
    rows.every((row) => row.length === size && row.every((color) => Number(color) >= 1 && Number(color) <= MAX_COLOR)),
  limitSeconds: (language) => (language === "c" || language === "cpp" ? 1 : 2),
  makeCase(index, growth, random) {
    const families = Object.values(FAMILIES);
    const palette = PALETTES[index % PALETTES.length];
    const salt = random(USUAL_MARKS.length);
    const rows = families[index % families.length](sizeAt(growth), random);
    return toPuzzle(rows.map((row) => row.map((color) => palette(color, salt))));
  },
  worstCases(random, byDegrees) {
    const steps = byDegrees ? STEPS_TO_LARGEST : [];
    const boards: [string, ColorRows][] = [
      ["one colour", scattered(LARGEST, 1, random)],
      ...steps.map((size): [string, ColorRows] => [
        `no two tiles alike, at only N = ${size}`,
        noTwoAlike(size, random),
      ]),
      ["no two tiles alike", noTwoAlike(LARGEST, random)],
      ["a checkerboard", checkerboard(LARGEST, random)],
    ];
    return boards.map(([name, rows]) => [name, toPuzzle(rows.map((row) => row.map((color) => color + 1)))]);
  },
  *simplify(puzzle) {
    const rows = rowsOf(puzzle);
    const [lowest] = colorsOf(rows);
    for (const smaller of smallerGarages(rows)) yield toPuzzle(smaller);
    for (const recolored of recolorings(rows, [10, 11, 128, 256, lowest + 256, 32_768, 65_536, lowest + 65_536]))
      yield toPuzzle(recolored);
  },
  complexity: (puzzle) => gridComplexity(rowsOf(puzzle)),
  describeSize: ({ visibleRows }) => `N = ${visibleRows}`,
  toPaste: (puzzle) => formatGarage(puzzle).trimEnd(),
};
