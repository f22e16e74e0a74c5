// Flood fill, gravity and undo on both wasm boards, move by move against the reference.

import { describe, expect, test } from "vitest";
import { startPosition } from "../../../src/garage/reference.js";
import { GarageSession } from "../../../src/garage/wasm.js";
import { useWasm } from "../../../src/index.js";
import { debugModule } from "../../support/helpers.js";
import { forSeeds } from "../../support/properties.js";
import { randomGarage } from "./samples.js";

useWasm(debugModule());

function walk(random, puzzle, onLargeBoard) {
  const turns = Math.min(6, Math.max(1, Math.floor(125 / puzzle.visibleRows)));
  const { wasm } = new GarageSession(puzzle, turns);
  wasm.walkBegin(onLargeBoard);
  const snapshot = () => Buffer.from(wasm.memory.buffer, wasm.walkPosition(), wasm.walkPositionBytes()).toString("hex");
  const cellOf = (index) => ({
    row: puzzle.visibleRows - 1 - (wasm.walkMoveCell(index) >> 8),
    col: wasm.walkMoveCell(index) & 0xff,
  });

  const visit = (position, turnsLeft) => {
    const expected = position.moves();
    const groupAt = new Map(expected.flatMap((move) => move.cells.map(({ row, col }) => [`${row},${col}`, move])));
    const listed = Array.from({ length: wasm.walkListMoves() }, (_, index) => {
      const { row, col } = cellOf(index);
      const move = groupAt.get(`${row},${col}`);
      return `${move?.row},${move?.col}:${wasm.walkMoveScore(index)}`;
    });
    expect(listed.sort().join()).toBe(
      expected
        .map(({ row, col, score }) => `${row},${col}:${score}`)
        .sort()
        .join(),
    );
    if (turnsLeft === 1 || listed.length === 0) return;

    const before = snapshot();
    const index = random(2) ? random(listed.length) : 0;
    const next = position.play(position.moveAt(cellOf(index)));
    wasm.walkPlay(index);
    expect(snapshot()).not.toBe(before);
    visit(next, turnsLeft - 1);
    wasm.walkUndo();
    expect(snapshot()).toBe(before);
  };
  visit(startPosition(puzzle, turns), turns);
}

describe("the groups match the reference after every move, and undo restores every byte", () => {
  test("on the small board, at every size", () => {
    forSeeds(3, (random) => {
      for (let rows = 1; rows <= 16; rows++) {
        for (let width = 1; width <= 16; width++) walk(random, randomGarage(random, rows, width), false);
      }
    });
  });

  test("on the large board, at every height and width", () => {
    forSeeds(2, (random) => {
      for (let side = 1; side <= 64; side++) {
        walk(random, randomGarage(random, side, 1 + random(64)), true);
        walk(random, randomGarage(random, 1 + random(64), side), true);
      }
    });
  });

  test("when a move takes whole columns", () => {
    for (const side of [16, 64]) {
      const rows = Array.from({ length: 3 * side }, (_, row) => Array(side).fill(Math.floor(row / side)));
      forSeeds(1, (random) => walk(random, { visibleRows: side, rows }, side > 16));
    }
  });
});

test("tiles that can meet have equal codes exactly when their colours are equal", () => {
  forSeeds(200, (random) => {
    const [height, width] = [1 + random(125), 1 + random(8)];
    const colors = 1 + random(2000);
    const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => random(colors) * 2 ** 30));
    const { wasm } = new GarageSession({ visibleRows: 64, rows }, 2);
    const codes = new Uint8Array(wasm.memory.buffer);
    for (let col = 0; col < width; col++) {
      const tiles = [col, Math.max(0, col - 1)].flatMap((each) =>
        rows.map((row, index) => [row[each], codes[wasm.sourceColumn(each) + height - 1 - index]]),
      );
      const distinct = (key) => new Set(tiles.map(key)).size;
      expect([distinct(([color]) => color), distinct(([, code]) => code)]).toEqual(Array(2).fill(distinct(String)));
      expect(tiles.some(([, code]) => code === 0)).toBe(false);
    }
  });
});
