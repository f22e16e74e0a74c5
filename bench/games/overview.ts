// The one table of a plain run: each game at its usual size, on all three engines.

import { uniform } from "../families.js";
import type { Race } from "../measure.js";
import { colored, RIVAL, race, type Settings, type Suite } from "../suite.js";
import { letterBoards } from "./cascade/boards.js";
import { matchRow } from "./cascade/matches.js";
import { FROM_ROWS } from "./cascade/suites.js";
import { playoutRows } from "./collapse/levels.js";
import { garages } from "./garage/boards.js";
import { KERNELS, SAME_PRUNING } from "./garage/engines.js";
import { swapRow } from "./swap/suites.js";

export function overviewSuite(settings: Settings): Suite {
  const { seed } = settings;
  const cascade = matchRow(seed);
  const of = (game: string, row: Race): Race => ({ ...row, name: `${game}: ${row.name}` });
  const garageEngines = KERNELS.filter(({ name }) => name !== SAME_PRUNING);
  return {
    name: "games",
    title: "Each game, on one thread",
    legend: `"${RIVAL}" is tuned by hand. In Garage and match three, wasm also prunes more. --all gives many more rows.`,
    rows: [
      race("Garage: 15×15, 4 colours", () => garages(uniform(4), 15, 3, 4, seed), garageEngines),
      race("Friends 4 Block: 30×30, 4 colours", () => letterBoards(colored(4, 30), seed), FROM_ROWS),
      of("Puyo Puyo", cascade("4 colours", uniform(4), [12, 6], "group", 4)),
      of("Mooyo Mooyo", cascade("4 colours", uniform(4), [100, 10], "group", 4)),
      of("Candy Crush", cascade("3 colours", uniform(3), [50, 50], "line", 3)),
      of("Collapse, 1,000 games", playoutRows({ seed, isQuick: true })[1]),
      of("Match three", swapRow(settings, 9, 5, 3)),
    ],
  };
}
