// A wrong engine must never get an answer past the reference.

import { afterEach, expect, test, vi } from "vitest";
import * as friends4Kernel from "../../src/cascade/friends4/wasm.js";
import { GarageSession } from "../../src/garage/wasm.js";
import { solveFriends4, solveGarage } from "../../src/index.js";
import { errorOf, SAMPLE } from "../support/helpers.js";

vi.mock("../../src/cascade/friends4/wasm.js", { spy: true });
afterEach(() => vi.restoreAllMocks());

function claim(score, moves) {
  const cells = moves.split(" ").map((move) => ({ row: Number(move[0]), col: Number(move[2]) }));
  vi.spyOn(GarageSession.prototype, "best", "get").mockReturnValue({ worth: score, cells });
}

test.each([
  ["a wrong score", 99, "0,0 0,0 0,0", /99 scores 15/],
  ["a move off the board", 15, "0,0 5,0 0,0", /move 2/],
  ["too few moves", 8, "0,0 0,0", /stops after 2 moves/],
  ["too many moves", 17, "0,0 0,0 0,0 1,0", /move 4.*no turn/],
])("the replay catches %s", (_, score, moves, message) => {
  claim(score, moves);
  const error = errorOf(() => solveGarage(SAMPLE));
  expect([error.code, error.message]).toEqual(["disagreement", expect.stringMatching(message)]);
});

test("verify catches a legal line that is not the best", () => {
  claim(10, "0,0 0,0 1,1");
  expect(solveGarage(SAMPLE)).toMatchObject({ score: 10, checked: "replayed" });
  expect(() => solveGarage(SAMPLE, { verify: true })).toThrow(/10 against the reference's 15/);
});

test("verify catches a wrong cascade", () => {
  vi.mocked(friends4Kernel.textInWasm).mockReturnValueOnce({ score: 3, rounds: 1 });
  expect(errorOf(() => solveFriends4(["AA", "AA"], { verify: true })).code).toBe("disagreement");
  expect(solveFriends4(["AA", "AA"], { verify: true })).toMatchObject({ score: 4, checked: "solved" });
});

test("a trap is a TilefallError, and the next call works", () => {
  vi.spyOn(GarageSession.prototype, "best", "get").mockImplementationOnce(() => {
    throw new WebAssembly.RuntimeError("unreachable");
  });
  expect(errorOf(() => solveGarage(SAMPLE))).toMatchObject({ name: "TilefallError", code: "engine-failure" });
  expect(solveGarage(SAMPLE).score).toBe(15);
});
