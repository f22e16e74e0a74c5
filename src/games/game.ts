// What a game tells the front ends of itself.

import type { Effort, Result } from "../core/types.js";
import type { Problem } from "../search/problem.js";
import type { SearchOptions, SearchResult, Summary } from "../search/types.js";
import type { Kernel } from "../wasm/load.js";
import type { GenerateOptions } from "./generate.js";
import type { Judge } from "./judge.js";
import type { View } from "./steps.js";
import type { Types } from "./types.js";

/** A flag of the command that not every game takes. */
export interface Flag {
  name: string;
  /** The option that it sets. */
  option: string;
  /** How its text is read. */
  value: "none" | "count" | "seconds" | "moves" | Document;
  commands: readonly ("solve" | "replay" | "generate")[];
  help: string;
}

/** A flag's value that is one of some names, or else a file for the game to read. */
export interface Document {
  names: readonly string[];
  parse(text: string): unknown;
}

/** For the options that every search takes. */
export const SEARCH_FLAGS: readonly Flag[] = [
  {
    name: "time",
    option: "timeLimitMs",
    value: "seconds",
    commands: ["solve", "replay"],
    help: "Give the best line found in this time",
  },
  { name: "start-from", option: "startFrom", value: "moves", commands: ["solve"], help: "Do no worse than this line" },
  {
    name: "rank",
    option: "rankMoves",
    value: "none",
    commands: ["solve"],
    help: "List every first move with its best total",
  },
];

export interface Game<Of extends Types = Types> {
  title: string;
  kernel: Kernel;
  flags: readonly Flag[];
  /** For a game that has a limit on turns even where none is given. */
  defaultTurns?: number;
  parse(text: string): Of["puzzle"];
  /** Checks a puzzle that is not text, and copies it. */
  copy(puzzle: unknown): Of["puzzle"];
  format(puzzle: Of["puzzle"]): string;
  generate(options: GenerateOptions): Of["puzzle"];
  checkOptions(options: unknown): Of["options"];
  /** How long a solve takes if no limit cuts it short. With no puzzle, it is for one of the usual size. */
  effortOf(options: Of["options"], puzzle?: Of["puzzle"]): Effort;
  /** A time limit counts from `startedAt`. */
  solve(input: Of["input"], options: Of["options"], startedAt: number): Of["result"];
  /** For a game in which a player chooses moves: the puzzle as the shared search takes it. */
  pose?(input: Of["input"], options: Of["options"]): Problem;
  /** What a user should be told of a result, if its score alone would mislead. */
  caveatOf?(result: Of["result"], options: Of["options"]): string | undefined;
  /** Whether the command has the reference check this puzzle, unasked. */
  isVerifiedUnasked?(puzzle: Of["puzzle"]): boolean;

  // The build leaves each of these out of the bundles that have no use for it.
  view: View<Of>;
  examples: Examples;
  /** For a game that a judge sets as a problem. */
  judge?: Judge<Of["puzzle"]>;
}

/** A game in which a player chooses moves. Its options and results are a search's. */
export type SearchGame = Game<{
  input: unknown;
  puzzle: unknown;
  options: SearchOptions;
  result: Summary & SearchResult;
}> &
  Required<Pick<Game, "pose">>;

/** For the playground. */
export interface Examples {
  /** In a sentence or two. */
  rules: string;
  puzzles: { name: string; text(): string; turns?: number; rules?: object }[];
  /** For a game that takes rules. */
  rulesForm?: RulesForm;
}

export interface RulesForm {
  /** A field with `choices` takes nothing else. */
  fields: { name: string; label: string; choices?: readonly string[]; suggestions?: readonly string[] }[];
  /** The fields of some rules, of a preset or of the default, with none left to be guessed. */
  spellOut(rules: unknown): Record<string, unknown>;
  /** Whether a field means anything beside the others. */
  applies(name: string, rules: Record<string, unknown>): boolean;
}

export function isSearchGame(game: Game): game is Game & SearchGame {
  return game.pose !== undefined;
}

/** A game that plays itself has one answer, which needs no proof. */
export function isProven(game: Game, result: Result): boolean {
  return !isSearchGame(game) || (result as SearchResult).optimal;
}

export function takesOption(game: Game, option: string): boolean {
  return game.flags.some((flag) => flag.option === option);
}

export function puzzleOf(game: Game, input: unknown): unknown {
  return typeof input === "string" ? game.parse(input) : game.copy(input);
}
