// What `stress` needs to know of a game, and the ways to choose and shrink a grid that its judges share.

import type { Random } from "../../../src/core/random.js";

export type Language = "js" | "py" | "c" | "cpp" | "java";

/** The function that a judge calls. In C++, Java and Python it may be a method of `Solution`. */
export interface Call {
  name: string;
  /** `letters` is two sizes and a string for each row, and gives a number. `numbers` is a list of lists, and gives another. */
  board: "letters" | "numbers";
  /** Code that the judge puts before the file, on one line for Java. */
  preludes?: Partial<Record<Language, string>>;
}

/** What `stress` needs to know of a game. Every puzzle is within the judge's constraints. */
export interface Judge<Puzzle = unknown> {
  /** Without this, a solution is a program that reads standard input. */
  call?: Call;
  /** What it defines: macros in C and C++, and properties in Java. */
  defines: readonly string[];
  /** Links that a program finds in the folder that it runs in, each with its target. */
  links?: Readonly<Record<string, string>>;
  /** The files that a program may read and write in place of standard input and output. */
  files?: { input: string; output: string };
  /** Where the answer is a board. `read` takes it with any spacing, and `write` gives the judge's own form. */
  board?: { form: string; read(text: string): number[][] | undefined; write(rows: number[][]): string };
  /** What a command reads, and what the judge promises of it, in words. */
  inputForm: string;
  constraints: string;
  allows(puzzle: Puzzle): boolean;
  /** The language of a command is not known. Infinite, if the judge does not say. */
  limitSeconds(language: Language | undefined): number;
  /** `growth` runs from 0, for the smallest board, to 1, for the largest. */
  makeCase(index: number, growth: number, random: Random): Puzzle;
  /**
   * Full-size boards that are slow for the usual solutions, by name. With `byDegrees`, smaller ones may lead up to a board
   * that could take a slow solution minutes.
   */
  worstCases(random: Random, byDegrees?: boolean): [name: string, puzzle: Puzzle][];
  /** Changes that may keep a failure, boldest first. */
  simplify(puzzle: Puzzle): Iterable<Puzzle>;
  /** Compared from the left; shrinking only ever lowers it. */
  complexity(puzzle: Puzzle): number[];
  describeSize(puzzle: Puzzle): string;
  /** As the judge's own form for a test case takes it. */
  toPaste(puzzle: Puzzle): string;
}

/** The oracle is instant, so a case can be chosen from many for how hard it is. */
export function bestOf<Candidate>(
  tries: number,
  make: () => Candidate,
  merit: (candidate: Candidate) => number,
): Candidate {
  const ranked = Array.from({ length: tries }, make).map((candidate) => ({ candidate, merit: merit(candidate) }));
  return ranked.reduce((best, each) => (each.merit > best.merit ? each : best)).candidate;
}

export type ColorRows = number[][];

export function colorsOf(grid: ColorRows): number[] {
  return [...new Set(grid.flat())].sort((a, b) => a - b);
}

export function gridComplexity(grid: ColorRows): number[] {
  const tiles = grid.flat();
  return [tiles.length, new Set(tiles).size, tiles.reduce((sum, color) => sum + color, 0)];
}

export function without<Item>(items: readonly Item[], start: number, count = 1): Item[] {
  return items.toSpliced(start, count);
}

/** Without some rows or columns, but with at least `smallest` of each. */
export function* smallerGrids(grid: ColorRows, smallest: number): Generator<ColorRows> {
  const [height, width] = [grid.length, grid[0].length];
  for (const count of [16, 8, 4, 2, 1]) {
    for (let top = 0; top + count <= height && height - count >= smallest; top += Math.ceil(count / 2))
      yield without(grid, top, count);
    for (let left = 0; left + count <= width && width - count >= smallest; left += Math.ceil(count / 2)) {
      yield grid.map((row) => without(row, left, count));
    }
  }
}

/** Fewer and smaller colours. `landmarks` are values worth trying for a colour that cannot be made small. */
export function* recolorings(grid: ColorRows, landmarks: readonly number[] = []): Generator<ColorRows> {
  const colors = colorsOf(grid);
  const recolor = (change: (color: number) => number): ColorRows => grid.map((row) => row.map(change));
  const replace = (from: number, to: number): ColorRows => recolor((color) => (color === from ? to : color));
  const [lowest] = colors;

  yield recolor((color) => colors.indexOf(color) + 1);
  for (let kept = 1; kept < colors.length; kept *= 2) yield recolor((color) => colors[colors.indexOf(color) % kept]);
  // Two colours may matter only by their difference.
  yield recolor((color) => color - lowest + 1);
  const unused = colors.findIndex((color, index) => color !== index + 1) + 1;
  for (const color of colors.toReversed()) {
    const smaller = [...colors.slice(0, 2), unused, ...landmarks].filter((to) => to > 0 && to < color);
    for (const to of new Set(smaller)) yield replace(color, to);
  }
  for (const [row, tiles] of grid.entries()) yield grid.with(row, Array<number>(tiles.length).fill(lowest));
  for (const [row, tiles] of grid.entries()) {
    for (const col of tiles.keys()) yield grid.with(row, tiles.with(col, lowest));
  }
}
