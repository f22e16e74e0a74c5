// The rules that look two moves ahead. A whole search seldom meets a bound that is too low, so each is asked here about
// the very score that the reference reaches.

import { expect, test } from "vitest";
import { makeGrid, pick } from "../../../src/core/random.js";
import { startPosition } from "../../../src/garage/reference.js";
import { GarageSession, kernel } from "../../../src/garage/wasm.js";
import { useWasm } from "../../../src/index.js";
import { exportsOf } from "../../../src/wasm/load.js";
import { debugModule, IS_LONG } from "../../support/helpers.js";
import { forPuzzles } from "../../support/properties.js";
import { anyGarage } from "./samples.js";

useWasm(debugModule());

const { commute } = exportsOf(kernel.borrow(), "garage").pruning;
const bestMove = (position) => Math.max(0, ...position.moves().map(({ score }) => score));
const bestPair = (position) =>
  Math.max(0, ...position.moves().map((move) => move.score + bestMove(position.play(move))));

function drawGarage(random, maxSide) {
  const [long, short] = [1 + random(maxSide), 1 + random(5)];
  const [visibleRows, width] = random(3) ? [long, short] : [short, long];
  const height = visibleRows + pick(random, [0, 1, 3, 8, 40]);
  // One common colour among rare ones makes the bounds tight.
  const sparse = makeGrid(height, width, () => (random(2) ? 0 : 1 + random(7)));
  return { puzzle: random(3) ? anyGarage(random, visibleRows, width, height) : { visibleRows, rows: sparse } };
}

function open(puzzle, onLargeBoard) {
  // No move is asleep here, so each one's own best line counts.
  const { wasm } = new GarageSession(puzzle, 3, { pruning: ~commute });
  wasm.walkBegin(onLargeBoard);
  const moveOf = (position, index) => {
    const cell = wasm.walkMoveCell(index);
    return position.moveAt({ row: puzzle.visibleRows - 1 - (cell >> 8), col: cell & 0xff });
  };
  return { wasm, moveOf, start: startPosition(puzzle, 3) };
}

test("no first move is ruled out that has a better line, and most are that have none", () => {
  let [judged, ruledOut] = [0, 0];
  forPuzzles(
    IS_LONG ? 5000 : 250,
    (random) => drawGarage(random, 16),
    ({ puzzle }, random) => {
      const { wasm, moveOf, start } = open(puzzle, false);
      const count = wasm.walkListMoves();
      for (let tries = 0; tries < Math.min(count, 8); tries++) {
        const index = random(count);
        const move = moveOf(start, index);
        const best = move.score + bestPair(start.play(move));
        expect(wasm.walkIsRuledOut(index, best - 1)).toBe(0);
        if (move.cells.length > 1) continue;
        judged++;
        ruledOut += wasm.walkIsRuledOut(index, best);
      }
    },
  );
  expect(ruledOut).toBeGreaterThan(judged / 3);
});

test.each([
  ["small", false, 16],
  ["large", true, 40],
])(
  "on the %s board, the stock is never below the last group's score, and is often near it",
  (_, onLargeBoard, maxSide) => {
    let [judged, near] = [0, 0];
    forPuzzles(
      IS_LONG ? 5000 : 250,
      (random) => drawGarage(random, maxSide),
      ({ puzzle }, random) => {
        const { wasm, moveOf, start } = open(puzzle, onLargeBoard);
        const count = wasm.walkListMoves();
        if (count > 0) wasm.walkTakeStock();
        for (let tries = 0; tries < 3 * Math.min(count, 10); tries++) {
          const first = random(count);
          const between = start.play(moveOf(start, first));
          wasm.walkPlay(first);
          const seconds = wasm.walkListMoves();
          if (seconds > 0) {
            const second = random(seconds);
            const last = bestMove(between.play(moveOf(between, second)));
            wasm.walkPlay(second);
            expect(wasm.walkIsOutOfStock(last - 1)).toBe(0);
            judged++;
            near += wasm.walkIsOutOfStock(2 * last);
            wasm.walkUndo();
          }
          wasm.walkUndo();
        }
      },
    );
    expect(near).toBeGreaterThan(judged / 10);
  },
);
