// Reading and dealing a swap puzzle, its first position, and the object that plays on from it.

import { badArgument, checkInteger, checkOptionNames } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import { checkLevel } from "../core/level.js";
import { checkSeed, checkSides, type GenerateOptions, makeGrid, pick } from "../core/random.js";
import { spellingOf } from "../core/tiles.js";
import type { Cell, Color } from "../core/types.js";
import { type GameObject, gameObjectAt, type Shift } from "../search/game-object.js";
import { checkTileDoubts } from "../text/doubts.js";
import { readText } from "../text/read.js";
import { checkText } from "../text/source.js";
import { plainOrJson, plainRows } from "../text/write.js";
import { matchesOn, rulesOf, type SwapMove, SwapPosition, settle } from "./reference.js";
import {
  checkGameOptions,
  completeRules,
  LEVEL,
  MAX_SWAP_COLORS,
  MAX_SWAP_SIDE,
  type SwapGameOptions,
  type SwapInput,
  type SwapPuzzle,
  type SwapRules,
} from "./rules.js";

const MOST_DEALS = 2000;

export interface SwapGame
  extends GameObject<SwapPuzzle, SwapMove, SwapPuzzle & { rules: SwapRules }, Cell & { to: Cell }> {
  /** `shifts` is the fall that follows the swap. Each step is a round: its cells vanish, and then its tiles fall. */
  readonly last: (SwapMove & { shifts: Shift[]; steps: { cells: Cell[]; shifts: Shift[] }[] }) | undefined;
  /** Undefined where there is no limit. */
  readonly turnsLeft: number | undefined;
  readonly tilesLeft: number;
  /** With the goal "clear". */
  readonly won?: boolean;
}

export function createSwapGame(input: SwapInput, options?: SwapGameOptions): SwapGame {
  const settings = checkGameOptions(options);
  return gameObjectAt(startOf(readSwapPuzzle(input, settings), settings), {
    rulesAt: ({ rules }) => ({ ...rules.fields }),
    detailsOf(move, before) {
      const [{ shifts }, ...rounds] = before.stepsOf(move, move.to);
      return { shifts, steps: rounds.map(({ after, ...step }) => step) };
    },
  });
}

/** It has no rules to go by, so a board that has a match is not refused here. */
export function parseSwap(input: string): SwapPuzzle {
  return readSwapPuzzle(checkText(input));
}

/** A row a line where that can be read in only one way, and else one line of JSON. */
export function formatSwap(input: SwapInput): string {
  const puzzle = readSwapPuzzle(input);
  return plainOrJson(puzzle.visibleRows < puzzle.rows.length ? "" : plainRows(puzzle.rows, "."), puzzle, parseSwap);
}

/** With options, the board must be fit to play under them. */
export function readSwapPuzzle(input: unknown, options?: SwapGameOptions): SwapPuzzle {
  const forms = "rows of tiles, a list of them in brackets, or JSON";
  const read = (check: (value: unknown) => SwapPuzzle): SwapPuzzle =>
    typeof input === "string"
      ? readText(input, { ...LEVEL, forms, check, checkDoubts: (grid) => checkTileDoubts(grid, ["0", "⬛", "⬜"]) })
      : check(input);
  const puzzle = read((value) => checkLevel(value, LEVEL, options?.turns));
  // A fault in the options has no place in the text, but a match has, which a second reading finds.
  const start = options && startOf(puzzle, options);
  const [match] = start ? matchesOn(start.board, start.rules.fields.wall) : [];
  if (!start || !match) return puzzle;
  const problem =
    "three tiles are already in a line here, once all have fallen; check the copy, or name them as the rule wall";
  return read(() => {
    throw errorIn("bad-tile", ["rows", start.board.waitingRows + match.row, match.col], problem);
  });
}

/** The first position of a checked puzzle under checked options, which override what it holds. */
export function startOf({ visibleRows, rows, ...own }: SwapPuzzle, options: SwapGameOptions): SwapPosition {
  const fields = { ...completeRules(options.rules ?? own.rules) };
  if (fields.wall !== undefined) fields.wall = spellingOf(fields.wall, ["rules", "wall"], new Set(rows.flat()));
  const columns = rows[0].map((_, col) => rows.map((row) => (row[col] ?? undefined) as Color).reverse());
  const { after } = settle({ columns, visibleRows, waitingRows: rows.length - visibleRows }, [], fields.wall);
  const turns = options.turns ?? own.turns ?? (fields.goal === "score" ? 1 : Number.POSITIVE_INFINITY);
  return new SwapPosition(rulesOf(fields), after, turns);
}

/** A full board with no match, on which some swap makes one. By default it is 8 × 8, with six colours. */
export function generateSwap(options?: GenerateOptions): SwapPuzzle {
  const { size = 8, colors = 6, seed } = checkOptionNames(options, ["size", "colors", "seed"]);
  const [visibleRows, width] = checkSides(size, MAX_SWAP_SIDE);
  const palette = Array.from({ length: checkInteger("colors", colors, 3, MAX_SWAP_COLORS) }, (_, index) => index + 1);
  const random = checkSeed(seed);
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const rows = makeGrid(visibleRows, width, () => 0);
    for (const [row, tiles] of rows.entries()) {
      for (const col of tiles.keys()) {
        const isThird = (color: number): boolean =>
          (tiles[col - 1] === color && tiles[col - 2] === color) ||
          (rows[row - 1]?.[col] === color && rows[row - 2]?.[col] === color);
        tiles[col] = pick(
          random,
          palette.filter((color) => !isThird(color)),
        );
      }
    }
    if (!startOf({ visibleRows, rows }, {}).isOver) return { visibleRows, rows };
  }
  throw badArgument("size", "a board with room for a move among these colours", size);
}
