import type { JudgedProblem } from "../../stress/problem.js";

export const friends4Problem: JudgedProblem = {
  name: "friends4",
  samples: ["CCBDE\nAAADE\nAAABF\nCCBBF", "TTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ"],
  isSlowForAll: () => false,
};
