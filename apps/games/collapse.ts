// The entries of the table: `collapse` takes any rules, and each preset is a game with its own.

import { rulesAt, startOf } from "../../src/collapse/game.js";
import { generateCollapse } from "../../src/collapse/generate.js";
import {
  COLLAPSE_SETTINGS,
  type CollapseOptions,
  type CollapseResult,
  checkCollapseOptions,
} from "../../src/collapse/options.js";
import type { CollapseInput, CollapsePuzzle } from "../../src/collapse/puzzle.js";
import { type CollapsePosition, countMissing } from "../../src/collapse/reference.js";
import {
  checkRules,
  completeRules,
  DEFAULT_PRESET,
  PRESET_NAMES,
  type PresetName,
  USUAL_BOARDS,
  usualBoardOf,
} from "../../src/collapse/rules.js";
import { type CollapseProblem, poseCollapse } from "../../src/collapse/solve.js";
import { formatCollapse, readCollapsePuzzle } from "../../src/collapse/text.js";
import { kernel } from "../../src/collapse/wasm.js";
import { badArgument } from "../../src/core/arguments.js";
import { countTiles } from "../../src/core/columns.js";
import type { GenerateOptions } from "../../src/core/random.js";
import type { Effort, GroupMove } from "../../src/core/types.js";
import { count } from "../../src/core/wording.js";
import { solveProblem } from "../../src/search/solve.js";
import { parseRules } from "../../src/text/read.js";
import { wordingOf } from "./collapse-goals.js";
import { DECIDE_FLAG, type Explanation, RULES_FLAG, SEARCH_FLAGS, type SearchGame, TURNS_FLAG } from "./game.js";

const TITLES: Record<PresetName, string> = { samegame: "SameGame", former: "Former", clickomania: "Clickomania" };

/** The most tiles that each engine proves in a moment, and in a short wait. */
const INSTANT_TILES = { wasm: 16, reference: 6 };
const SHORT_TILES = { wasm: 36, reference: 10 };

export interface CollapseTypes {
  input: CollapseInput;
  puzzle: CollapsePuzzle;
  options: CollapseOptions;
  result: CollapseResult;
}

export const collapse: SearchGame<CollapseTypes> = entry();

export const collapseGames: Record<"collapse" | PresetName, SearchGame<CollapseTypes>> = {
  collapse,
  samegame: entry("samegame"),
  former: entry("former"),
  clickomania: entry("clickomania"),
};

function entry(preset?: PresetName): SearchGame<CollapseTypes> {
  const rulesOf = (puzzle: CollapsePuzzle, options: CollapseOptions): CollapseOptions["rules"] =>
    underPreset(preset, options.rules ?? puzzle.rules);
  const read = (input: unknown, options?: CollapseOptions): CollapsePuzzle =>
    readCollapsePuzzle(input, { turns: options?.turns, rules: preset ?? options?.rules });
  const pose = (input: unknown, options: CollapseOptions): CollapseProblem => {
    const puzzle = read(input, options);
    return poseCollapse(puzzle, { ...options, rules: rulesOf(puzzle, options) });
  };
  return {
    kind: "search",
    title: preset ? TITLES[preset] : "Collapse",
    kernel,
    flags: [...(preset ? [] : [RULES_FLAG]), TURNS_FLAG, ...SEARCH_FLAGS, DECIDE_FLAG],
    settings: COLLAPSE_SETTINGS,
    family: {
      openGame: "collapse",
      presets: PRESET_NAMES,
      parseRules: (text) => parseRules(text, checkRules),
      describe: (puzzle: CollapsePuzzle, options) => describePuzzle(puzzle, rulesOf(puzzle, options)),
    },
    defaultTurns: Number.POSITIVE_INFINITY,
    legend: "[x] is the group that vanishes.",
    prompt: "Pick a group of one colour.",
    parse: read,
    copy: read,
    format: formatCollapse,
    generate: (options) => generateFor({ rules: preset, ...options }),
    checkOptions(given) {
      const options = checkCollapseOptions(given);
      underPreset(preset, options.rules);
      return options;
    },
    effortOf,
    solve: (input, options, startedAt) => solveProblem(pose(input, options), startedAt) as CollapseResult,
    goalOf: (input, options) => wordingOf(completeRules(rulesOf(read(input, options), options))),
    goalAt: ({ rules }: CollapsePosition) => wordingOf(rules.fields),
    startOf: (puzzle, options) => startOf(puzzle, { ...options, rules: rulesOf(puzzle, options) }),
    obstacleAt: ({ rules: { stone } }: CollapsePosition) =>
      stone === undefined ? undefined : { color: stone, name: "stone" },
    optionsAt: (position: CollapsePosition, puzzle, options) => ({
      ...options,
      rules: rulesAt(position, rulesOf(puzzle, options) ?? DEFAULT_PRESET),
    }),
    pose,
    explain,
  };
}

/** The rules to play by. A preset that is named as the game takes no others, though it may be spelt out. */
export function underPreset(preset: PresetName | undefined, rules: CollapseOptions["rules"]): CollapseOptions["rules"] {
  if (!preset) return rules;
  if (JSON.stringify(completeRules(rules ?? preset)) === JSON.stringify(completeRules(preset))) return preset;
  throw badArgument("rules", `none, since ${preset} has its own; the game for other rules is collapse`, rules);
}

function explain(move: GroupMove, before: CollapsePosition): Explanation {
  const { cells, broken = [], score } = move;
  const { rules, board } = before.play(move);
  const outcomes = {
    score: ` for ${count(score, "point")}`,
    clear: `, leaving ${countTiles(board)}`,
    collect: `, with ${countMissing(rules.fields)} still to collect`,
  };
  const stones = broken.length > 0 ? ` and ${count(broken.length, "stone")}` : "";
  return { reason: count(cells.length, "tile") + stones + outcomes[rules.fields.goal] };
}

/** Such as "9 × 7, 5 colours; Former has 4". A slip most often shows as one colour too many. */
function describePuzzle({ visibleRows, rows, refill }: CollapsePuzzle, rules: CollapseOptions["rules"]): string {
  const colors = new Set(rows.flat().filter((tile) => tile !== null)).size;
  const waiting = refill
    ? " with refill"
    : rows.length > visibleRows
      ? ` and ${count(rows.length - visibleRows, "waiting row")}`
      : "";
  const isOdd = typeof rules === "string" && colors > USUAL_BOARDS[rules].colors;
  const usual = isOdd ? `; ${TITLES[rules]} has ${USUAL_BOARDS[rules].colors}` : "";
  return `${visibleRows} × ${rows[0].length}${waiting}, ${count(colors, "colour")}${usual}`;
}

function generateFor({ rules, size, colors, seed }: GenerateOptions & Pick<CollapseOptions, "rules">): CollapsePuzzle {
  const usual = usualBoardOf(rules);
  return generateCollapse({ size: size ?? usual.size, colors: colors ?? usual.colors, seed });
}

function effortOf({ engine, verify }: CollapseOptions, puzzle?: CollapsePuzzle): Effort {
  const tiles =
    puzzle && !puzzle.refill ? puzzle.rows.flat().filter((tile) => tile !== null).length : Number.POSITIVE_INFINITY;
  const slowest = verify ? "reference" : kernel.chooseEngine(engine);
  return tiles <= INSTANT_TILES[slowest] ? "instant" : tiles <= SHORT_TILES[slowest] ? "short" : "long";
}
