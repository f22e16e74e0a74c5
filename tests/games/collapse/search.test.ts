// The exact search, each pruning rule and the beam, on the debug build with its assertions.

import { describe, expect, test } from "vitest";
import { checkRules, completeRules } from "../../../src/collapse/rules.js";
import { CollapseSession, kernel } from "../../../src/collapse/wasm.js";
import { createRandom, pick } from "../../../src/core/random.js";
import { createCollapseGame, generateCollapse, useWasm } from "../../../src/index.js";
import { replayLine } from "../../../src/search/cross-check.js";
import { ReferenceSearch } from "../../../src/search/reference-search.js";
import { NO_LINE } from "../../../src/search/state.js";
import { exportsOf } from "../../../src/wasm/load.js";
import { debugModule } from "../../support/helpers.js";
import { forPuzzles } from "../../support/properties.js";
import { pose } from "./brute-force.js";
import { longCase, randomPuzzle, randomRules, smallProblem } from "./samples.js";

useWasm(debugModule());

const FLAGS = exportsOf(kernel.borrow(), "collapse").pruning;
const ALL = Object.values(FLAGS).reduce((all, flag) => all | flag);

/** Runs `work` on a session that has no line yet, and replays what it finds. Undefined if the game has no move. */
function lineOf({ puzzle, options }, settings, work) {
  const problem = pose(puzzle, options);
  if (problem.start.moves().length === 0) return undefined;
  const session = new CollapseSession(problem.start, settings);
  work(session);
  const { best, positions } = session;
  session.close();
  replayLine(problem, best);
  return { ...best, positions };
}

const search = (drawn, settings, toBeat = NO_LINE, step = () => Infinity) =>
  lineOf(drawn, settings, (session) => {
    session.adopt(toBeat);
    session.beginExact();
    while (!session.runExact(session.positions + step()));
  });

const beam = (drawn, settings, width, step = () => Infinity) =>
  lineOf(drawn, settings, (session) => {
    session.beginBeam({ width, keptShare: 0, seed: 1 });
    while (!session.runBeam(session.positions + step()));
  });

function referenceWorth({ puzzle, options }) {
  const { start } = pose(puzzle, options);
  const reference = new ReferenceSearch(start);
  while (!reference.isDone) reference.step();
  return start.moves().length > 0 ? reference.best.worth : undefined;
}

/** Too large for the reference, but not for a search with no pruning but its table. */
function middling(random) {
  const rules = randomRules(random);
  const cells = rules === "former" || rules.minGroup === 1 ? 16 : 30;
  const width = 2 + random(7);
  const puzzle = randomPuzzle(random, Math.floor(cells / width), width, random(4) ? 0 : 1);
  return { puzzle, options: { rules, turns: random(3) ? undefined : 3 + random(6) } };
}

describe.each([
  ["small", false, 16],
  ["large", true, 64],
])("on the %s board", (_, forceLarge, maxSide) => {
  const small = (random) => smallProblem(random, randomRules(random), maxSide);

  test("each rule, alone or with any others, keeps the reference's worth", () => {
    forPuzzles(400, small, (drawn, random) => {
      const worth = referenceWorth(drawn);
      for (const pruning of [0, ...Object.values(FLAGS), ALL, random(ALL)])
        expect(search(drawn, { pruning, forceLarge })?.worth).toBe(worth);
    });
  });

  test("pruning keeps the worth of larger searches, even against a line that is only just worse", () => {
    forPuzzles(200, middling, (drawn, random) => {
      const best = search(drawn, { pruning: FLAGS.seenPositions, forceLarge });
      if (!best) return;
      for (const pruning of [ALL, random(ALL) | FLAGS.seenPositions]) {
        for (const toBeat of [NO_LINE, { worth: best.worth - 1, cells: [] }])
          expect(search(drawn, { pruning, forceLarge }, toBeat).worth).toBe(best.worth);
      }
    });
  });

  test("a beam with room for every position finds the reference's worth", () => {
    forPuzzles(400, small, (drawn) => expect(beam(drawn, { forceLarge }, 5000)?.worth).toBe(referenceWorth(drawn)));
  });

  test("pausing changes neither search", () => {
    forPuzzles(50, middling, (drawn, random) => {
      const step = () => 1 + random(20);
      expect(search(drawn, { forceLarge }, NO_LINE, step)).toEqual(search(drawn, { forceLarge }));
      expect(beam(drawn, { forceLarge }, 7, step)).toEqual(beam(drawn, { forceLarge }, 7));
    });
  });

  test("greedy play is the reference's first guess, where the goal is a score and no last turn is weighed", () => {
    forPuzzles(100, longCase, ({ puzzle, options: { rules } }) => {
      const { start } = pose(puzzle, { rules });
      const greedy = lineOf({ puzzle, options: { rules } }, { forceLarge }, (session) => session.playGreedily([]));
      if (greedy && start.rules.fields.goal === "score")
        expect(greedy.worth).toBe(new ReferenceSearch(start).best.worth);
    });
  });
});

test("the beam's lines are legal on boards of any size and any number of colours", () => {
  const make = (random) => {
    const [height, width] = [pick(random, [1, 15, 16, 17, 63, 64]), pick(random, [1, 8, 16, 17, 64])];
    const puzzle = randomPuzzle(random, height, width, pick(random, [0, 1, 70]), pick(random, [1, 2, 8, 9, 100]));
    return { puzzle, options: { rules: randomRules(random), turns: 1 + random(12) } };
  };
  forPuzzles(80, make, (drawn) => {
    // A game object knows nothing of the search, and refuses an illegal move.
    const { cells = [], worth } = beam(drawn, {}, 2) ?? {};
    const end = cells.reduce((game, cell) => game.play(cell), createCollapseGame(drawn.puzzle, drawn.options));
    const countsMoves = completeRules(checkRules(drawn.options.rules)).goal !== "score";
    const expected = countsMoves
      ? 0 - cells.length - (end.missing ?? end.tilesLeft) * 2 ** 20
      : end.score + end.endScore;
    expect([end.moves(), worth ?? expected]).toEqual([[], expected]);
  });
});

test("a search that outgrows its plies proves nothing", () => {
  const { start } = pose(["121212"], { rules: "former" });
  const session = new CollapseSession(start, { plyBytes: 2000 });
  session.beginExact();
  for (let slices = 0; slices < 10; slices++) expect(session.runExact(Infinity)).toBe(false);
  expect([session.hasGivenUp, session.best.cells]).toEqual([true, []]);
});

test.each([
  [17, 1, 1400],
  [64, 64, 300],
])("a long game with one line is proven, on %i by %i", (visibleRows, width, moves) => {
  const pairs = Array.from({ length: 2 * moves }, (_, row) => (row >> 1) % 2);
  const floor = Array.from({ length: visibleRows - 2 }, (_, row) => 5 + (row % 2));
  const rows = [...pairs, ...floor].map((tile) => [tile, ...Array(width - 1).fill(null)]);
  const { start } = pose({ visibleRows, rows }, { rules: { points: "n^2" } });
  const session = new CollapseSession(start);
  session.beginExact();
  let isProven = false;
  while (!isProven && session.positions < 2 * moves) isProven = session.runExact(2 * moves);
  expect([isProven, session.best.worth]).toEqual([true, 4 * moves]);
});

test("an instance that has solved other puzzles finds the same line", () => {
  const [first, other] = [1, 2].map((seed) => longCase(createRandom(seed)));
  const before = beam(first, {}, 30);
  beam({ ...other, puzzle: first.puzzle }, {}, 30);
  expect(beam(first, {}, 30)).toEqual(before);
});

test.each([
  ["samegame", [7, 7], 179_894],
  ["former", [5, 5], 705],
  ["clickomania", [7, 7], 351_718],
])("the count of positions for %s changes only when the pruning does", (rules, size, positions) => {
  const puzzle = generateCollapse({ size, colors: 4, seed: 1 });
  expect(search({ puzzle, options: { rules } }).positions).toBe(positions);
});
