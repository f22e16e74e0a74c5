// Writes a position and its rules into wasm.

import { countTiles } from "../core/columns.js";
import type { Color } from "../core/types.js";
import type { Instance } from "../wasm/load.js";
import { type CollapsePosition, countColors, countMissing, WORTH_OF_A_TILE } from "./reference.js";
import { valueFor, wantedOf } from "./rules.js";

/** From puzzle.ts and rules.ts, in assembly/games/collapse/. */
export interface LoadExports {
  open(columns: number, visibleRows: number, tallest: number, colors: number, tiles: number): void;
  column(col: number): number;
  openRules(minGroup: number, closes: boolean, counts: boolean, bonus: number, turns: number, most: number): void;
  setAmount(tiles: number, points: number, penalty: number): void;
  setTotalPenalty(tiles: number, penalty: number): void;
  setCollecting(fixedPenalty: number): void;
  setColor(color: number, tiles: number, wanted: number, penalty: number, isStone: boolean): void;
}

/** A colour's code is its place in `counts`, from 1. */
export function loadPosition(
  wasm: LoadExports,
  instance: Instance<unknown>,
  start: CollapsePosition,
  counts: Map<Color, number> = countColors(start.board),
): void {
  const { columns, visibleRows } = start.board;
  const codes = new Map([...counts.keys()].map((color, index) => [color, index + 1]));
  const tallest = Math.max(...columns.map(({ length }) => length));
  wasm.open(columns.length, visibleRows, tallest, counts.size, countTiles(start.board));
  for (const [col, tiles] of columns.entries()) {
    instance.bytes.set(
      tiles.map((color) => codes.get(color) as number),
      wasm.column(col),
    );
  }
  loadAmounts(wasm, start, Math.max(1, ...counts.values()));
  loadColors(wasm, start, counts);
}

/** `most` is the most tiles that a colour has. */
function loadAmounts(wasm: LoadExports, { rules, board, turnsLeft }: CollapsePosition, most: number): void {
  const { minGroup, goal, points, clearBonus, leftPenalty, penaltyBy } = rules.fields;
  wasm.openRules(Math.min(minGroup, most + 1), rules.closesColumns, goal !== "score", clearBonus, turnsLeft, most);
  for (let tiles = 1; tiles <= most; tiles++) {
    if (goal !== "score")
      wasm.setAmount(tiles, -valueFor(points, tiles), goal === "clear" ? tiles * WORTH_OF_A_TILE : 0);
    else wasm.setAmount(tiles, valueFor(points, tiles), penaltyBy === "color" ? valueFor(leftPenalty, tiles) : 0);
  }
  for (let tiles = penaltyBy === "total" ? countTiles(board) : 0; tiles > 0; tiles--)
    wasm.setTotalPenalty(tiles, valueFor(leftPenalty, tiles));
}

function loadColors(wasm: LoadExports, { rules }: CollapsePosition, counts: Map<Color, number>): void {
  let outOfReach = countMissing(rules.fields);
  for (const [index, [color, tiles]] of [...counts].entries()) {
    const wanted = Math.min(tiles, wantedOf(rules.fields, color));
    if (wanted > 0 || color === rules.stone)
      wasm.setColor(index + 1, tiles, wanted, WORTH_OF_A_TILE, color === rules.stone);
    outOfReach -= wanted;
  }
  if (rules.fields.collect) wasm.setCollecting(outOfReach * WORTH_OF_A_TILE);
}
