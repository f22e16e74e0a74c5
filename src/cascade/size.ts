import { TilefallError } from "../core/errors.js";
import { withCommas } from "../core/wording.js";
import { MAX_TRACED_CELLS } from "./limits.js";

type Rows = readonly ArrayLike<unknown>[];

export function countCells(rows: Rows): number {
  return rows.length * rows[0].length;
}

export function checkTraceable(rows: Rows): void {
  if (countCells(rows) <= MAX_TRACED_CELLS) return;
  throw new TilefallError(
    "limit",
    `a board that is traced or explained has a limit of ${withCommas(MAX_TRACED_CELLS)} cells, found ${withCommas(countCells(rows))}`,
  );
}
