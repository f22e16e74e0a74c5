// What a game tells the front ends of itself.

import type { Round } from "../../src/cascade/reference.js";
import type { Board, Box } from "../../src/core/columns.js";
import type { GenerateOptions } from "../../src/core/random.js";
import type { AnyMove, Cell, Color, Effort, EngineOptions, Result } from "../../src/core/types.js";
import type { GamePosition } from "../../src/search/game.js";
import type { Shift } from "../../src/search/game-object.js";
import type { SearchOptions, Solved } from "../../src/search/options.js";
import type { Problem } from "../../src/search/problem.js";
import type { Kernel } from "../../src/wasm/load.js";
import type { GoalWording } from "./goal.js";

/** A flag of the command that not every game takes. */
export interface Flag {
  name: string;
  /** The option that it sets. */
  option: string;
  /** How its text is read. */
  value: "none" | "count" | "seconds" | "moves" | "rules";
  commands: readonly ("solve" | "replay" | "generate" | "rate")[];
  help: string;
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

export const TURNS_FLAG: Flag = {
  name: "turns",
  option: "turns",
  value: "count",
  commands: ["solve", "replay", "rate"],
  help: "End the game after this many moves",
};

export const DECIDE_FLAG: Flag = {
  name: "decide",
  option: "decide",
  value: "none",
  commands: ["solve"],
  help: "Say only whether the game can be won",
};

export const RULES_FLAG: Flag = {
  name: "rules",
  option: "rules",
  value: "rules",
  commands: ["solve", "replay", "generate", "rate"],
  help: "A preset's name, or a file of JSON",
};

/** The types that go with one game. */
export interface Types {
  input: unknown;
  puzzle: unknown;
  options: EngineOptions;
  result: Result;
}

interface SearchTypes extends Types {
  options: SearchOptions & { turns?: number };
  result: Solved;
}

/** Apart from `checkOptions`, each call takes options that have been checked. */
interface AnyKind<Of extends Types> {
  title: string;
  kernel: Kernel;
  flags: readonly Flag[];
  /** The names of its options and rules. */
  settings: readonly string[];
  /** For a game whose rules are data. */
  family?: Family;
  /** What the marks in a drawing of a step mean. */
  legend: string;
  /** Some rules have a form of text of their own. */
  parse(text: string, options?: Of["options"]): Of["puzzle"];
  /** Checks a puzzle that is not text, and copies it. */
  copy(puzzle: unknown, options?: Of["options"]): Of["puzzle"];
  format(puzzle: Of["puzzle"], options?: Of["options"]): string;
  generate(options: GenerateOptions): Of["puzzle"];
  checkOptions(options: unknown): Of["options"];
  /** How long a solve takes if no limit cuts it short. With no puzzle, it is for one of the usual size. */
  effortOf(options: Of["options"], puzzle?: Of["puzzle"]): Effort;
  /** A time limit counts from `startedAt`. */
  solve(input: Of["input"], options: Of["options"], startedAt: number): Of["result"];
}

/** A player chooses the moves, so solving it is a search. */
export interface SearchGame<Of extends SearchTypes = SearchTypes> extends AnyKind<Of> {
  kind: "search";
  /** Whether a move is two cells. */
  movesInPairs?: boolean;
  /** Infinite where there is no limit unless one is given. */
  defaultTurns: number;
  /** What a player is told before the first move. */
  prompt: string;
  goalOf(input: Of["input"], options: Of["options"]): GoalWording;
  /** The same in mid-game, when part of the goal may be met. */
  goalAt(position: GamePosition): GoalWording;
  startOf(puzzle: Of["puzzle"], options: Of["options"]): GamePosition;
  obstacleAt?(position: GamePosition): Obstacle | undefined;
  /** The options for the rest of a game, where play changes more of them than the turns. */
  optionsAt?(position: GamePosition, puzzle: Of["puzzle"], options: Of["options"]): Of["options"];
  /** The puzzle as the shared search takes it. */
  pose(input: Of["input"], options: Of["options"]): Problem;
  explain(move: AnyMove, before: GamePosition): Explanation;
}

/** It plays itself, in rounds. */
export interface RoundsGame<Of extends Types = Types> extends AnyKind<Of> {
  kind: "rounds";
  /** Why the last round is the last. */
  ending: string;
  /** Whether the command has the reference check this puzzle, unasked. */
  isVerifiedUnasked(puzzle: Of["puzzle"]): boolean;
  /** Throws if the puzzle is too large to be explained round by round. */
  checkExplainable(puzzle: Of["puzzle"]): void;
  startOf(puzzle: Of["puzzle"], options: Of["options"]): FirstRound;
  /** What its judge asks for, in the judge's form, where that may not be the score. */
  answerOf?(result: Of["result"], options: Of["options"]): number | string;
}

export interface FirstRound {
  board: Board<Color>;
  score: 0;
  rounds(): Iterable<Round>;
}

export type Game = SearchGame | RoundsGame;

/** Games that differ only in their rules. */
export interface Family {
  /** The game that takes any rules, and those that have their own. */
  openGame: string;
  presets: readonly string[];
  parseRules(text: string): unknown;
  /** What was read, for a user to spot a slip by, such as "9 × 7, 5 colours". */
  describe(puzzle: unknown, options: EngineOptions): string;
}

/** Why a move or a round scores what it does. */
export interface Explanation {
  reason: string;
  /** The numbers that the reason comes to, if it is a sum. */
  terms?: number[];
  /** Where it is part of the score. */
  box?: Box;
  /** For a move that is no group: the two cells that change places, the fall that follows, and then each round. */
  swap?: { cells: Cell[]; shifts: Shift[]; rounds: (Fall & { reason: string })[] };
}

/** Some cells vanish from a board, and other tiles move. */
export interface Fall {
  before: Board<Color>;
  cells: Cell[];
  shifts: Shift[];
}

/** A colour that no player can choose. */
export interface Obstacle {
  color: Color;
  name: "stone" | "wall";
}

/** A game that plays itself has one answer, which needs no proof. */
export function isProven(result: Result | Solved): boolean {
  return !("optimal" in result) || result.optimal || typeof result.winnable === "boolean";
}

/** What a user must be told of a result, if its score alone would mislead. */
export function caveatOf(game: Game, input: unknown, options: EngineOptions, result: Result): string | undefined {
  if (game.kind !== "search" || "winnable" in result) return undefined;
  return game.goalOf(input, options).caveatOf?.(result, isProven(result));
}

export function takesRules(game: Game): boolean {
  return game.flags.some(({ value }) => value === "rules");
}

export function puzzleOf(game: Game, input: unknown, options?: EngineOptions): unknown {
  return typeof input === "string" ? game.parse(input, options) : game.copy(input, options);
}

export function answerOf(game: Game, result: Result, options: EngineOptions): number | string {
  return (game.kind === "rounds" ? game.answerOf?.(result, options) : undefined) ?? result.score;
}
