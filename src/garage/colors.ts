import { boardOf } from "../core/columns.js";
import { TilefallError } from "../core/errors.js";
import { MAX_NEIGHBORING_COLORS } from "./limits.js";
import type { GaragePuzzle } from "./types.js";

/** The limit that lets a tile fit a byte. It holds on both engines, so that a puzzle is never valid on one host alone. */
export function checkColorCount(puzzle: GaragePuzzle, turns: number): void {
  const inPlay = Math.min(puzzle.rows.length, puzzle.visibleRows * turns);
  if (2 * inPlay <= MAX_NEIGHBORING_COLORS) return;
  const columns = boardOf(puzzle.rows, puzzle.visibleRows).columns.map((tiles) => tiles.slice(0, inPlay));
  const crowded = columns.findIndex(
    (tiles, col) => new Set(tiles.concat(columns[col + 1] ?? [])).size > MAX_NEIGHBORING_COLORS,
  );
  if (crowded < 0) return;
  const where = columns.length === 1 ? "column 0 has" : `columns ${crowded} and ${crowded + 1} have`;
  throw new TilefallError(
    "limit",
    `${where} more than the limit of ${MAX_NEIGHBORING_COLORS} different colours in play`,
  );
}
