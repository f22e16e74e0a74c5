import { createRandom, makeGrid } from "../../../src/core/random.js";
import { generateSwap } from "../../../src/swap/game.js";
import { solveSwap } from "../../../src/swap/solve.js";
import type { Race } from "../../measure.js";
import { type Entrant, RIVAL, race, type Settings, type Suite } from "../../suite.js";
import { solveSwapRival } from "./rival.js";

const BOARDS = 8;
const WAITING_ROWS = 32;

export function swapSuites({ seed, isQuick }: Settings): Suite[] {
  const row = (size: number, colors: number, turns: number): Race => {
    const entrants: Entrant<number[][]>[] = [
      {
        name: "wasm",
        prepare: (rows) => () => ({
          score: solveSwap(
            { visibleRows: size, rows },
            { turns, timeLimitMs: Number.POSITIVE_INFINITY, engine: "wasm" },
          ).score,
        }),
      },
      { name: RIVAL, prepare: (rows) => () => solveSwapRival(rows, size, turns) },
    ];
    const boards = (random = createRandom(seed)): number[][][] =>
      Array.from({ length: isQuick ? 2 : BOARDS }, () => [
        ...makeGrid(WAITING_ROWS, size, () => 1 + random(colors)),
        ...(generateSwap({ size, colors, seed: random(1e9) }).rows as number[][]),
      ]);
    return race(`${size}×${size}, ${colors} colours, ${turns} turns`, boards, entrants);
  };
  const title = "Match three with waiting rows: the proven best score";
  return [{ name: "swap", hasRival: true, title, rows: [row(8, 7, 5), row(9, 5, 3), row(16, 6, 3)] }];
}
