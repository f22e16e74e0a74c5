import { createRandom } from "../../../src/core/random.js";
import type { GarageOptions } from "../../../src/garage/options.js";
import type { GaragePuzzle } from "../../../src/garage/puzzle.js";
import { checkerboard, distinct, type Family, patches } from "../../families.js";
import { colored, type Row, sized } from "../../suite.js";

const PATCHES: Row = sized("patches", patches, 15);
const PATTERNS: readonly Row[] = [
  sized("no two alike", distinct, 15),
  PATCHES,
  sized("checkerboard", checkerboard, 15),
];
const fullSize = (...colorCounts: number[]): Row[] => colorCounts.map((colors) => colored(colors, 15));

export const GARAGE_ROWS: readonly Row[] = [
  ...[1, 2, 5].map((size) => colored(4, size)),
  ...fullSize(2, 3, 4, 8, 50),
  ...PATTERNS,
];
export const PEER_ROWS: readonly Row[] = [...fullSize(2, 3, 4, 5, 8, 16, 50, 300), ...PATTERNS];
/** For four turns and more. */
export const DEEP_ROWS: readonly Row[] = [...fullSize(2, 3, 4, 8), PATCHES];
export const REFERENCE_ROWS: readonly Row[] = [...fullSize(2, 4, 50), PATCHES];

/** The library refuses six turns on a full-size board unless it is told to take its time. */
export function optionsFor(turns: number): GarageOptions {
  return turns < 6 ? { engine: "wasm", turns } : { engine: "wasm", turns, timeLimitMs: Number.POSITIVE_INFINITY };
}

export function garages(family: Family, size: number, turns: number, count: number, seed: number): GaragePuzzle[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => ({ visibleRows: size, rows: family(size * turns, size, random) }));
}
