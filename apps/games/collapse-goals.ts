// The words for the goals of a collapse game.

import { type CollapseRating, countMissing, goalOf, unmet } from "../../src/collapse/reference.js";
import type { Rules } from "../../src/collapse/rules.js";
import { count } from "../../src/core/wording.js";
import { type GoalWording, POINTS_WORDING } from "./goal.js";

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

export const MOVES_WORDING: Omit<GoalWording<CollapseRating>, "worthOf"> = {
  lossesOf: (best, other) => ({
    losses: Math.max(0, other.score - best.score),
    tileLosses: unmet(other) - unmet(best),
  }),
  wins: (rating) => unmet(rating) === 0,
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
  // A bound of under half the line says nothing of how good the line is.
  describeBound: (rating: CollapseRating & { lowerBound?: number }) =>
    unmet(rating) === 0 && 2 * (rating.lowerBound ?? -1) >= rating.score
      ? `none has fewer than ${rating.lowerBound}`
      : undefined,
  gaugeOf: ({ tilesLeft }) => ["Tiles left", String(tilesLeft)],
  caveatOf(rating, isProven) {
    if (unmet(rating) === 0) return undefined;
    const leaves = `${verbFor(rating)} ${count(unmet(rating), "tile")}`;
    const verdict = rating.missing === undefined ? "the board cannot be cleared" : "the level cannot be won";
    return isProven ? `${verdict}: the best line ${leaves}` : `the best line found ${leaves}`;
  },
};

export function wordingOf(rules: Rules): GoalWording<CollapseRating> {
  const { goal, collect, target } = rules;
  const moves = { ...MOVES_WORDING, worthOf: goalOf(rules).worthOf };
  if (goal === "clear") return moves;
  if (collect)
    return { ...moves, gaugeOf: () => ["To collect", String(countMissing(rules))], wanted: collect, isSet: true };
  const lossesOf: GoalWording["lossesOf"] = (best, other) => ({
    ...POINTS_WORDING.lossesOf(best, other),
    tileLosses: 0,
  });
  const caveatOf: GoalWording["caveatOf"] = ({ score }, isProven) =>
    score < (target ?? score)
      ? `${isProven ? "no line reaches" : "the best line found misses"} the target of ${target}`
      : undefined;
  const gaugeOf: GoalWording["gaugeOf"] = (_, score) => ["Score / target", `${score} / ${target}`];
  return {
    ...POINTS_WORDING,
    lossesOf,
    describeRest,
    caveatOf,
    ...(target !== undefined && { gaugeOf, isSet: true, wins: ({ score }) => score >= target }),
  };
}
