import { sumOf } from "../../src/core/wording.js";
import { type Goal, MOST_POINTS } from "../../src/search/game.js";
import type { Rating } from "../../src/search/options.js";

export interface GoalWording<Rated extends Rating = Rating> extends Pick<Goal<Rated>, "worthOf"> {
  /** How far `other` is behind `best` by each measure, under the key that `replay --json` gives that measure. */
  lossesOf(best: Rated, other: Rated): Record<string, number>;

  /** What a line does to its total: "scores" or "takes". */
  verb: string;
  /** The total of some scores, such as "4 + 6 = 10" or "13 moves". */
  describeTotal(scores: readonly number[]): string;
  /** What a total does not tell, such as "2 tiles left". It may be blank. */
  describeRest(rating: Rated): string;
  /** As short as can be, such as "154" or "2 left". */
  describeBriefly(rating: Rated): string;
  /** What a move lost, such as "6" or "2 moves". `other` is the worse. */
  describeLoss(best: Rated, other: Rated): string;
  /** What the worse line does, such as "is 6 short" or "takes 2 moves more", and the word that leads on to the best. */
  describeGap(best: Rated, other: Rated): [gap: string, link: string];
  /** What a player watches in place of the score, such as `["Tiles left", "12"]`. */
  gaugeOf?(rating: Rated, scoreSoFar: number): [name: string, value: string];
  /** The tiles that are still to be taken, by colour. */
  wanted?: Readonly<Record<string, number>>;
  /** Whether it is a level's, which is played to be won. */
  isSet?: boolean;
  /** Left out of a game that has no winning. */
  wins?(rating: Rated): boolean;
  /** What a proven line is, such as "the shortest". */
  describeProven(rating: Rated): string;
  /** How far from the best an unproven line can be, such as "none has fewer than 14", if that is known. */
  describeBound?(rating: Rated): string | undefined;
  /** What a user must be told of the best line, if its score alone would mislead. */
  caveatOf?(rating: Rated, isProven: boolean): string | undefined;
}

export const POINTS_WORDING: GoalWording = {
  worthOf: MOST_POINTS.worthOf,
  lossesOf: (best, other) => ({ losses: Math.max(0, best.score - other.score) }),
  verb: "scores",
  describeTotal: sumOf,
  describeRest: () => "",
  describeProven: () => "the best there is",
  describeBriefly: ({ score }) => String(score),
  describeLoss: (best, other) => String(best.score - other.score),
  describeGap: (best, other) => [`is ${best.score - other.score} short`, "of"],
};

export function isBetter(goal: GoalWording, rating: Rating, other: Rating): boolean {
  return goal.worthOf(rating) > goal.worthOf(other);
}

/** Such as "154", or "9 moves with 2 tiles left". `scores` are the terms of the total, if they are to be shown. */
export function describeRating(goal: GoalWording, rating: Rating, scores: readonly number[] = [rating.score]): string {
  const rest = goal.describeRest(rating);
  return goal.describeTotal(scores) + (rest && ` with ${rest}`);
}

/** Such as "15 moves; none has fewer than 14". */
export function describeUnproven(goal: GoalWording, rating: Rating): string {
  return [describeRating(goal, rating), goal.describeBound?.(rating)].filter(Boolean).join("; ");
}
