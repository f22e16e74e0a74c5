import { type Board, countTiles } from "../../core/columns.js";
import { count } from "../../core/wording.js";
import { type Goal, MOST_POINTS } from "../../search/goal.js";
import type { Rating } from "../../search/types.js";
import type { Rules } from "./rules.js";

export interface CollapseRating extends Rating {
  /** Waiting ones too. */
  tilesLeft: number;
}

/** With the goal "clear", a line's worth is minus its moves, less this for each tile left. No game has so many moves. */
export const WORTH_OF_A_TILE = 1_048_576;

function rate(score: number, board: Board<unknown>): CollapseRating {
  return { score, tilesLeft: countTiles(board) };
}

function describeRest({ tilesLeft }: CollapseRating): string {
  return tilesLeft > 0 ? `${count(tilesLeft, "tile")} left` : "";
}

/** Tiles come first. A line that leaves more may well have fewer moves, which is no gain. */
function describeLoss(best: CollapseRating, other: CollapseRating): string {
  const tiles = other.tilesLeft - best.tilesLeft;
  return tiles > 0 ? count(tiles, "tile") : count(other.score - best.score, "move");
}

const FEWEST_TILES: Goal<CollapseRating> = {
  rate,
  worthOf: ({ score, tilesLeft }) => 0 - score - tilesLeft * WORTH_OF_A_TILE,
  lossesOf: (best, other) => ({
    losses: Math.max(0, other.score - best.score),
    tileLosses: other.tilesLeft - best.tilesLeft,
  }),
  verb: "takes",
  describeTotal: (scores) =>
    count(
      scores.reduce((sum, score) => sum + score, 0),
      "move",
    ),
  describeRest,
  describeBriefly: ({ score, tilesLeft }) => (tilesLeft > 0 ? `${tilesLeft} left` : count(score, "move")),
  describeLoss,
  describeGap: (best, other) => [
    `${other.tilesLeft > best.tilesLeft ? "leaves" : "takes"} ${describeLoss(best, other)} more`,
    "than",
  ],
  describeBound: ({ tilesLeft, lowerBound }: CollapseRating & { lowerBound?: number }) =>
    tilesLeft === 0 && lowerBound !== undefined ? `none has fewer than ${lowerBound}` : undefined,
  gaugeOf: ({ tilesLeft }) => ["Tiles left", String(tilesLeft)],
  caveatOf({ tilesLeft }, isProven) {
    if (tilesLeft === 0) return undefined;
    const leaves = `leaves ${count(tilesLeft, "tile")}`;
    return isProven ? `the board cannot be cleared: the best line ${leaves}` : `the best line found ${leaves}`;
  },
};

export function goalOf({ goal }: Rules): Goal<CollapseRating> {
  if (goal === "clear") return FEWEST_TILES;
  const lossesOf: Goal["lossesOf"] = (best, other) => ({ ...MOST_POINTS.lossesOf(best, other), tileLosses: 0 });
  return { ...MOST_POINTS, rate, lossesOf, describeRest };
}
