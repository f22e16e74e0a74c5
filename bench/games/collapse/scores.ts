import type { CollapseGameOptions } from "../../../src/collapse/options.js";
import { solveCollapse } from "../../../src/collapse/solve.js";
import { createRandom } from "../../../src/core/random.js";
import type { ScoreRow, ScoreSuite } from "../../anytime.js";
import { uniform } from "../../families.js";
import type { Settings } from "../../suite.js";

type Kind = readonly [
  name: string,
  options: CollapseGameOptions,
  size: [number, number],
  colors: number,
  waitingRows: number,
];

const KINDS: readonly Kind[] = [
  ["samegame, 15×15", { rules: "samegame" }, [15, 15], 5, 0],
  ["former, 9×7", { rules: "former" }, [9, 7], 4, 0],
  ["clickomania, 20×10", { rules: "clickomania" }, [20, 10], 5, 0],
  ["own rules, 9×9", { rules: { minGroup: 3, points: "n(n-1)" }, turns: 20 }, [9, 9], 4, 54],
];
const LIMITS_MS: readonly number[] = [100, 1000];
const LONG_LIMIT_MS = 3000;

export function collapseScores({ seed, isQuick }: Settings): ScoreSuite[] {
  const rowOf = ([name, options, [visibleRows, width], colors, waitingRows]: Kind, timeLimitMs: number): ScoreRow => ({
    name: `${name}, ${timeLimitMs / 1000} s`,
    timeLimitMs,
    boards() {
      const random = createRandom(seed);
      return Array.from({ length: isQuick ? 3 : 5 }, () => {
        const rows = uniform(colors)(visibleRows + waitingRows, width, random);
        return (limits) => solveCollapse({ visibleRows, rows }, { ...options, ...limits });
      });
    },
  });
  const title = "Collapse: score against time limit, one thread";
  const limits = LIMITS_MS.slice(0, isQuick ? 1 : undefined);
  return [
    { name: "collapse", title, rows: KINDS.flatMap((kind) => limits.map((limit) => rowOf(kind, limit))) },
    { name: "collapse-long", title, rows: KINDS.map((kind) => rowOf(kind, LONG_LIMIT_MS)), isOnRequest: true },
  ];
}
