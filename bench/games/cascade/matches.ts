import type { CascadeRules } from "../../../src/cascade/rules.js";
import { solveCascade } from "../../../src/cascade/solve.js";
import { createRandom } from "../../../src/core/random.js";
import { type Family, mirrored, uniform } from "../../families.js";
import type { Race } from "../../measure.js";
import { type Entrant, REFERENCE, RIVAL, race, type Settings, type Suite, without } from "../../suite.js";
import { longCascade } from "./boards.js";
import { solveMatchRival } from "./match-rival.js";

type Rules = CascadeRules & { size: number };

type MatchRow = (name: string, family: Family, shape: number[], match: Rules["match"], size: number) => Race;

export function matchRow(seed: number): MatchRow {
  return (name, family, [height, width], match, size) => {
    const rules = { match, size } as Rules;
    const entrants: Entrant<number[][]>[] = [
      { name: "wasm", prepare: (rows) => () => solveCascade(rows, { rules, engine: "wasm" }) },
      { name: RIVAL, prepare: (rows) => () => solveMatchRival(rows, rules) },
      { name: REFERENCE, prepare: (rows) => () => solveCascade(rows, { rules, engine: "reference" }) },
    ];
    const boards = (random = createRandom(seed)): number[][][] =>
      Array.from({ length: height * width > 2500 ? 1 : 64 }, () => family(height, width, random));
    return race(`${height}×${width}, ${match}s of ${size}, ${name}`, boards, entrants);
  };
}

export function matchSuites({ seed }: Settings): Suite[] {
  const row: MatchRow = (...args) => without(REFERENCE, matchRow(seed)(...args));
  return [
    {
      name: "cascade-matches",
      hasRival: true,
      title: "Cascades of groups and lines: from lists of tiles to the last board",
      rows: [
        row("4 colours", uniform(4), [12, 6], "group", 4),
        row("4 colours", uniform(4), [100, 10], "group", 4),
        row("3 colours", uniform(3), [100, 10], "group", 8),
        row("3 colours", uniform(3), [50, 50], "line", 3),
        row("2,000 colours", uniform(2000), [50, 50], "line", 3),
      ],
    },
    {
      name: "cascade-chains",
      hasRival: true,
      title: "Growth with a long chain of groups or lines",
      rows: [
        ...[100, 1000].map((height) => row("two rows a round", mirrored, [height, 10], "group", 20)),
        ...[50, 500].map((width) => row("one match a round", longCascade, [48, width], "group", 4)),
        ...[50, 500].map((width) => row("a long chain", longCascade, [48, width], "line", 2)),
      ],
    },
  ];
}
