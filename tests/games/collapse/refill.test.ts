import { expect, test } from "vitest";
import { makeGrid, pick } from "../../../src/core/random.js";
import { createCollapseGame, formatCollapse, parseCollapse, rateLevel, solveCollapse } from "../../../src/index.js";
import { errorOf } from "../../support/helpers.js";
import { forSeeds } from "../../support/properties.js";

/** The function as docs/levels.md states it. */
function tileAt({ colors, seed }, col, depth) {
  const mix = (value) => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  return colors[mix(mix(mix(seed) + col) + depth) % colors.length];
}

function randomLevel(random) {
  const [height, width, colors] = [1 + random(4), 1 + random(4), [..."RGBY"].slice(random(3))];
  const goal = pick(random, [{ collect: { B: 1 + random(6), X: random(2) } }, { target: random(30), points: "n^2" }]);
  const rules = { minGroup: 1 + random(2), columns: pick(random, ["stay", "close"]), stone: "X", ...goal };
  const rows = makeGrid(height, width, () => pick(random, [...colors, ...colors, null, "X"]));
  return { rules, turns: random(4), rows, refill: { colors, seed: random(2 ** 32) } };
}

function writtenOut({ refill, rows, ...rest }) {
  const depths = rows.length * (rest.turns + 2);
  const waiting = makeGrid(depths, rows[0].length, (row, col) => tileAt(refill, col, depths - 1 - row));
  return { ...rest, visibleRows: rows.length, rows: [...waiting, ...rows] };
}

test("the first tiles of a supply never change", () => {
  const level = {
    rules: { target: 9 },
    turns: 1,
    rows: Array(6).fill("..."),
    refill: { colors: [..."RGBY"], seed: 7 },
  };
  expect(createCollapseGame(level).puzzle.rows.map((row) => row.join(""))).toEqual([
    "BRY",
    "BRR",
    "RYB",
    "BBG",
    "RGB",
    "BYY",
  ]);
});

test.each(["wasm", "reference"])("on %s, a level plays as its written-out rows do", (engine) => {
  forSeeds(150, (random) => {
    const level = randomLevel(random);
    const [own, written] = [level, writtenOut(level)].map((each) => {
      const { score, won, missing, optimal, tilesLeft } = solveCollapse(each, { engine });
      return { score, won, missing, optimal, tilesLeft, rating: rateLevel(each, { engine, games: 4 }) };
    });
    expect(own).toEqual({ ...written, tilesLeft: level.rows.flat().length });
  });
});

test("a game's level keeps its place in the supply, through JSON and text", () => {
  forSeeds(150, (random) => {
    const level = randomLevel(random);
    let [restored, written] = [level, writtenOut(level)].map((each) => createCollapseGame(each));
    for (let moves = written.moves(); moves.length > 0; moves = written.moves()) {
      const move = pick(random, moves);
      expect(restored.groupAt(move.cells.at(-1))).toEqual(move);
      written = written.play(move);
      restored = createCollapseGame(parseCollapse(formatCollapse(JSON.stringify(restored.play(move).level))));
      expect(restored.puzzle.rows).toEqual(written.puzzle.rows.slice(-level.rows.length));
    }
  });
});

test("a shuffle draws every tile anew, alike on both engines", () => {
  const level = { rules: { collect: { B: 2 } }, turns: 2, rows: ["AA"], refill: { colors: ["A", "B"], seed: 1 } };
  expect(rateLevel(level, { shuffle: true }).winRate).toBeCloseTo(1 / 4, 1.6);
  forSeeds(100, (random) => {
    const each = randomLevel(random);
    const on = (engine) => rateLevel(each, { engine, shuffle: true, games: 5 });
    expect(on("wasm")).toEqual({ ...on("reference"), engine: "wasm" });
  });
});

test.each([
  [{ turns: undefined }, ["refill"]],
  [{ rules: "former" }, ["refill"]],
  [{ rules: { target: 5, clearBonus: 1 } }, ["rules", "clearBonus"]],
  [{ rules: { target: 5, leftPenalty: "n" } }, ["rules", "leftPenalty"]],
  [{ visibleRows: 1 }, ["refill"]],
  [{ turns: 3200 }, ["turns"]],
  [{ refill: true }, ["refill"]],
  [{ refill: { colors: ["A"] } }, ["refill", "seed"]],
  [{ refill: { colors: ["A", "A"], seed: 1 } }, ["refill", "colors", 1]],
  [{ refill: { colors: ["A"], seed: 1, drawn: [1] } }, ["refill", "drawn"]],
])("%j is refused, with its path", (change, path) => {
  const level = {
    rules: { target: 5 },
    turns: 2,
    rows: ["AB", "AB"],
    refill: { colors: ["A", "B"], seed: 1 },
    ...change,
  };
  expect(errorOf(() => solveCollapse(level)).path).toEqual(path);
});

test("groupAt never throws", () => {
  const game = createCollapseGame(["AAB"]);
  const cells = [{ row: 0, col: 2 }, { row: 9, col: 0 }, { row: 0, col: 0.5 }, {}, undefined];
  expect(cells.map((cell) => game.groupAt(cell))).toEqual(cells.map(() => undefined));
});
