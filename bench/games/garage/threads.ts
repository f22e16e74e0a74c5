import type { Pool } from "../../../apps/pool/index.js";
import { formatGarage } from "../../../src/garage/text.js";
import { uniform } from "../../families.js";
import type { Race } from "../../measure.js";
import { race, type Settings, type Suite } from "../../suite.js";
import { garages } from "./boards.js";

/** The first pool is the baseline. */
export function threadSuite(pools: ReadonlyMap<string, Pool>, { seed, isQuick }: Settings): Suite {
  const onPools = (name: string, turns: number, boards: number, size: number): Race =>
    race(
      name,
      () => garages(uniform(4), size, turns, boards, seed).map(formatGarage),
      [...pools].map(([label, pool]) => ({
        name: label,
        prepare: (text) => () => pool.solve("garage", text, { turns }),
      })),
    );
  const [size, boards] = isQuick ? [11, 300] : [15, 1000];
  return {
    name: "threads",
    title: "Threads: a warm pool, 4 colours",
    rows: [
      { ...onPools(`five turns on ${size}×${size}`, 5, 1, size), mostLaps: 5 },
      onPools(`a batch of ${boards} 15×15 boards`, 3, boards, 15),
    ],
  };
}
