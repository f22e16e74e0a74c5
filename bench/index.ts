// Every suite, and each game's public call.

import { GAMES, type GameName } from "../apps/games/index.js";
import type { Pool } from "../apps/pool/index.js";
import type { ScoreSuite } from "./anytime.js";
import { friends4BuildSuites } from "./games/cascade/builds.js";
import { annealingScores } from "./games/collapse/annealing.js";
import { plainBeamScores } from "./games/collapse/plain-beam.js";
import { proofSuite } from "./games/collapse/proofs.js";
import { collapseScores } from "./games/collapse/scores.js";
import { garageBuildSuites } from "./games/garage/builds.js";
import { coldSuite, peerSuite } from "./games/garage/processes.js";
import { garageScores } from "./games/garage/scores.js";
import { threadSuite } from "./games/garage/threads.js";
import { portableSuites } from "./games/index.js";
import type { Answer } from "./measure.js";
import type { Build, PublicCall, Settings, Suite } from "./suite.js";

export function usualSuites(pools: ReadonlyMap<string, Pool>, settings: Settings): Suite[] {
  return [...portableSuites(settings), proofSuite(settings), threadSuite(pools, settings), coldSuite(settings)];
}

export function scoreSuites(pools: ReadonlyMap<string, Pool>, settings: Settings): ScoreSuite[] {
  return [
    garageScores(pools, settings),
    ...collapseScores(settings),
    annealingScores(settings),
    plainBeamScores(settings),
  ];
}

export function peerSuites(command: string, build: Build, settings: Settings): Suite[] {
  return [peerSuite(command, build, settings)];
}

/** The first build is the baseline. */
export function buildSuites(builds: readonly Build[], settings: Settings): Suite[] {
  return [...garageBuildSuites(builds, settings), ...friends4BuildSuites(builds, settings)];
}

/** The library checks the input, so its type can be taken on trust. */
export function publicCallOf(game: GameName): PublicCall {
  if (game === "garage") return (library, input, options) => library.solveGarage(input as string, options);
  if (game === "friends4") return (library, input, options) => library.solveFriends4(input as string, options);
  const { family } = GAMES[game];
  const preset = game === family?.openGame ? {} : { rules: game };
  return (library, input, options) => {
    const calls = { collapse: library.solveCollapse, cascade: library.solveCascade, swap: library.solveSwap };
    const solve = calls[family?.openGame as keyof typeof calls] as (input: unknown, options: object) => Answer;
    if (!solve) throw new Error(`the earlier build does not have ${game}`);
    return solve(input, { ...options, ...preset });
  };
}
