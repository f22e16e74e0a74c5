// What annealing adds to the beams that it starts from, under rules that it was not tuned on.

import { startOf } from "../../../src/collapse/game.js";
import type { CollapseRules } from "../../../src/collapse/rules.js";
import { CollapseProblem, solveCollapse } from "../../../src/collapse/solve.js";
import { CollapseSession } from "../../../src/collapse/wasm.js";
import { now } from "../../../src/core/clock.js";
import { createRandom } from "../../../src/core/random.js";
import { solveProblem } from "../../../src/search/solve.js";
import type { ScoreRow, ScoreSuite } from "../../anytime.js";
import { uniform } from "../../families.js";
import type { Settings } from "../../suite.js";

const TIME_LIMIT_MS = 1000;
const SIDE = 15;

const KINDS: readonly (readonly [name: string, rules: CollapseRules, colors: number])[] = [
  ["three or more, n(n-1), 4 colours", { minGroup: 3, points: "n(n-1)" }, 4],
  ["n^2, closing columns, 6 colours", { points: "n^2", columns: "close" }, 6],
  ["a list of points, 5 colours", { points: [0, 1, 4, 12, 30, 20] }, 5],
];

/** A session's usual plan is ever wider beams. */
class BeamsAlone extends CollapseProblem {
  override openSession(): CollapseSession {
    return new CollapseSession(this.start);
  }
}

export function annealingScores({ seed, isQuick }: Settings): ScoreSuite {
  const timeLimitMs = isQuick ? TIME_LIMIT_MS / 10 : TIME_LIMIT_MS;
  const rows = KINDS.map(([name, rules, colors]): ScoreRow => {
    const random = createRandom(seed);
    const puzzles = Array.from({ length: isQuick ? 3 : 8 }, () => ({
      visibleRows: SIDE,
      rows: uniform(colors)(SIDE, SIDE, random),
    }));
    return {
      name,
      timeLimitMs,
      boards: () => puzzles.map((puzzle) => (limits) => solveCollapse(puzzle, { rules, ...limits })),
      rival: {
        name: "beams alone",
        play: () =>
          puzzles.map((puzzle) =>
            solveProblem(new BeamsAlone(startOf(puzzle, { rules }), { timeLimitMs }, "wasm"), now()),
          ),
      },
    };
  });
  const title = `Annealing under other rules than SameGame's: ${SIDE}×${SIDE}, ${timeLimitMs / 1000} s on one thread`;
  return { name: "collapse-annealing", title, rows };
}
