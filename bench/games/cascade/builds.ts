// Builds side by side, through calls that every release has.

import { formatFriends4 } from "../../../src/cascade/friends4/text.js";
import type { Build, Settings, Suite } from "../../suite.js";
import { buildEntrants, colored, compareBuilds, race } from "../../suite.js";
import { FRIENDS4_ROWS, LONG_CASCADE, letterBoards } from "./boards.js";

export function friends4BuildSuites(builds: readonly Build[], { seed }: Settings): Suite[] {
  const entrants = buildEntrants(builds, (library, board: string | string[]) => library.solveFriends4(board));
  const comparisons = compareBuilds(builds, "30×30");
  return [
    {
      name: "friends4-kernel",
      title: "Friends 4 Block: from an array of rows",
      rows: FRIENDS4_ROWS.map((row) => race(row[0], () => letterBoards(row, seed), entrants)),
      comparisons,
    },
    {
      name: "friends4-text",
      title: "Friends 4 Block: end to end from text",
      kernelSuite: "friends4-kernel",
      rows: FRIENDS4_ROWS.map((row) => race(row[0], () => letterBoards(row, seed).map(formatFriends4), entrants)),
      comparisons,
    },
    {
      name: "friends4-size",
      title: "Growth with the Friends 4 Block board",
      rows: [colored(2, 300), colored(2, 1000), LONG_CASCADE].map((row) =>
        race(row[0], () => letterBoards(row, seed), entrants),
      ),
    },
  ];
}
