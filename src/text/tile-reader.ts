// Reads and writes a board of numbers and names: as a grid, as an object with `rows`, or in a form of the game's own.

import { TilefallError } from "../core/errors.js";
import type { TileSpec } from "./cells.js";
import { checkAlone, findGrid, type Grid, holdsGrid } from "./grid.js";
import { readCleanJson, readLiteral } from "./json.js";
import { checkRest, findObject } from "./keys.js";
import type { Check } from "./rows.js";
import { type Unwrapped, unwrap } from "./unwrap.js";

export interface TileReader<Puzzle> {
  spec: TileSpec;
  check: Check<Puzzle>;
  /** What it reads, for a message. */
  forms: string;
  /** `find` is told where any object starts, and says where the puzzle does. `read` also gives the offset after it. */
  own?: {
    find(code: string, object: number | undefined): number | undefined;
    read(source: Unwrapped, start: number): [Puzzle, number];
  };
  /** Raises its doubts, and checks the rows. */
  fromGrid(text: string, grid: Grid): Puzzle;
}

export function readTiles<Puzzle>(input: string, { spec, check, forms, own, fromGrid }: TileReader<Puzzle>): Puzzle {
  // Only an object says exactly what it means. A bare list may be in doubt, as any other text may.
  const clean = input[0] === "{" && readCleanJson(input, check);
  if (clean) return clean;
  const find = (code: string): number | undefined => (own ? own.find(code, findObject(code)) : findObject(code));
  const source = unwrap(input, (layer, isOpened) => find(layer.code) !== undefined || holdsGrid(layer, isOpened, spec));
  const { text, code } = source;
  const start = find(code);
  if (start === undefined) return fromGrid(text, findGrid(source, spec, forms));
  const [puzzle, end] = own && code[start] !== "{" ? own.read(source, start) : readLiteral(source, start, check);
  checkRest(source, { start, end }, find);
  checkAlone(source, { start, end }, spec);
  return puzzle;
}

/** A row a line. */
export function plainRows(rows: readonly (readonly unknown[])[], empty: string): string {
  const separator = rows.some((row) => row.some((tile) => typeof tile === "number" && tile > 9)) ? " " : "";
  return rows.map((row) => `${row.map((tile) => tile ?? empty).join(separator)}\n`).join("");
}

/**
 * The plain text if it is read back as the puzzle, and else one line of JSON. Only the reader knows every way in which a
 * row can pass for a size, a title or a word.
 */
export function plainOrJson<Puzzle>(plain: string, puzzle: Puzzle, parse: (text: string) => Puzzle): string {
  const json = JSON.stringify(puzzle);
  try {
    if (JSON.stringify(parse(plain)) === json) return plain;
  } catch (error) {
    if (!(error instanceof TilefallError)) throw error;
  }
  return `${json}\n`;
}
