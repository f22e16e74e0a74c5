import type { GroupMove } from "../core/types.js";
import type { Progress, RankedMove, SearchOptions, SearchResult, Summary } from "../search/types.js";
import type { CollapseRating } from "./goals.js";
import type { CollapseInput, CollapsePuzzle } from "./puzzle.js";
import type { CollapseRules, PresetName } from "./rules.js";

export interface CollapseGameOptions {
  /** A preset's name, or rules of your own. The puzzle's own by default, and else "samegame". */
  rules?: PresetName | CollapseRules;
  /** The game ends after this many moves, if it has not before. The puzzle's own by default. */
  turns?: number;
}

/** A full line. Its score is the total of its moves plus `endScore`; with the goals "clear" and "collect", that is their number. */
export interface CollapseSummary extends Summary<GroupMove>, CollapseRating {
  /** The bonus, or minus the penalty. */
  endScore: number;
  /** Whether nothing is missing, or the target is reached, or, under rules with neither, no tile is left. */
  won: boolean;
  /** Where the score counts moves: no line that wins has fewer moves. */
  lowerBound?: number;
}

export interface CollapseProgress extends CollapseSummary, Progress {}

export interface CollapseOptions extends CollapseGameOptions, SearchOptions<CollapseProgress> {
  /** Search only for whether the game can be won, and add `winnable` to the result. */
  decide?: boolean;
}

export interface CollapseResult
  extends CollapseSummary,
    SearchResult<RankedMove & Partial<Omit<CollapseRating, "score">>> {}

export interface CollapseTypes {
  input: CollapseInput;
  puzzle: CollapsePuzzle;
  options: CollapseOptions;
  result: CollapseResult;
}
