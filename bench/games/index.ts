// The suites that have no Node import, so that a browser can run them too.

import type { JudgedProblem } from "../stress/problem.js";
import type { Settings, Suite } from "../suite.js";
import { friends4Problem } from "./cascade/judged.js";
import { matchSuites } from "./cascade/matches.js";
import { friends4Suites } from "./cascade/suites.js";
import { levelSuites } from "./collapse/levels.js";
import { garageProblem } from "./garage/judged.js";
import { garageSuites } from "./garage/suites.js";
import { swapSuites } from "./swap/suites.js";

export function portableSuites(settings: Settings): Suite[] {
  return [
    ...garageSuites(settings),
    ...friends4Suites(settings),
    ...matchSuites(settings),
    ...levelSuites(settings),
    ...swapSuites(settings),
  ];
}

export const JUDGED_PROBLEMS: readonly JudgedProblem[] = [garageProblem, friends4Problem];
