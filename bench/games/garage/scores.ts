import type { Pool } from "../../../apps/pool/index.js";
import { solveGarage } from "../../../src/garage/solve.js";
import type { ScoreRow, ScoreSuite } from "../../anytime.js";
import { uniform } from "../../families.js";
import type { Settings } from "../../suite.js";
import { garages } from "./boards.js";

type Row = readonly [size: number, turns: number, limitMs: number];

const ROWS: readonly Row[] = [
  [15, 4, 100],
  [15, 20, 100],
  [64, 100, 100],
  [15, 20, 1000],
];
const POOL_ROWS: readonly Row[] = [
  [15, 20, 100],
  [15, 20, 1000],
];

export function garageScores(pools: ReadonlyMap<string, Pool>, { seed, isQuick }: Settings): ScoreSuite {
  const rowOf = ([size, turns, timeLimitMs]: Row, label?: string, pool?: Pool): ScoreRow => ({
    name: `${size}×${size}, ${turns} turns, ${timeLimitMs / 1000} s${label ? `, a pool of ${label}` : ""}`,
    timeLimitMs,
    boards: () =>
      garages(uniform(4), size, turns, isQuick ? 3 : 5, seed).map(
        (puzzle) => (limits) =>
          pool ? pool.solve("garage", puzzle, { turns, ...limits }) : solveGarage(puzzle, { turns, ...limits }),
      ),
  });
  return {
    name: "anytime",
    title: "Garage: score against time limit, 4 colours",
    rows: [
      ...ROWS.slice(0, isQuick ? 2 : undefined).map((row) => rowOf(row)),
      ...POOL_ROWS.slice(0, isQuick ? 1 : undefined).flatMap((row) => [...pools].map((named) => rowOf(row, ...named))),
    ],
  };
}
