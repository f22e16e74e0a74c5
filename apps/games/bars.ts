// A rating as the bars of a chart, for a terminal or a page to draw.

import { count, withCommas } from "../../src/core/wording.js";
import type { LevelRating } from "../../src/levels/types.js";

const MOST_BARS = 12;

export interface Bar {
  label: string;
  /** Of the games, from 0 to 1. */
  share: number;
}

export function describeWins({ games, winRate, margin }: LevelRating, player: string): string {
  return `A ${player} player won ${(100 * winRate).toFixed(1)}% ± ${(100 * margin).toPrecision(2)} of ${count(games, "game")}.`;
}

/** Wins against moves where the score counts moves, and else the spread of scores. No bar if no game was won. */
export function barsOf({ winsBy, winRate, percentiles }: LevelRating): { title: string; bars: Bar[] } {
  if (winsBy) return { title: "Won within", bars: winRate === 0 ? [] : winsAgainstMoves(winsBy, winRate) };
  return { title: "Scores", bars: spreadOf(percentiles) };
}

function winsAgainstMoves(winsBy: number[], winRate: number): Bar[] {
  const [first, last] = [winsBy.findIndex(Boolean), winsBy.indexOf(winRate)];
  const step = Math.ceil((last - first + 1) / MOST_BARS);
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => last - index * step)
    .reverse()
    .map((moves) => ({ label: count(moves, "move"), share: winsBy[moves] }));
}

/** The bars are a round number wide. Their range leaves out the highest and the lowest score, which may be far off. */
function spreadOf(percentiles: number[]): Bar[] {
  const [low, high] = [percentiles[1], percentiles[99]];
  const rough = Math.max(1, (high - low + 1) / MOST_BARS);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((each) => each >= rough) as number;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => {
    const from = (first + index) * step;
    return {
      label: withCommas(from) + (step > 1 ? ` to ${withCommas(from + step - 1)}` : ""),
      share: percentiles.slice(1, 100).filter((score) => score >= from && score < from + step).length / 99,
    };
  });
}
