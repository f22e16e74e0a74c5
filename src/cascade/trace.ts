// The cells of each round, for `trace` and explanations.

import { TilefallError } from "../core/errors.js";
import type { Cell } from "../core/types.js";
import { withCommas } from "../core/wording.js";

export const MAX_TRACED_CELLS = 1_000_000;

const END_OF_ROUND = -1;

type AnyRows = readonly ArrayLike<unknown>[];

export function countCells(rows: AnyRows): number {
  return rows.length * rows[0].length;
}

export function checkTraceable(rows: AnyRows): void {
  if (countCells(rows) <= MAX_TRACED_CELLS) return;
  throw new TilefallError(
    "limit",
    `a board that is traced or explained has a limit of ${withCommas(MAX_TRACED_CELLS)} cells, found ${withCommas(countCells(rows))}`,
  );
}

/** The cells of each round, from what assembly/games/cascade/log.ts wrote at this place. */
export function readSteps(
  bytes: Uint8Array,
  at: number,
  { score, rounds }: { score: number; rounds: number },
  width: number,
): Cell[][] {
  let log = new Int32Array(bytes.buffer, at, score + rounds);
  return Array.from({ length: rounds }, () => {
    const round = log.subarray(0, log.indexOf(END_OF_ROUND));
    log = log.subarray(round.length + 1);
    return Array.from(round.sort(), (index) => ({ row: Math.floor(index / width), col: index % width }));
  });
}
