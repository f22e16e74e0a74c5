// The entries of the table: `collapse` takes any rules, and each preset is a game with its own.

import { badArgument, isRecord } from "../../core/arguments.js";
import type { Effort } from "../../core/types.js";
import { count } from "../../core/wording.js";
import { type Flag, type Game, SEARCH_FLAGS } from "../game.js";
import type { GenerateOptions } from "../generate.js";
import { examples } from "./examples.js";
import { generateCollapse, USUAL_BOARDS } from "./generate.js";
import { checkCollapseOptions } from "./options.js";
import { type CollapsePuzzle, checkCollapsePuzzle } from "./puzzle.js";
import { parseRules } from "./read-rules.js";
import { completeRules, DEFAULT_PRESET, PRESET_NAMES, type PresetName } from "./rules.js";
import { poseCollapse, solveChecked } from "./solve.js";
import { formatCollapse, parseCollapse } from "./text.js";
import type { CollapseOptions, CollapseTypes } from "./types.js";
import { view } from "./view.js";
import { kernel } from "./wasm.js";

/** The most tiles that each engine proves in a moment, and in a short wait. */
const INSTANT_TILES = { wasm: 16, reference: 6 };
const SHORT_TILES = { wasm: 36, reference: 10 };

const TURNS_FLAG: Flag = {
  name: "turns",
  option: "turns",
  value: "count",
  commands: ["solve", "replay"],
  help: "End the game after this many moves",
};

const RULES_FLAG: Flag = {
  name: "rules",
  option: "rules",
  value: { names: PRESET_NAMES, parse: parseRules },
  commands: ["solve", "replay", "generate"],
  help: "A preset's name, or a file of JSON",
};

export const collapse: Game<CollapseTypes> = entry("Collapse");

export const collapsePresetGames: Record<PresetName, Game<CollapseTypes>> = {
  samegame: entry("SameGame", "samegame"),
  former: entry("Former", "former"),
  clickomania: entry("Clickomania", "clickomania"),
};

function entry(title: string, preset?: PresetName): Game<CollapseTypes> {
  const checkOptions = (options: unknown): CollapseOptions => checkCollapseOptions(withPreset(options, preset));
  return {
    title,
    kernel,
    flags: [...(preset ? [] : [RULES_FLAG]), TURNS_FLAG, ...SEARCH_FLAGS],
    parse: parseCollapse,
    copy: checkCollapsePuzzle,
    format: formatCollapse,
    generate: (options) => generateFor({ rules: preset, ...options }),
    checkOptions,
    effortOf,
    solve: (input, options, startedAt) => solveChecked(input, checkOptions(options), startedAt),
    pose: (input, options) => poseCollapse(input, checkOptions(options)),
    caveatOf({ tilesLeft, optimal }, options) {
      if (tilesLeft === 0 || completeRules(checkOptions(options).rules).goal !== "clear") return undefined;
      const tiles = count(tilesLeft, "tile");
      return optimal
        ? `the board cannot be cleared: the best line leaves ${tiles}`
        : `the best line found leaves ${tiles}`;
    },
    view,
    examples: examples?.[preset ?? "own"],
  };
}

function withPreset(options: unknown = {}, preset?: PresetName): unknown {
  if (!preset || !isRecord(options)) return options;
  if ((options.rules ?? preset) === preset) return { ...options, rules: preset };
  throw badArgument("rules", `none, since ${preset} has its own; the game for other rules is collapse`, options.rules);
}

function generateFor({ rules, size, colors, seed }: GenerateOptions & Pick<CollapseOptions, "rules">): CollapsePuzzle {
  const usual = USUAL_BOARDS[typeof rules === "string" ? rules : DEFAULT_PRESET];
  return generateCollapse({ size: size ?? usual.size, colors: colors ?? usual.colors, seed });
}

function effortOf({ engine, verify }: CollapseOptions, puzzle?: CollapsePuzzle): Effort {
  const tiles = puzzle?.rows.flat().filter((tile) => tile !== null).length ?? Number.POSITIVE_INFINITY;
  const slowest = verify ? "reference" : kernel.chooseEngine(engine);
  return tiles <= INSTANT_TILES[slowest] ? "instant" : tiles <= SHORT_TILES[slowest] ? "short" : "long";
}
