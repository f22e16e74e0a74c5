// From the flags to the suites that they ask for.

import { GAMES } from "../apps/games/index.js";
import { createPool } from "../apps/pool/index.js";
import type { ScoreSuite } from "./anytime.js";
import { boardsSuite, readBoards } from "./boards-file.js";
import { buildCommit, findCommit, openBuild } from "./builds.js";
import type { Flags } from "./flags.js";
import { overviewSuite } from "./games/overview.js";
import { buildSuites, peerSuites, publicCallOf, scoreSuites, usualSuites } from "./index.js";
import type { Build, Suite } from "./suite.js";

export interface Plan {
  timed: Suite[];
  scored: ScoreSuite[];
  /** The commit of the earlier build. */
  against?: string;
}

export async function planRun(flags: Flags): Promise<Plan> {
  const settings = { seed: flags.seed, isQuick: flags.quick ?? false };
  if (!flags.peer && !flags.against && !flags.boards) {
    if (!flags.all && !flags.list && !flags.filter && !flags.chart)
      return { timed: [overviewSuite(settings)], scored: [] };
    const pools = new Map([
      ["two threads", createPool({ threads: 2 })],
      ["one thread", createPool({ threads: 1 })],
    ]);
    return { timed: usualSuites(pools, settings), scored: scoreSuites(pools, settings) };
  }

  const boards = flags.boards && (await readBoards(flags.boards, GAMES[flags.game]));
  const against = flags.against && findCommit(".", flags.against);
  const current = await openBuild("this build", "dist");
  if (flags.peer) return { timed: peerSuites(flags.peer, current, settings), scored: [] };
  // The rows have the same names without the earlier build, which is slow to make.
  const builds = against && !flags.list ? [current, await openCommit(against)] : [current];
  const timed = boards ? [boardsSuite(boards, publicCallOf(flags.game), builds)] : buildSuites(builds, settings);
  return { timed, scored: [], against };
}

function openCommit(commit: string): Promise<Build> {
  const name = commit.slice(0, 7);
  return openBuild(
    name,
    buildCommit(".", commit, () => console.error(`Building ${name}, once…`)),
  );
}
