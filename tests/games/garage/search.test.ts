// The exact search and each pruning rule, on the debug build with its assertions.

import { describe, expect, test } from "vitest";
import { pick } from "../../../src/core/random.js";
import { startPosition } from "../../../src/garage/reference.js";
import { measureSearch } from "../../../src/garage/size.js";
import { GarageProblem } from "../../../src/garage/solve.js";
import { GarageSession, kernel } from "../../../src/garage/wasm.js";
import { generateGarage, solveGarage, useWasm } from "../../../src/index.js";
import { replayLine } from "../../../src/search/cross-check.js";
import { exportsOf } from "../../../src/wasm/load.js";
import { debugModule, IS_LONG } from "../../support/helpers.js";
import { forPuzzles } from "../../support/properties.js";
import { anyGarage, randomGarage, smallProblem } from "./samples.js";

useWasm(debugModule());

const NO_LIMIT = Infinity;
const FLAGS = exportsOf(kernel.borrow(), "garage").pruning;
const ALL = Object.values(FLAGS).reduce((all, flag) => all | flag);

function search(puzzle, turns, options = {}, effort = () => 1e9) {
  const session = new GarageSession(puzzle, turns, { tableBits: 12, ...options });
  session.beginExact();
  while (!session.wasm.search(effort(), NO_LIMIT));
  const { best, positions } = session;
  session.close();
  return { best, positions };
}

function forProblems(runs, maxSide, check) {
  forPuzzles(
    runs,
    (random) => smallProblem(random, maxSide),
    ({ puzzle, turns }, random) => {
      const { moves } = measureSearch(puzzle, turns);
      if (moves >= 2) check(puzzle, moves, random);
    },
  );
}

describe.each([
  ["small", false, 16],
  ["large", true, 64],
])("on the %s board", (_, forceLarge, maxSide) => {
  test("each rule, alone or with any others, keeps the reference's score", () => {
    forProblems(500, maxSide, (puzzle, turns, random) => {
      const { best } = search(puzzle, turns, { pruning: 0, forceLarge });
      expect(best.worth).toBe(solveGarage(puzzle, { turns, engine: "reference", timeLimitMs: Infinity }).score);
      replayLine(new GarageProblem(puzzle, { turns }, "wasm"), best);
      for (const pruning of [...Object.values(FLAGS), FLAGS.shareSingles | FLAGS.farMoves, ALL, random(ALL)]) {
        const pruned = search(puzzle, turns, { pruning, forceLarge }).best;
        expect(pruned.worth).toBe(best.worth);
        replayLine(new GarageProblem(puzzle, { turns }, "wasm"), pruned);
      }
    });
  });

  test("pruning keeps the score of searches too large for the reference", () => {
    const make = (random) => {
      const [side, turns] = [
        [16, 3],
        [8, 4],
        [5, 5],
        [3, 7],
      ][random(4)];
      return { puzzle: randomGarage(random, side - random(2), side - random(2)), turns };
    };
    forPuzzles(60, make, ({ puzzle, turns }) => {
      const { moves } = measureSearch(puzzle, turns);
      if (moves >= 2)
        expect(search(puzzle, moves, { forceLarge }).best.worth).toBe(search(puzzle, moves, { pruning: 0 }).best.worth);
    });
  });

  test("without pruning it plays every move that the reference lists", () => {
    const perft = (position, depth) =>
      depth === 0 ? 0 : position.moves().reduce((sum, move) => sum + 1 + perft(position.play(move), depth - 1), 0);
    forProblems(100, maxSide, (puzzle, turns) => {
      expect(search(puzzle, turns, { pruning: 0, forceLarge }).positions).toBe(
        perft(startPosition(puzzle, turns), turns - 1),
      );
    });
  });

  test("pausing anywhere changes nothing", () => {
    forProblems(200, maxSide, (puzzle, turns, random) => {
      const whole = search(puzzle, turns, { forceLarge });
      expect(search(puzzle, turns, { forceLarge }, () => 1)).toEqual(whole);
      expect(search(puzzle, turns, { forceLarge }, () => 1 + random(50))).toEqual(whole);
    });
  });

  test("a first line from greedy play or a beam does not change which line is found", () => {
    forProblems(200, maxSide, (puzzle, turns, random) => {
      const session = new GarageSession(puzzle, turns, { tableBits: 10, forceLarge });
      const { wasm } = session;
      session.playGreedily([]);
      wasm.beginSearch();
      const isDone = wasm.search(random(100), NO_LIMIT);
      wasm.beginBeam(1 + random(20), 0, random(100));
      while (!wasm.runBeam(1 + random(50), NO_LIMIT));
      replayLine(new GarageProblem(puzzle, { turns }, "wasm"), session.best);
      if (!isDone) wasm.search(1e9, NO_LIMIT);
      expect(session.best).toEqual(search(puzzle, turns, { forceLarge }).best);
    });
  });

  test("a beam with room for every position finds the optimum", () => {
    forProblems(100, maxSide, (puzzle, turns) => {
      const session = new GarageSession(puzzle, turns, { forceLarge });
      session.wasm.beginBeam(forceLarge ? 2000 : 8000, 0, 0);
      session.wasm.runBeam(1e9, NO_LIMIT);
      expect(session.best.worth).toBe(search(puzzle, turns).best.worth);
    });
  });
});

test("the rules that look ahead keep the line of deep searches on larger boards", () => {
  const make = (random) => {
    const [side, turns] = pick(random, [
      [16, 4],
      [11, 4],
      [7, 5],
    ]);
    return { puzzle: anyGarage(random, side - random(3), side - random(3), side * turns), turns };
  };
  forPuzzles(IS_LONG ? 1500 : 20, make, ({ puzzle, turns }) => {
    const without = ALL & ~(FLAGS.shareSingles | FLAGS.colorStock);
    expect(search(puzzle, turns).best).toEqual(search(puzzle, turns, { pruning: without }).best);
  });
});

test.each([
  ["commute", { colors: 4 }],
  ["scoreCap", { colors: 1e9 }],
  ["blendSingles", { colors: 8 }],
  ["farMoves", { colors: 4 }],
  ["seenPositions", { colors: 3 }],
  ["shareSingles", { colors: 8 }],
])("%s saves positions", (name, options) => {
  const puzzle = generateGarage({ size: 8, turns: 4, seed: 1, ...options });
  expect(search(puzzle, 4).positions).toBeLessThan(search(puzzle, 4, { pruning: ALL & ~FLAGS[name] }).positions);
});

test("ColorStock saves effort, though no position", () => {
  const slicesOf = (pruning) => {
    let slices = 0;
    search(generateGarage({ turns: 4, seed: 1 }), 4, { pruning }, () => ++slices && 1000);
    return slices;
  };
  expect(slicesOf(ALL)).toBeLessThan(slicesOf(ALL & ~FLAGS.colorStock));
});

test.each([
  [15, 3, 1020],
  [10, 5, 39_705],
  [20, 3, 3850],
])("with all pruning, a seeded %i-sided garage at %i turns takes %i positions", (size, turns, positions) => {
  expect(search(generateGarage({ size, turns, seed: 1 }), turns).positions).toBe(positions);
});

test("the search reserves no memory, and writes to none past what was reserved before it", () => {
  const { wasm } = new GarageSession(generateGarage({ size: 12, turns: 4, seed: 1 }), 4, { tableBits: 12 });
  const top = wasm.arenaTop();
  const beyond = new Uint8Array(wasm.memory.buffer, top).fill(0xa5);
  wasm.beginSearch();
  wasm.search(1e9, NO_LIMIT);
  expect([wasm.arenaTop(), beyond.length > 0, beyond.every((byte) => byte === 0xa5)]).toEqual([top, true, true]);
});

test("the debug build traps on calls in the wrong order", () => {
  const session = new GarageSession(generateGarage({ size: 4, seed: 1 }), 3);
  expect(() => session.runExact(NO_LIMIT)).toThrow(WebAssembly.RuntimeError);
});
