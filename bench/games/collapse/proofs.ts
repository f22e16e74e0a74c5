import { solveCollapse } from "../../../src/collapse/solve.js";
import { createRandom } from "../../../src/core/random.js";
import { uniform } from "../../families.js";
import type { Race } from "../../measure.js";
import { race, type Settings, type Suite } from "../../suite.js";

const SIZES: readonly [height: number, width: number][] = [
  [9, 7],
  [7, 7],
  [6, 12],
];

export function proofSuite({ seed, isQuick }: Settings): Suite {
  const rowOf = ([height, width]: [number, number]): Race => {
    const boards = (): number[][][] => {
      const random = createRandom(seed);
      return Array.from({ length: isQuick ? 2 : 12 }, () => uniform(4)(height, width, random));
    };
    return race(`${height}×${width}, 4 colours`, boards, [
      { name: "wasm", prepare: (rows) => () => solveCollapse(rows, { rules: "former", timeLimitMs: Infinity }) },
    ]);
  };
  return {
    name: "former-proof",
    title: "Former: time to the shortest line and its proof, one thread",
    rows: SIZES.slice(0, isQuick ? 1 : undefined).map(rowOf),
    verdict: "Time to prove a Former board",
  };
}
