// The one check of a puzzle's rows and keys, for every game. A caller's value and what is read from a text both meet it.

import { badArgument, checkInteger } from "./arguments.js";
import { errorIn, type Path, type TilefallError } from "./errors.js";
import { count, describe, withCommas } from "./wording.js";

/** Words that mean a setting in any game. The rest are each game's own options and rules. */
const COMMON_SETTINGS =
  "turn turns rule rules preset visible visibleRows time timeLimit rank input option options opts";
/** A key such as `maxMoves` or `turns_left`, unlike `removed`. */
const COUNTS_MOVES =
  /(?:(?<![a-z])[mt]|[MT])(?:ove|urn|OVE|URN)[sS]?(?![a-z])|^(?:max|num)(?:moves|turns)$|^(?:move|turn)s?(?:limit|left)$/;

/** A row as a list of cells, or as a word with a cell in each code unit. */
export type Cells = string | readonly unknown[];

/** What a game counts as a cell, and how many it takes. */
export interface RowSpec {
  /** The cells of a row that is given as a word. Without this, a row must be a list. */
  split?(word: string): string | string[];
  /** The index of the first cell that is neither a tile nor empty, or -1. */
  findStray(cells: Cells): number;
  /** A cell, as a message describes it. */
  expected: string;
  maxRows: number;
  maxWidth: number;
}

/** The cells of each row. A row that is a list is not copied. */
export function checkRows(rows: unknown, spec: RowSpec): Cells[] {
  if (!Array.isArray(rows)) throw badArgument("rows", "an array of rows", rows);
  if (rows.length === 0) throw errorIn("bad-shape", ["rows"], "expected at least 1 row, found 0");
  if (rows.length > spec.maxRows) throw overLimit(["rows"], spec.maxRows, "rows");
  const checked: Cells[] = Array(rows.length);
  let isRagged = false;
  for (let index = 0; index < rows.length; index++) {
    const row: unknown = rows[index];
    const cells = Array.isArray(row) ? row : typeof row === "string" ? spec.split?.(row) : undefined;
    if (cells === undefined) throw badArgument(["rows", index], "a row of tiles", row);
    if (cells.length === 0) throw errorIn("bad-shape", ["rows", index], "expected at least 1 tile, found 0");
    if (cells.length > spec.maxWidth) throw overLimit(["rows", index], spec.maxWidth, "tiles in a row");
    const stray = spec.findStray(cells);
    if (stray >= 0) throw badTile(["rows", index, stray], cells[stray], spec.expected);
    checked[index] = cells;
    isRagged ||= cells.length !== checked[0].length;
  }
  if (!isRagged) return checked;
  const width = commonest(checked, ({ length }) => length).length;
  const odd = checked.findIndex(({ length }) => length !== width);
  throw raggedRow(odd, checked[odd].length, width);
}

/** The first of the items that have the commonest key. */
export function commonest<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item {
  const counts = new Map<unknown, number>();
  for (const item of items) counts.set(keyOf(item), (counts.get(keyOf(item)) ?? 0) + 1);
  const countOf = (item: Item): number => counts.get(keyOf(item)) as number;
  return items.reduce((best, item) => (countOf(item) > countOf(best) ? item : best));
}

export function checkVisibleRows(value: unknown, height: number, limit: number): number {
  const visibleRows = checkInteger("visibleRows", value, 1, limit);
  if (visibleRows <= height) return visibleRows;
  throw errorIn("bad-shape", ["visibleRows"], `expected at least ${count(visibleRows, "row")}, found ${height}`);
}

/** A key such as `name` is passed over, but to pass over an option or a rule would change the answer in silence. */
export function checkKeys(
  puzzle: Record<string, unknown>,
  known: readonly string[],
  settings: readonly string[],
): void {
  for (const key in puzzle) {
    if (!known.includes(key) && puzzle[key] !== undefined && isSetting(key, settings)) throw strayKey(key);
  }
}

/** Where neither the puzzle nor the call gives turns, a number that speaks of moves was most likely meant to. */
export function checkTurnsKey(puzzle: Record<string, unknown>, givenTurns: number | undefined): void {
  for (const key in (puzzle.turns ?? givenTurns) === undefined ? puzzle : {}) {
    if (COUNTS_MOVES.test(key) && /^\d/.test(String(puzzle[key])) && typeof puzzle[key] !== "object")
      throw errorIn(
        "bad-argument",
        [key],
        'if this limits the moves, call it "turns"; if not, give turns too, or rename it',
      );
  }
}

/** In any case, and with "_", "-" or spaces anywhere. */
export function isSetting(key: string, settings: readonly string[]): boolean {
  const word = key.replace(/[-_ ]/g, "").toLowerCase();
  return [...COMMON_SETTINGS.split(" "), ...settings].some((name) => name.toLowerCase() === word);
}

export function strayKey(key: string): TilefallError {
  const advice = "check its spelling, give it as an option or among the rules or, for a line of a batch, use --batch";
  return errorIn("bad-argument", [key], `a puzzle cannot hold this setting here; ${advice}`);
}

export function overLimit(path: Path, limit: number, what: string): TilefallError {
  return errorIn("limit", path, `more than the limit of ${withCommas(limit)} ${what}`);
}

export function raggedRow(row: number, found: number, width: number): TilefallError {
  return errorIn("bad-shape", ["rows", row], `expected ${count(width, "cell")}, as in the other rows, found ${found}`);
}

export function badTile(path: Path, cell: unknown, expected: string, hint = ""): TilefallError {
  const error = errorIn(
    "bad-tile",
    path,
    `expected ${expected}, found ${cell === "" ? "a blank field" : describe(cell)}${hint}`,
  );
  return typeof cell === "string" ? Object.assign(error, { found: cell }) : error;
}
