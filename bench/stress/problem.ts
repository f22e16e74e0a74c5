import type { GameName } from "../../apps/games/index.js";

/** What the count of mutants needs to know of a judge's problem. */
export interface JudgedProblem {
  name: GameName;
  /** Those in its statement. */
  samples: string[];
  /** Whether the plainest right solutions may time out on an input too. */
  isSlowForAll(input: string): boolean;
}
