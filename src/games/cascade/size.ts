import { TilefallError } from "../../core/errors.js";
import { withCommas } from "../../core/wording.js";
import { MAX_TRACED_CELLS } from "./limits.js";

/** Solved in a moment, even with a trace. */
const MAX_SMALL_CELLS = 4096;

export function isSmall(board: readonly string[]): boolean {
  return board.length * board[0].length <= MAX_SMALL_CELLS;
}

export function checkTraceable(board: readonly string[]): void {
  const cells = board.length * board[0].length;
  if (cells <= MAX_TRACED_CELLS) return;
  throw new TilefallError(
    "limit",
    `a board that is traced or explained has a limit of ${withCommas(MAX_TRACED_CELLS)} cells, found ${withCommas(cells)}`,
  );
}
