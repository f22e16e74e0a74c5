import { type Board, countTiles } from "../core/columns.js";
import { count } from "../core/wording.js";
import { type Goal, MOST_POINTS } from "../search/goal.js";
import type { Rating } from "../search/options.js";
import type { Rules } from "./rules.js";

export interface CollapseRating extends Rating {
  /** Waiting ones too. */
  tilesLeft: number;
  /** With the goal "collect": the tiles that are still wanted, in all. */
  missing?: number;
}

/** Where the score counts moves, a line's worth is minus its moves, less this for each tile too many. No game is so long. */
export const WORTH_OF_A_TILE = 1_048_576;

export function countMissing({ collect = {} }: Rules): number {
  return Object.values(collect).reduce((sum, tiles) => sum + tiles, 0);
}

function rate(score: number, board: Board<unknown>): CollapseRating {
  return { score, tilesLeft: countTiles(board) };
}

/** The tiles that keep a line from winning. */
function unmet({ tilesLeft, missing = tilesLeft }: CollapseRating): number {
  return missing;
}

function wordFor({ missing }: CollapseRating): string {
  return missing === undefined ? "left" : "missing";
}

function describeRest(rating: CollapseRating): string {
  return unmet(rating) > 0 ? `${count(unmet(rating), "tile")} ${wordFor(rating)}` : "";
}

/** Tiles come first. A line that leaves more may well have fewer moves, which is no gain. */
function describeLoss(best: CollapseRating, other: CollapseRating): string {
  const tiles = unmet(other) - unmet(best);
  return tiles > 0 ? count(tiles, "tile") : count(other.score - best.score, "move");
}

function verbFor({ missing }: CollapseRating): string {
  return missing === undefined ? "leaves" : "misses";
}

const FEWEST_MOVES: Goal<CollapseRating> = {
  rate,
  worthOf: (rating) => 0 - rating.score - unmet(rating) * WORTH_OF_A_TILE,
  lossesOf: (best, other) => ({
    losses: Math.max(0, other.score - best.score),
    tileLosses: unmet(other) - unmet(best),
  }),
  verb: "takes",
  describeTotal: (scores) =>
    count(
      scores.reduce((sum, score) => sum + score, 0),
      "move",
    ),
  describeRest,
  describeBriefly: (rating) =>
    unmet(rating) > 0 ? `${unmet(rating)} ${wordFor(rating)}` : count(rating.score, "move"),
  describeProven: (rating) => (unmet(rating) > 0 ? "the best there is" : "the shortest"),
  describeLoss,
  describeGap: (best, other) => [
    `${unmet(other) > unmet(best) ? verbFor(other) : "takes"} ${describeLoss(best, other)} more`,
    "than",
  ],
  describeBound: (rating: CollapseRating & { lowerBound?: number }) =>
    unmet(rating) === 0 && rating.lowerBound !== undefined ? `none has fewer than ${rating.lowerBound}` : undefined,
  gaugeOf: ({ tilesLeft }) => ["Tiles left", String(tilesLeft)],
  caveatOf(rating, isProven) {
    if (unmet(rating) === 0) return undefined;
    const leaves = `${verbFor(rating)} ${count(unmet(rating), "tile")}`;
    const verdict = rating.missing === undefined ? "the board cannot be cleared" : "the level cannot be won";
    return isProven ? `${verdict}: the best line ${leaves}` : `the best line found ${leaves}`;
  },
};

export function goalOf(rules: Rules): Goal<CollapseRating> {
  const { goal, collect, target } = rules;
  if (goal === "clear") return FEWEST_MOVES;
  if (collect) {
    return {
      ...FEWEST_MOVES,
      rate: (score, board) => ({ ...rate(score, board), missing: countMissing(rules) }),
      gaugeOf: () => ["To collect", String(countMissing(rules))],
      wanted: collect,
      isSet: true,
    };
  }
  const lossesOf: Goal["lossesOf"] = (best, other) => ({ ...MOST_POINTS.lossesOf(best, other), tileLosses: 0 });
  const caveatOf: Goal["caveatOf"] = ({ score }, isProven) =>
    score < (target ?? score)
      ? `${isProven ? "no line reaches" : "the best line found misses"} the target of ${target}`
      : undefined;
  const gaugeOf: Goal["gaugeOf"] = (_, score) => ["Score / target", `${score} / ${target}`];
  return {
    ...MOST_POINTS,
    rate,
    lossesOf,
    describeRest,
    caveatOf,
    ...(target !== undefined && { gaugeOf, isSet: true }),
  };
}
