// Seeded random rules, beside the beam that anyone would write first. It finds kinds of rules that the tuned ranking misjudges.

import { startPosition } from "../../../src/collapse/game.js";
import { type CollapsePosition, countMissing } from "../../../src/collapse/reference.js";
import { completeRules } from "../../../src/collapse/rules.js";
import { solveCollapse } from "../../../src/collapse/solve.js";
import { countTiles, groupsOf } from "../../../src/core/columns.js";
import { createRandom } from "../../../src/core/random.js";
import type { ScoreRow, ScoreSuite } from "../../anytime.js";
import type { Settings } from "../../suite.js";
import { describeKind, drawKind, drawPuzzle, type Kind } from "./kinds.js";

const WIDTH = 50;
const TIME_LIMIT_MS = 200;

/** To clear, fewer tiles and groups are better, and to collect, fewer missing and fewer groups. To score, the points so far and those of the groups in sight count. */
function rankOf(position: CollapsePosition): number {
  const { rules, board, score } = position;
  if (rules.fields.goal === "clear") return -countTiles(board) - groupsOf(board).length;
  if (rules.fields.collect) return -4 * countMissing(rules.fields) - groupsOf(board).length;
  return position.moves().reduce((sum, move) => sum + move.score / 2, score);
}

/** The end of the best line that it finds. */
export function plainBeam(start: CollapsePosition, width: number): CollapsePosition {
  let best: CollapsePosition | undefined;
  for (let beam = [start]; beam.length > 0; ) {
    const children = new Map<string, CollapsePosition>();
    for (const position of beam) {
      const moves = position.moves();
      if (moves.length === 0 && (!best || position.worth > best.worth)) best = position;
      for (const child of moves.map((move) => position.play(move)))
        children.set(`${child.score} ${child.board.columns.join(" ")}`, child);
    }
    const ranked = [...children.values()].map((child) => ({ child, rank: rankOf(child) }));
    beam = ranked
      .sort((a, b) => b.rank - a.rank)
      .slice(0, width)
      .map(({ child }) => child);
  }
  return best as CollapsePosition;
}

export function plainBeamScores({ seed, isQuick }: Settings): ScoreSuite {
  const random = createRandom(seed);
  const rowOf = (kind: Kind): ScoreRow => {
    const { rules, turns } = kind;
    const puzzles = [0, 1].map(() => drawPuzzle(kind, random));
    return {
      name: describeKind(kind),
      timeLimitMs: TIME_LIMIT_MS,
      boards: () => puzzles.map((puzzle) => (limits) => solveCollapse(puzzle, { rules, turns, ...limits })),
      rival: {
        name: "plain beam",
        play: () =>
          puzzles.map((puzzle) => plainBeam(startPosition(puzzle, completeRules(rules), turns), WIDTH).rating),
      },
    };
  };
  return {
    name: "collapse-rules",
    title: `Collapse under random rules: ${TIME_LIMIT_MS / 1000} s on one thread, beside a plain beam of width ${WIDTH}`,
    rows: Array.from({ length: isQuick ? 4 : 40 }, () => rowOf(drawKind(random))),
    isOnRequest: true,
  };
}
