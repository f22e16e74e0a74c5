import { describe, expect, test } from "vitest";
import { solveFriends4, solveGarage } from "../../src/index.js";
import { IS_SWEEP, loadCases } from "../support/helpers.js";

describe.each(["wasm", "reference"])("%s", (engine) => {
  // The reference takes seconds on a full-size board.
  const boards = loadCases("garage").filter(({ name }) => engine === "wasm" || IS_SWEEP || !name.startsWith("N=15"));
  test.each(boards)("garage: $name", ({ input, score }) => {
    expect(solveGarage(input, { engine })).toMatchObject({ score, engine, optimal: true, checked: "replayed" });
  });

  test.each(loadCases("friends4"))("friends4: $name", ({ input, score, rounds }) => {
    expect(solveFriends4(input, { engine })).toEqual({ score, rounds, engine, checked: "none" });
  });
});

test.each(loadCases("garage-general"))("wasm: $name", ({ input, options, score }) => {
  expect(solveGarage(input, { ...options, engine: "wasm" })).toMatchObject({ score, optimal: true });
});
