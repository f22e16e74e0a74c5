// The boards that `stress` tries on a cascade of groups, and ways to shrink them. They are kept as *piles*: columns from
// the bottom up, of colours from 1 up, so that no tile can be above a gap.

import { solveCascade } from "../../../src/cascade/solve.js";
import { boardOf, groupsOf } from "../../../src/core/columns.js";
import { makeGrid, pick, type Random } from "../../../src/core/random.js";
import type { Rows } from "../../../src/core/types.js";
import { bestOf, type ColorRows, recolorings, without } from "./judge.js";

export interface Field {
  height: number;
  width: number;
  colors: number;
  /** Of the smallest group that vanishes. */
  size: number;
}

export const rowsOfPiles = (piles: ColorRows, height: number): (number | null)[][] =>
  makeGrid(height, piles.length, (row, col) => piles[col][height - 1 - row] ?? null);
export const pilesOf = <Tile>(rows: Rows<Tile>): Tile[][] => boardOf(rows, rows.length).columns as Tile[][];
export const groupSizes = (rows: Rows): number[] => groupsOf(boardOf(rows, rows.length)).map(({ length }) => length);

/** Up to `most` tiles a column. Clusters make many groups in one round, some of them above others. */
function scattered({ width, colors }: Field, most: number, random: Random): ColorRows {
  const [palette, clustering, isFull] = [2 + random(colors - 1), random(4), random(3) === 0];
  const piles: ColorRows = [];
  for (let col = 0; col < width; col++) {
    const pile: number[] = [];
    for (let tier = 0, top = isFull ? most : random(most + 1); tier < top; tier++) {
      const near = random(6) < clustering ? pick(random, [pile[tier - 1], piles[col - 1]?.[tier]]) : undefined;
      pile.push(near ?? colors - random(palette));
    }
    piles.push(pile);
  }
  return piles;
}

/** Built backwards: each group, of exactly the size or one tile fewer, is slipped in where it may split an earlier one. */
function chained({ width, colors, size }: Field, most: number, random: Random): ColorRows {
  const piles: ColorRows = Array.from({ length: width }, () => []);
  let [col, tier] = [random(width), 0];
  for (let groups = Math.ceil((most * width) / size / (1 + random(3))); groups > 0; groups--) {
    const [color, step] = [1 + random(colors), pick(random, [-1, 1])];
    tier = Math.min(tier + random(2), piles[col].length);
    for (let tiles = size - Number(random(5) === 0); tiles > 0; tiles--) {
      if (piles[col].length < most) piles[col].splice(tier, 0, color);
      if (random(2) && piles[col + step]?.length >= tier) col += step;
    }
    if (random(4) === 0) [col, tier] = [random(width), random(most)];
  }
  return piles;
}

/** Of several tries, the one of most rounds. */
export function makePiles(field: Field, most: number, tries: number, random: Random): ColorRows {
  const family = pick(random, [scattered, chained]);
  const rules = { match: "group", size: field.size } as const;
  const roundsOf = (piles: ColorRows): number => solveCascade(rowsOfPiles(piles, field.height), { rules }).rounds;
  return bestOf(tries, () => family(field, most, random), roundsOf);
}

export function* simplerPiles(piles: ColorRows): Generator<ColorRows> {
  const top = Math.max(...piles.map(({ length }) => length));
  for (const col of piles.keys()) yield [...without(piles, col), []];
  for (const count of [32, 8, 2, 1]) {
    for (let tier = 0; tier < top; tier += count) yield piles.map((pile) => without(pile, tier, count));
  }
  for (const [col, pile] of piles.entries()) {
    yield piles.with(col, []);
    for (let tier = pile.length - 1; tier >= 0; tier--) yield piles.with(col, without(pile, tier));
  }
  yield* recolorings(piles);
}
