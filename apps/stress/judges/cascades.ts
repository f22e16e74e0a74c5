// What `stress` needs to know of Puyo Puyo, Mooyo Mooyo and Candy Crush.

import type { CascadeRows, MooyoPuzzle } from "../../../src/cascade/puzzle.js";
import { cascadePresets } from "../../../src/cascade/rules.js";
import { formatCascade, writeBoard } from "../../../src/cascade/text.js";
import { makeGrid, pick } from "../../../src/core/random.js";
import type { Rows } from "../../../src/core/types.js";
import { count } from "../../../src/core/wording.js";
import { type ColorRows, gridComplexity, type Judge, recolorings, smallerGrids } from "./judge.js";
import { type Field, groupSizes, makePiles, pilesOf, rowsOfPiles, simplerPiles } from "./piles.js";
import { BAEKJOON, LEETCODE_PRELUDES } from "./sites.js";

const PUYO: Field = { height: 12, width: 6, colors: 5, size: 4 };
const PUYO_TILES = "RGBPY";
const MOOYO: Field = { height: 100, width: 10, colors: 9, size: 4 };

const isWithin = (value: unknown, least: number, most: number): boolean =>
  typeof value === "number" && value >= least && value <= most;
const hasNoGap = (rows: Rows): boolean =>
  rows.every((tiles, row) => tiles.every((tile, col) => !tile || rows[row + 1]?.[col] !== null));
const countOf = (rows: Rows): string => count(rows.flat().filter(Boolean).length, "tile");
const toPuyo = (piles: ColorRows): CascadeRows =>
  rowsOfPiles(piles, PUYO.height).map((row) => row.map((color) => color && PUYO_TILES[color - 1]));
const fromPuyo = (rows: Rows): ColorRows =>
  pilesOf(rows).map((pile) => pile.map((tile) => 1 + PUYO_TILES.indexOf(tile as string)));

export const puyo: Judge<CascadeRows> = {
  ...BAEKJOON,
  inputForm: "12 rows of 6",
  constraints: "12 rows of 6 from .RGBPY, with no tile above a gap",
  allows: (rows) => /^([.RGBPY]{6}\n){12}$/.test(`${writeBoard(rows, cascadePresets.puyo)}\n`) && hasNoGap(rows),
  limitSeconds: (language) => (language === "java" ? 3 : language === "py" || language === "js" ? 5 : 1),
  makeCase: (index, growth, random) =>
    toPuyo(makePiles(PUYO, Math.min(12, 2 + Math.floor(20 * growth)), index % 2 ? 8 : 1, random)),
  worstCases: (random) => [
    ["an empty field", toPuyo(Array(6).fill([]))],
    ["one colour", toPuyo(makeGrid(6, 12, () => 1))],
    ...[1, 2, 3].map((): [string, CascadeRows] => ["a long chain", toPuyo(makePiles(PUYO, 12, 2000, random))]),
  ],
  *simplify(rows) {
    for (const piles of simplerPiles(fromPuyo(rows))) yield toPuyo(piles);
  },
  complexity: (rows) => gridComplexity(fromPuyo(rows)),
  describeSize: countOf,
  toPaste: (rows) => writeBoard(rows, cascadePresets.puyo),
};

/** The numbers in each of some lines, if they make a rectangle. */
function gridIn(lines: string[], number: RegExp): ColorRows | undefined {
  const rows = lines.map((line) => line.match(number)?.map(Number) ?? []);
  return rows.every(({ length }) => length > 0 && length === rows[0].length) ? rows : undefined;
}

export const mooyo: Judge<MooyoPuzzle> = {
  // USACO gives it files, and Baekjoon, which has it too, standard input.
  ...BAEKJOON,
  files: { input: "mooyomooyo.in", output: "mooyomooyo.out" },
  board: {
    form: "rows of digits, alone",
    read: (text) => (/^\d+(?:[ \t\r]*\n\d+)*$/.test(text) ? gridIn(text.split("\n"), /\d/g) : undefined),
    write: (rows) => writeBoard(rows, cascadePresets.mooyo),
  },
  inputForm: "N, K and then N rows",
  constraints: "up to 100 rows of 10 digits, with no tile above a gap, and K up to 10N",
  allows: ({ k, rows }) =>
    /^(\d{10}\n){1,100}$/.test(`${writeBoard(rows, cascadePresets.mooyo)}\n`) &&
    hasNoGap(rows) &&
    k <= 10 * rows.length,
  limitSeconds: (language) => (language === "c" || language === "cpp" ? 2 : 4),
  makeCase(index, growth, random) {
    const height = Math.min(MOOYO.height, Math.round(120 ** growth));
    const size = pick(random, [1 + random(10), 2 + random(3), 3 + random(4)]);
    const rows = rowsOfPiles(makePiles({ ...MOOYO, height, size }, height, index % 2 ? 4 : 1, random), height);
    // Now and then, K is just what the largest group has, or one more.
    const k = random(6) ? size : Math.max(1, ...groupSizes(rows)) + random(2);
    return { k: Math.min(k, 10 * height), rows };
  },
  worstCases: (random) => [
    ["one group of exactly K", { k: 1000, rows: makeGrid(100, 10, () => 9) }],
    ["one group just short of K", { k: 1000, rows: makeGrid(100, 10, (row, col) => (row + col ? 1 : null)) }],
    ...[2, 4, 8].map((k): [string, MooyoPuzzle] => [
      "a long chain",
      { k, rows: rowsOfPiles(makePiles({ ...MOOYO, size: k }, 100, 200, random), 100) },
    ]),
  ],
  *simplify({ k, rows }) {
    const piles = pilesOf(rows) as ColorRows;
    for (const simpler of [piles, ...simplerPiles(piles)]) {
      const top = Math.max(1, ...simpler.map(({ length }) => length));
      for (const height of new Set([top, rows.length]))
        yield { k: Math.min(k, 10 * height), rows: rowsOfPiles(simpler, height) };
    }
    for (const smaller of [1, 2, 3, k >> 1, k - 1]) if (smaller > 0) yield { k: smaller, rows };
    // A group of exactly K can shrink only together with K.
    for (const simpler of k > 1 ? simplerPiles(piles) : []) yield { k: k - 1, rows: rowsOfPiles(simpler, rows.length) };
  },
  complexity: ({ k, rows }) => [rows.length, ...gridComplexity(pilesOf(rows) as ColorRows).toSpliced(1, 0, k)],
  describeSize: ({ rows }) => `${count(rows.length, "row")} with ${countOf(rows)}`,
  toPaste: (puzzle) => formatCascade(puzzle, { rules: "mooyo" }).trimEnd(),
};

export const candy: Judge<ColorRows> = {
  call: { name: "candyCrush", board: "numbers", preludes: LEETCODE_PRELUDES },
  defines: [],
  board: {
    form: "a list of rows, alone",
    read: (text) => (/^\[[-\s\d,[\]]+\]$/.test(text) ? gridIn(text.split(/\][\s,]*\[/), /-?\d+/g) : undefined),
    write: JSON.stringify,
  },
  inputForm: "a list of rows",
  constraints: "3 to 50 rows of 3 to 50 numbers from 1 to 2,000",
  allows: (rows) =>
    [rows, rows[0]].every(({ length }) => isWithin(length, 3, 50)) &&
    rows.flat().every((tile) => isWithin(tile, 1, 2000)),
  limitSeconds: () => Number.POSITIVE_INFINITY,
  makeCase(_, growth, random) {
    const [height, width] = [0, 1].map(() => 3 + (random(Math.ceil(48 ** growth) + 1) % 48));
    const colors = Array.from({ length: 2 + random(4) }, (_, index) =>
      pick(random, [1 + index, 1 + random(2000), 2000 - 256 * index]),
    );
    return makeGrid(height, width, () => pick(random, colors));
  },
  worstCases: (random) =>
    [1, 3, 2000].map((colors) => [count(colors, "colour"), makeGrid(50, 50, () => 1 + random(colors))]),
  *simplify(rows) {
    yield* smallerGrids(rows, 3);
    yield* recolorings(rows);
  },
  complexity: gridComplexity,
  describeSize: (rows) => `${rows.length} × ${rows[0].length}`,
  toPaste: JSON.stringify,
};
