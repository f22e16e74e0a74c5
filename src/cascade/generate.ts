import { checkInteger, checkOptionNames } from "../core/arguments.js";
import { checkSeed, checkSides, type GenerateOptions, makeGrid } from "../core/random.js";
import {
  type CascadePuzzle,
  type CascadeRows,
  MAX_CASCADE_COLORS,
  MAX_CASCADE_SIDE,
  type MooyoPuzzle,
} from "./puzzle.js";
import { ALPHABET, type CascadeRulesOption, checkedFieldsOf, type PresetName, presetOf } from "./rules.js";

/** Without `tiles`, the colours are numbers from 1 up. */
const USUAL_BOARDS: Record<PresetName | "other", GenerateOptions & { tiles?: ArrayLike<string | number> }> = {
  friends4: { size: 30, colors: 4, tiles: ALPHABET },
  puyo: { size: [12, 6], colors: 4, tiles: "RGBPY" },
  mooyo: { size: [20, 10], colors: 4, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9] },
  candy: { size: 10, colors: 4 },
  other: { size: 10, colors: 4 },
};

/** A full board of tiles drawn evenly. Under a preset, it is of the kind that its judge gives. */
export function generateCascade(options: GenerateOptions & { rules: "mooyo" }): MooyoPuzzle;
export function generateCascade(options?: GenerateOptions & CascadeRulesOption): CascadeRows;
export function generateCascade(options?: GenerateOptions & CascadeRulesOption): CascadePuzzle {
  const given = checkOptionNames(options, ["rules", "size", "colors", "seed"]);
  const rules = checkedFieldsOf(given.rules);
  const usual = USUAL_BOARDS[presetOf(rules) ?? "other"];
  const [height, width] = checkSides(given.size ?? usual.size, MAX_CASCADE_SIDE);
  const colors = checkInteger("colors", given.colors ?? usual.colors, 1, usual.tiles?.length ?? MAX_CASCADE_COLORS);
  const random = checkSeed(given.seed);
  const rows = makeGrid(height, width, () => usual.tiles?.[random(colors)] ?? 1 + random(colors));
  return rules.size === "K" ? { k: 3 + random(4), rows } : rows;
}
