import { expect, test } from "vitest";
import { makeGrid, pick } from "../../../src/core/random.js";
import { GarageProblem } from "../../../src/garage/solve.js";
import { playCells } from "../../../src/search/game.js";
import { forSeeds } from "../../support/properties.js";

test("a tall puzzle is replayed as on all its rows, however deep the line goes and wherever the gaps are", () => {
  forSeeds(60, (random) => {
    const [colors, gaps] = [pick(random, [1, 2, 5]), pick(random, [0, 9])];
    const rows = makeGrid(900, 2, () => (random(10) < gaps ? null : random(colors)));
    const problem = new GarageProblem({ visibleRows: 8, rows }, { turns: 100 }, "wasm");
    const cells = [];
    for (let position = problem.start; position.moves().length > 0; position = position.play(cells.at(-1)))
      cells.push(pick(random, position.moves()));
    const [quick, full] = [problem.replay(cells), playCells(problem.start, cells)];
    expect([quick.moves, quick.end.worth]).toEqual([full.moves, full.end.worth]);
  });
});
