import type { JudgedProblem } from "../../stress/problem.js";

const LARGEST_QUICK_SIZE = 5;

export const garageProblem: JudgedProblem = {
  name: "garage",
  samples: ["2  1 1  2 2  1 1  3 3  4 4  1 2", "3  8 5 1  9 6 1  10 7 1  11 1 3  12 1 3  13 1 3  1 2 2  1 2 2  1 2 2"],
  isSlowForAll: (input) => Number.parseInt(input, 10) > LARGEST_QUICK_SIZE,
};
