// The entries of the table: Friends 4 Block, `cascade` for any rules, and a game for each other preset.

import {
  checkBoard,
  FRIENDS4_OPTION_NAMES,
  type Friends4Input,
  type Friends4Options,
  type Friends4Result,
  generateFriends4,
  lettersOf,
} from "../../src/cascade/friends4/board.js";
import { checkFriends4Options, solveFriends4 } from "../../src/cascade/friends4/solve.js";
import { formatFriends4, parseFriends4 } from "../../src/cascade/friends4/text.js";
import { kernel as friends4Kernel } from "../../src/cascade/friends4/wasm.js";
import { generateCascade } from "../../src/cascade/generate.js";
import { type CascadeInput, type CascadePuzzle, rulesFor, tilesOf } from "../../src/cascade/puzzle.js";
import { inSquares, type Matcher, matcherOf, roundsOf } from "../../src/cascade/reference.js";
import {
  CASCADE_SETTINGS,
  type CascadeRules,
  type CascadeRulesOption,
  cascadePresets,
  checkRules,
  completeRules,
  PRESET_NAMES,
  type PresetName,
  presetOf,
} from "../../src/cascade/rules.js";
import { type CascadeOptions, type CascadeResult, checkCascadeOptions, solveCascade } from "../../src/cascade/solve.js";
import { formatCascade, readPuzzle, writeBoard } from "../../src/cascade/text.js";
import { checkTraceable, countCells } from "../../src/cascade/trace.js";
import { kernel } from "../../src/cascade/wasm.js";
import { badArgument } from "../../src/core/arguments.js";
import { boardOf } from "../../src/core/columns.js";
import type { Effort, Rows } from "../../src/core/types.js";
import { count } from "../../src/core/wording.js";
import { parseRules } from "../../src/text/read.js";
import { type FirstRound, type RoundsGame, RULES_FLAG } from "./game.js";

const FRIENDS4_JUDGE_SIDE = 30;
const MOST_JUDGED_CELLS = 2500;
/** Solved in a moment, even with a trace. */
const MOST_INSTANT_CELLS = 4096;

export interface CascadeTypes {
  input: CascadeInput;
  puzzle: CascadePuzzle;
  options: CascadeOptions;
  result: CascadeResult;
}

export interface Friends4Types {
  input: Friends4Input;
  puzzle: string[];
  options: Friends4Options;
  result: Friends4Result;
}

export const friends4: RoundsGame<Friends4Types> = {
  kind: "rounds",
  title: "Friends 4 Block",
  kernel: friends4Kernel,
  flags: [],
  settings: FRIENDS4_OPTION_NAMES,
  legend: "[x] is a tile in a 2 × 2 square of one colour.",
  ending: "No square is left",
  parse: parseFriends4,
  copy: checkBoard,
  format: formatFriends4,
  generate: generateFriends4,
  checkOptions: checkFriends4Options,
  effortOf: (_, board) => effortOf(board),
  solve: solveFriends4,
  isVerifiedUnasked: (board) => Math.max(board.length, board[0].length) <= FRIENDS4_JUDGE_SIDE,
  checkExplainable: checkTraceable,
  startOf: (board) => startOf(lettersOf(board), inSquares),
};

export const cascadeGames = {
  friends4,
  puyo: entry("Puyo Puyo", "group of four or more", "puyo"),
  mooyo: entry("Mooyo Mooyo", "group of K or more", "mooyo"),
  candy: entry("Candy Crush", "line of three or more", "candy"),
  cascade: entry("Cascade", "match"),
};

function entry(title: string, match: string, preset?: PresetName): RoundsGame<CascadeTypes> {
  const rulesIn = (options?: CascadeRulesOption): CascadeRules => completeRules(preset ?? options?.rules);
  const read = (input: unknown, options?: CascadeRulesOption): CascadePuzzle => readPuzzle(input, rulesIn(options));
  return {
    kind: "rounds",
    title,
    kernel,
    flags: preset ? [] : [RULES_FLAG],
    settings: CASCADE_SETTINGS,
    family: {
      openGame: "cascade",
      presets: PRESET_NAMES,
      parseRules: (text) => parseRules(text, checkRules),
      describe,
    },
    legend: `[x] is a tile in a ${match}.`,
    ending: `No ${match} is left`,
    parse: read,
    copy: read,
    format: (puzzle, options) => formatCascade(puzzle, { rules: rulesIn(options) }),
    generate: (options) => generateCascade({ rules: preset, ...options }),
    checkOptions(given) {
      const options = checkCascadeOptions(given);
      if (!preset || !options.rules || spellsOut(completeRules(options.rules), cascadePresets[preset])) return options;
      throw badArgument(
        "rules",
        `none, since ${preset} has its own; the game for other rules is cascade`,
        options.rules,
      );
    },
    effortOf: (_, puzzle) => effortOf(puzzle && tilesOf(puzzle)),
    solve: (input, options) => solveCascade(input, { ...options, rules: rulesIn(options) }),
    answerOf({ score, rounds, board }, options) {
      const rules = rulesIn(options);
      const judge = presetOf(rules);
      return judge === "mooyo" || judge === "candy" ? writeBoard(board, rules) : judge === "puyo" ? rounds : score;
    },
    isVerifiedUnasked: (puzzle) => countCells(tilesOf(puzzle)) <= MOST_JUDGED_CELLS,
    checkExplainable: (puzzle) => checkTraceable(tilesOf(puzzle)),
    startOf: (puzzle, options) =>
      startOf(tilesOf(read(puzzle, options)), matcherOf(rulesFor(puzzle, rulesIn(options)))),
  };
}

/** The fields that only say how a board is written may be left out. */
function spellsOut(rules: CascadeRules, preset: CascadeRules): boolean {
  return presetOf({ empty: preset.empty, letters: preset.letters, ...rules }) === presetOf(preset);
}

function startOf(rows: Rows, matcher: Matcher): FirstRound {
  const board = boardOf(rows, rows.length);
  return { board, score: 0, rounds: () => roundsOf(board, matcher) };
}

function effortOf(rows: readonly ArrayLike<unknown>[] | undefined): Effort {
  return rows && countCells(rows) > MOST_INSTANT_CELLS ? "short" : "instant";
}

function describe(puzzle: CascadePuzzle): string {
  const rows = tilesOf(puzzle);
  const colors = new Set(rows.flat().filter((tile) => tile !== null)).size;
  return `${rows.length} × ${rows[0].length}, ${count(colors, "colour")}${"k" in puzzle ? `, K = ${puzzle.k}` : ""}`;
}
