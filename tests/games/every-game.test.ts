// What every game in the table must do. Its puzzles come from `smallCase`, in tests/games/NAME/samples.ts.

import { describe, expect, onTestFinished, test, vi } from "vitest";
import { helpFor } from "../../apps/cli/help.js";
import { answerOf } from "../../apps/games/game.js";
import { GAMES } from "../../apps/games/index.js";
import { isOpen, ratingAt, stepsOf } from "../../apps/games/steps.js";
import { EXAMPLES } from "../../apps/playground/examples/index.js";
import { createPool } from "../../dist/worker.js";
import { now } from "../../src/core/clock.js";
import { TilefallError } from "../../src/core/errors.js";
import { createRandom } from "../../src/core/random.js";
import { shiftsOf } from "../../src/search/game-object.js";
import { errorOf, runCli } from "../support/helpers.js";
import { forPuzzles } from "../support/properties.js";
import { samplesOf } from "../support/samples.js";

describe.each(Object.entries(GAMES))("%s", (name, game) => {
  const { smallCase } = samplesOf(name);
  const solve = (puzzle, options) => game.solve(puzzle, game.checkOptions(options), now());

  test("formatting and parsing back is the identity", () => {
    forPuzzles(300, smallCase, ({ puzzle }) => expect(game.parse(game.format(puzzle))).toEqual(game.copy(puzzle)));
    const generated = game.generate({ seed: 1 });
    expect(game.parse(game.format(generated))).toEqual(generated);
  });

  test("the engines agree", () => {
    forPuzzles(200, smallCase, ({ puzzle, options }) => {
      const checked = solve(puzzle, { ...options, engine: "wasm", verify: true });
      expect(checked).toMatchObject({ engine: "wasm", checked: "solved" });
      expect(solve(puzzle, { ...options, engine: "reference" })).toMatchObject({
        engine: "reference",
        score: checked.score,
      });
    });
  });

  test("the pool agrees", async () => {
    const pool = createPool({ threads: 2 });
    onTestFinished(() => pool.close());
    const cases = Array.from({ length: 60 }, (_, seed) => smallCase(createRandom(seed)));
    const results = await Promise.all(cases.map(({ puzzle, options }) => pool.solve(name, puzzle, options)));
    expect(results.map(({ score }) => score)).toEqual(cases.map(({ puzzle, options }) => solve(puzzle, options).score));
  });

  test("the steps come to the result's score, and its shifts say where every tile goes", () => {
    forPuzzles(200, smallCase, ({ puzzle, options }) => {
      const result = solve(puzzle, options);
      let scene = game.startOf(game.copy(puzzle), game.checkOptions(options));
      let total = 0;
      for (const step of stepsOf(game, scene, result)) {
        const next = step.after;
        const tileAt = ({ board }, { row, col }) => board.columns[col]?.[board.visibleRows - 1 - row];
        const origins = new Map(shiftsOf(step, 0).map(({ from, to }) => [`${to.row},${to.col}`, from]));
        // A swap has shifts for each of its rounds, which its own tests check.
        for (let row = 0; row < next.board.visibleRows && !step.swap; row++) {
          for (let col = 0; col < next.board.columns.length; col++) {
            const tile = tileAt(next, { row, col });
            if (tile !== undefined) expect(tile).toBe(tileAt(scene, origins.get(`${row},${col}`) ?? { row, col }));
          }
        }
        total += step.move.score;
        scene = next;
      }
      expect([scene.score, isOpen(scene) && !scene.rules.mayStop, ratingAt(scene).score]).toEqual([
        total,
        false,
        result.score,
      ]);
    });
  });

  test.each([
    ["no puzzle", () => solve(undefined, {}), "bad-argument"],
    ["empty text", () => solve(" \n", {}), "empty-input"],
    ["text that holds no puzzle", () => solve("?!", {}), "syntax"],
    ["an unknown option", () => solve(game.generate({ size: 4 }), { speed: 1 }), "bad-argument"],
    ["an unknown engine", () => game.checkOptions({ engine: "gpu" }), "bad-argument"],
    ["a size past the limit", () => game.generate({ size: 1e6 }), "limit"],
  ])("%s is an error with a code", (_, call, code) => {
    expect(errorOf(call)).toBeInstanceOf(TilefallError);
    expect(errorOf(call).code).toBe(code);
  });

  test.runIf(game.kind === "search")("a time limit ends a search", () => {
    let elapsed = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => elapsed++);
    onTestFinished(() => clock.mockRestore());
    expect(solve(game.generate({ size: 12, seed: 1 }), { turns: 30, timeLimitMs: 100 }).optimal).toBe(false);
    expect(elapsed).toBeLessThan(120);
  });

  test("each of its examples can be read", () => {
    for (const { text } of EXAMPLES[name].puzzles) expect(game.format(game.parse(text()))).not.toBe("");
  });

  test("the command generates and solves it, and its help lists it", () => {
    const { stdout } = runCli(["generate", name, "--size", "4", "--seed", "1"]);
    expect(runCli(["solve", name], stdout).stdout).toBe(`${answerOf(game, solve(stdout, {}), {})}\n`);
    expect(runCli(["--help"]).stdout).toContain(game.title);
  });

  test("its own help starts with an example that works", () => {
    const [, input, rules] = /^printf '(.*?)' \| tilefall solve \w+(?: --rules '(.*)')?\n/.exec(helpFor([name]));
    const run = runCli(["solve", name, ...(rules ? ["--rules", rules] : [])], input.replaceAll("\\n", "\n"));
    expect([run.status, run.stderr]).toEqual([0, ""]);
  });
});
