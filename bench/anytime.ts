// Score against time limit. These rows measure scores, not durations, so tinybench has no part in them.

import type { Limits, SearchResult } from "../src/search/options.js";
import type { Listing } from "./selection.js";
import { mean } from "./statistics.js";

export interface Rating {
  score: number;
  /** In a game that counts them. */
  tilesLeft?: number;
  /** Where there is a goal by count, the tables give this in place of the tiles left. */
  missing?: number;
}

type Solve = (limits: Limits) => (SearchResult & Rating) | Promise<SearchResult & Rating>;

export interface ScoreRow {
  name: string;
  timeLimitMs: number;
  /** A way to solve each board. */
  boards(): Solve[];
  /** Another way to play the same boards, which the table shows in place of greedy play. */
  rival?: { name: string; play(): Rating[] };
}

export type ScoreSuite = Listing<ScoreRow>;

export interface AnytimeRow {
  name: string;
  boards: number;
  /** These three are means. Greedy play always takes the best move. */
  searched: Rating;
  greedy: Rating;
  positions: number;
  rival?: Rating & { name: string };
  proven: number;
  /** The longest call, as a percentage over its limit; below zero if all were early. */
  overrunPercent: number;
}

export async function measureScores({ name, timeLimitMs, boards, rival }: ScoreRow): Promise<AnytimeRow> {
  const solvers = boards();
  const [greedy, searched]: (SearchResult & Rating)[][] = [[], []];
  let longestMs = 0;
  // With no position to spend, the result is the first line, which is greedy.
  for (const solve of solvers) greedy.push(await solve({ maxPositions: 0 }));
  // This compiles the search, and starts any threads.
  await solvers[0]({ timeLimitMs: Math.min(timeLimitMs, 200) });
  for (const solve of solvers) {
    const start = performance.now();
    searched.push(await solve({ timeLimitMs }));
    longestMs = Math.max(longestMs, performance.now() - start);
  }
  return {
    name,
    boards: solvers.length,
    searched: meanRating(searched),
    greedy: meanRating(greedy),
    rival: rival && { name: rival.name, ...meanRating(rival.play()) },
    positions: mean(searched.map(({ positions }) => positions)),
    proven: searched.filter(({ optimal }) => optimal).length,
    overrunPercent: 100 * (longestMs / timeLimitMs - 1),
  };
}

function meanRating(ratings: readonly Rating[]): Rating {
  return {
    score: mean(ratings.map(({ score }) => score)),
    tilesLeft: mean(ratings.map(({ tilesLeft = 0, missing = tilesLeft }) => missing)),
  };
}
