import { createRandom, makeGrid } from "../../../src/core/random.js";
import { generateSwap } from "../../../src/swap/game.js";
import { solveSwap } from "../../../src/swap/solve.js";
import type { Race } from "../../measure.js";
import { type Entrant, REFERENCE, RIVAL, race, type Settings, type Suite, without } from "../../suite.js";
import { solveSwapRival } from "./rival.js";

const BOARDS = 8;
const WAITING_ROWS = 32;

export function swapRow({ seed, isQuick }: Settings, size: number, colors: number, turns: number): Race {
  const onEngine = (engine: "wasm" | "reference"): Entrant<number[][]> => ({
    name: engine,
    prepare: (rows) => () => ({
      score: solveSwap({ visibleRows: size, rows }, { turns, timeLimitMs: Number.POSITIVE_INFINITY, engine }).score,
    }),
  });
  const rival: Entrant<number[][]> = { name: RIVAL, prepare: (rows) => () => solveSwapRival(rows, size, turns) };
  const boards = (random = createRandom(seed)): number[][][] =>
    Array.from({ length: isQuick ? 2 : BOARDS }, () => [
      ...makeGrid(WAITING_ROWS, size, () => 1 + random(colors)),
      ...(generateSwap({ size, colors, seed: random(1e9) }).rows as number[][]),
    ]);
  return race(`${size}×${size}, ${colors} colours, ${turns} turns`, boards, [
    onEngine("wasm"),
    rival,
    onEngine(REFERENCE),
  ]);
}

export function swapSuites(settings: Settings): Suite[] {
  const rows = [swapRow(settings, 8, 7, 5), swapRow(settings, 9, 5, 3), swapRow(settings, 16, 6, 3)];
  const title = "Match three with waiting rows: the proven best score";
  return [{ name: "swap", hasRival: true, title, rows: rows.map((row) => without(REFERENCE, row)) }];
}
