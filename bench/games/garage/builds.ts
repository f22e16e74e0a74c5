// Builds side by side, through calls that every release has.

import { count } from "../../../src/core/wording.js";
import { formatGarage } from "../../../src/garage/text.js";
import type { Race } from "../../measure.js";
import type { Build, Row, Settings, Suite } from "../../suite.js";
import { buildEntrants, colored, compareBuilds, race } from "../../suite.js";
import { DEEP_ROWS, GARAGE_ROWS, garages, optionsFor } from "./boards.js";

export function garageBuildSuites(builds: readonly Build[], { seed, isQuick }: Settings): Suite[] {
  const rowOf = ([name, family, size]: Row, turns: number, boards: number): Race => {
    const options = optionsFor(turns);
    return race(
      name,
      () => garages(family, size, turns, boards, seed).map(formatGarage),
      buildEntrants(builds, (library, text: string) => library.solveGarage(text, options)),
    );
  };
  const suiteOf = (name: string, turns: number, rows: Race[]): Suite => ({
    name,
    title: `Garage, ${count(turns, "turn")}: from text, on one thread`,
    rows,
    comparisons: compareBuilds(builds, "15×15"),
  });
  const deepRows = (turns: number): Race[] => DEEP_ROWS.map((row) => rowOf(row, turns, isQuick || turns > 4 ? 1 : 2));
  return [
    suiteOf(
      "garage-text",
      3,
      [...GARAGE_ROWS, colored(4, 32)].map((row) => rowOf(row, 3, row[2] < 15 ? 32 : 4)),
    ),
    suiteOf("garage-four-turns", 4, deepRows(4)),
    { ...suiteOf("garage-five-turns", 5, deepRows(5)), isOnRequest: isQuick },
    {
      ...suiteOf("garage-six-turns", 6, [{ ...rowOf(colored(4, 15), 6, 1), mostLaps: 1 }]),
      comparisons: undefined,
      isOnRequest: true,
    },
  ];
}
