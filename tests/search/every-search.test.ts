// What every game with a search must do. Its puzzles come from tests/games/NAME/samples.ts.

import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../apps/games/index.js";
import { solveWithReview } from "../../apps/games/review.js";
import { createPool } from "../../dist/worker.js";
import { now } from "../../src/core/clock.js";
import { toPuzzle } from "../../src/core/columns.js";
import { createRandom, pick } from "../../src/core/random.js";
import { nameOf, playCells, summaryOf } from "../../src/search/game.js";
import { ReferenceSearch } from "../../src/search/reference-search.js";
import { SwapPosition } from "../../src/swap/reference.js";
import { SwapSearch } from "../../src/swap/reference-search.js";
import { errorOf } from "../support/helpers.js";
import { forPuzzles } from "../support/properties.js";
import { FOLDERS, samplesOf } from "../support/samples.js";

const plainSearch = (position) =>
  position instanceof SwapPosition ? new SwapSearch(position) : new ReferenceSearch(position);

/** The worth of the best line from a position. */
function bestWorth(position) {
  const search = plainSearch(position);
  while (!search.isDone) search.step();
  return search.best.worth;
}

function randomLine(start, random, length = Infinity) {
  const cells = [];
  for (let position = start; cells.length < length && position.moves().length > 0; ) {
    const move = pick(random, position.moves());
    cells.push(move.cells ? pick(random, move.cells) : move);
    position = position.play(move);
  }
  return cells;
}

describe.each(FOLDERS.filter((name) => GAMES[name].kind === "search"))("%s", (name) => {
  const game = GAMES[name];
  const { smallCase, longCase } = samplesOf(name);
  const startOf = ({ puzzle, options }) => game.pose(puzzle, game.checkOptions({ ...options, maxPositions: 0 })).start;
  const solve = ({ puzzle, options }, more) => game.solve(puzzle, game.checkOptions({ ...options, ...more }), now());
  // Lines of one score may leave different numbers of tiles, where that is not the goal.
  const expectTie = (drawn, first, second) => {
    const { worthOf } = startOf(drawn).rules.goal;
    expect([first.score, worthOf(first)]).toEqual([second.score, worthOf(second)]);
  };
  const worthOf = (drawn, { moves }) => playCells(startOf(drawn), moves).end.worth;

  describe.each(["wasm", "reference"])("on %s", (engine) => {
    const [runs, most] = engine === "wasm" ? [40, 200_000] : [10, 1000];

    test.each([false, true])("a larger budget never gives a worse result (rankMoves: %s)", (rankMoves) => {
      forPuzzles(
        rankMoves ? runs / 5 : runs,
        engine === "wasm" || !rankMoves ? longCase : smallCase,
        (drawn, random) => {
          const startFrom = randomLine(startOf(drawn), random, random(3));
          const budgets = [0, ...Array.from({ length: 4 }, () => random(most) >> random(8))].sort((a, b) => a - b);
          const worths = budgets.map((maxPositions) =>
            worthOf(drawn, solve(drawn, { engine, maxPositions, rankMoves, startFrom })),
          );
          expect(worths).toEqual(worths.toSorted((a, b) => a - b));
        },
      );
    });

    test("nor a worse entry in a ranking", () => {
      forPuzzles(runs / 5, engine === "wasm" ? longCase : smallCase, (drawn, random) => {
        const { worthOf } = startOf(drawn).rules.goal;
        const budgets = Array.from({ length: 8 }, () => random(most / 2) >> random(8)).sort((a, b) => a - b);
        const rankings = budgets.map((maxPositions) => solve(drawn, { engine, maxPositions, rankMoves: true }).ranking);
        for (const entry of rankings[0]) {
          const worths = rankings.map((ranking) => worthOf(ranking.find((each) => nameOf(each) === nameOf(entry))));
          expect(worths).toEqual(worths.toSorted((a, b) => a - b));
        }
      });
    });

    test("a result is never worse than startFrom", () => {
      forPuzzles(runs, longCase, (drawn, random) => {
        const known = solve(drawn, { maxPositions: 100_000 });
        const result = solve(drawn, { engine, maxPositions: random(300), startFrom: known.moves });
        expect(worthOf(drawn, result)).toBeGreaterThanOrEqual(worthOf(drawn, known));
      });
    });

    test("startFrom changes no proven answer", () => {
      forPuzzles(100, smallCase, (drawn, random) => {
        const startFrom = randomLine(startOf(drawn), random, random(6));
        const result = solve(drawn, { engine, startFrom });
        expect([result.optimal, worthOf(drawn, result)]).toEqual([true, bestWorth(startOf(drawn))]);
      });
    });

    test("following the hints reaches what each of them promised", () => {
      forPuzzles(runs / 5, longCase, ({ puzzle, options }) => {
        const start = startOf({ puzzle, options });
        const [played, promises] = [[], []];
        for (let line = [], at = start; !at.isOver; at = at.play(played.at(-1))) {
          const rest = {
            puzzle: toPuzzle(at.board),
            options: { ...(game.optionsAt?.(at, puzzle, options) ?? options), turns: at.turnsLeft },
          };
          const { moves } = solve(rest, { engine, maxPositions: most / 20, startFrom: line });
          promises.push(playCells(start, [...played, ...moves]).end.worth);
          if (moves.length === 0) break;
          played.push(moves[0]);
          line = moves.slice(1);
        }
        expect(playCells(start, played).end.worth).toBeGreaterThanOrEqual(Math.max(...promises));
      });
    });

    test("a ranking has every first move, best first, and each proven entry is the reference's value", () => {
      forPuzzles(100, smallCase, (drawn, random) => {
        const maxPositions = pick(random, [Infinity, 0, random(3000)]);
        const { ranking, ...result } = solve(drawn, { engine, rankMoves: true, maxPositions });
        const start = startOf(drawn);
        const key = nameOf;
        expect(ranking.map(key).sort()).toEqual(start.moves().map(key).sort());
        if (result.moves.length === 0) return;
        expect([key(ranking[0]), ranking[0].score]).toEqual([key(result.moves[0]), result.score]);
        if (result.optimal) expect(worthOf(drawn, result)).toBe(bestWorth(start));
        if (maxPositions === Infinity) expect(ranking.every(({ optimal }) => optimal)).toBe(true);

        const worths = ranking
          .filter(({ optimal }) => optimal)
          .map(({ row, col, to, optimal, ...rating }) => {
            const search = plainSearch(start.play(start.moveAt({ row, col, to })));
            while (!search.isDone) search.step();
            expectTie(drawn, summaryOf(playCells(start, [{ row, col, to }, ...search.best.cells])), rating);
            return search.best.worth;
          });
        expect(worths).toEqual(worths.toSorted((a, b) => b - a));
      });
    });

    test("a review has the reference's value after each of the player's moves", () => {
      forPuzzles(50, smallCase, (drawn, random) => {
        const problem = game.pose(drawn.puzzle, game.checkOptions({ ...drawn.options, engine }));
        const line = randomLine(problem.start, random, 1 + random(6));
        const { review, ...best } = solveWithReview(problem, 0, { cells: line });
        const { isProven } = review;
        const ratings = [best, ...review.moves.map(({ after }) => after)];
        for (const [turn, { before }] of review.moves.entries()) expectTie(drawn, before, ratings[turn]);
        expect([isProven, ratings.length]).toEqual([true, line.length + 1]);
        for (const [turn, rating] of ratings.entries()) {
          const search = plainSearch(playCells(problem.start, line.slice(0, turn)).end);
          while (!search.isDone) search.step();
          expectTie(drawn, summaryOf(playCells(problem.start, [...line.slice(0, turn), ...search.best.cells])), rating);
        }
      });
    });

    test.each([
      [[{ row: 99, col: 0 }], "illegal-move", /startFrom: move 1/],
      [[{ row: 0 }], "bad-argument", /startFrom\[0\]/],
      ["0,0", "bad-argument", /startFrom/],
    ])("startFrom %j is refused", (startFrom, code, message) => {
      const error = errorOf(() => solve(smallCase(createRandom(1)), { engine, startFrom }));
      expect([error.code, error.message]).toEqual([code, expect.stringMatching(message)]);
    });
  });

  test("a timed search runs on every thread of a pool, and keeps to startFrom and rankMoves", async () => {
    const workers = [];
    process.on("worker", (worker) => workers.push(worker));
    const pool = createPool({ threads: 2 });
    onTestFinished(() => pool.close());
    onTestFinished(() => void process.removeAllListeners("worker"));
    const drawn = { puzzle: game.generate({ seed: 1 }), options: { turns: 12 } };
    const known = solve(drawn, { maxPositions: 2_000_000 });
    for (const more of [{ timeLimitMs: 1 }, { timeLimitMs: 300 }, { timeLimitMs: 300, rankMoves: true }]) {
      const result = await pool.solve(name, drawn.puzzle, { ...drawn.options, ...more, startFrom: known.moves });
      expect(worthOf(drawn, result)).toBeGreaterThanOrEqual(worthOf(drawn, known));
      expect(result.ranking?.length).toBe(more.rankMoves && startOf(drawn).moves().length);
      expect(workers).toHaveLength(2);
    }
  });
});
