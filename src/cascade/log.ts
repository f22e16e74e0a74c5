import type { Cell } from "../core/types.js";

const END_OF_ROUND = -1;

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
