// An endless supply of tiles for each column, which follows from a seed. It is a stored format, so `suppliedTile` never changes.

import { badArgument, checkInteger, isRecord } from "../core/arguments.js";
import type { Board } from "../core/columns.js";
import { errorIn } from "../core/errors.js";
import { mix } from "../core/random.js";
import { keyOf, type Tile } from "../core/tiles.js";
import type { Color } from "../core/types.js";
import { checkColorList, MAX_COLLAPSE_COLORS, type Rules } from "./rules.js";

export interface Refill {
  colors: readonly Color[];
  /** A whole number below 2^32. */
  seed: number;
  /** How many tiles each column has taken from its supply. None, if left out. */
  drawn?: readonly number[];
}

const MAX_SEED = 4_294_967_295;
const MAX_DRAWN = 1_000_000_000;

/** Depth 0 is the first tile to fall into a column. */
export function suppliedTile({ colors, seed }: Refill, col: number, depth: number): Color {
  return colors[mix(mix(mix(seed) + col) + depth) % colors.length];
}

/** A copy, with each colour spelt as the rows spell it. */
export function checkRefill(given: unknown, rows: Tile[][]): Refill {
  if (!isRecord(given)) throw badArgument("refill", "{ colors, seed }", given);
  const { colors, seed, drawn, ...rest } = given;
  for (const key in rest) throw badArgument(["refill", key], "a field among colors, seed, drawn", key);
  const onBoard = new Map(rows.flat().map((tile) => [tile === null ? tile : keyOf(tile), tile]));
  const spelt = checkColorList(["refill", "colors"], colors).map((color) => onBoard.get(keyOf(color)) ?? color);
  if (new Set([...onBoard.values(), ...spelt, null]).size > MAX_COLLAPSE_COLORS + 1)
    throw errorIn("limit", ["refill", "colors"], `with the board's, the limit is ${MAX_COLLAPSE_COLORS} colours`);
  const refill = { colors: spelt, seed: checkInteger(["refill", "seed"], seed, 0, MAX_SEED) };
  if (drawn === undefined) return refill;
  if (!Array.isArray(drawn) || drawn.length !== rows[0].length)
    throw badArgument(["refill", "drawn"], "a count for each column", drawn);
  return {
    ...refill,
    drawn: Array.from(drawn, (tiles, col) => checkInteger(["refill", "drawn", col], tiles, 0, MAX_DRAWN)),
  };
}

/**
 * The board with all the tiles that its turns can use written out as waiting rows, and the supply as it is after them. A move takes
 * at most the visible rows from a column, so the board is still full after the last one.
 */
export function writeOut(
  board: Board<Color>,
  refill: Refill,
  rules: Rules,
  turns: number,
  mostRows: number,
): [Board<Color>, Refill] {
  const { columns, visibleRows } = board;
  if (!Number.isFinite(turns) || (!rules.collect && rules.target === undefined))
    throw errorIn(
      "bad-argument",
      ["refill"],
      "a board that refills is never cleared, so it needs turns, and collect or target",
    );
  const ending = rules.clearBonus > 0 ? "clearBonus" : String(rules.leftPenalty) !== "0" && "leftPenalty";
  if (ending) throw errorIn("bad-argument", ["rules", ending], "does not go with refill, which keeps the board full");
  const height = (turns + 1) * visibleRows;
  if (height > mostRows)
    throw errorIn(
      "limit",
      ["turns"],
      `with refill on this board, the limit is ${Math.floor(mostRows / visibleRows) - 1}`,
    );
  const firstDepth = (col: number): number => (refill.drawn?.[col] ?? 0) - columns[col].length;
  const filled = columns.map((tiles, col) =>
    Array.from({ length: height }, (_, tier) => tiles[tier] ?? suppliedTile(refill, col, firstDepth(col) + tier)),
  );
  const after = { ...refill, drawn: columns.map((_, col) => firstDepth(col) + height) };
  return [{ columns: filled, visibleRows, waitingRows: height - visibleRows }, after];
}

/** The other way: the supply as it is above a board's visible rows, given what it was above the written ones. */
export function refillAbove(
  { columns, visibleRows }: Board<Color>,
  { colors, seed, drawn: written = [] }: Refill,
): Refill {
  const drawn = columns.map(({ length }, col) => written[col] - (length - visibleRows));
  return { colors, seed, ...(drawn.some(Boolean) && { drawn }) };
}
