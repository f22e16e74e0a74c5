// A preset reads and writes its judge's form. Each takes any other form of board too, but for Mooyo Mooyo's K.

import { checkOptionNames } from "../core/arguments.js";
import { checkDoubts } from "../text/doubts.js";
import { checkGrid, type Grid } from "../text/grid.js";
import { checkText, errorAt, matchAt } from "../text/text.js";
import { plainOrJson, plainRows, readTiles } from "../text/tile-reader.js";
import { parseFriends4 } from "./friends4/text.js";
import {
  type CascadeInput,
  type CascadePuzzle,
  type CascadeRows,
  checkPuzzle,
  type MooyoPuzzle,
  TILES,
  tilesOf,
} from "./puzzle.js";
import { type CascadeRules, type CascadeRulesOption, checkedFieldsOf, presetOf } from "./rules.js";

const N_AND_K = /\d+[ \t,]+\d+(?![ \t,]*\d)/y;
const INPUT_LABEL = /\binput\b|입력|输入/gi;
const OUTPUT_LABEL = /\b(?:(?:sample )?output|expected)\b|출력|输出/gi;

/** The rows, with `null` for an empty cell. */
export function parseCascade(text: string, options: { rules: "mooyo" }): MooyoPuzzle;
export function parseCascade(text: string, options?: CascadeRulesOption): CascadeRows;
export function parseCascade(text: string, options?: CascadeRulesOption): CascadePuzzle {
  return readPuzzle(checkText(text), rulesIn(options));
}

export function formatCascade(input: CascadeInput, options?: CascadeRulesOption): string {
  const rules = rulesIn(options);
  const puzzle = readPuzzle(input, rules);
  const size = Array.isArray(puzzle) ? "" : `${puzzle.rows.length} ${puzzle.k}\n`;
  const parse = (text: string): CascadePuzzle => readPuzzle(text, rules);
  const text = plainOrJson(`${size}${writeBoard(tilesOf(puzzle), rules)}\n`, puzzle, parse);
  // A bare list may be in doubt, as plain rows may.
  return text[0] === "[" && presetOf(rules) !== "candy" ? `{"rows":${text.trim()}}\n` : text;
}

export function writeBoard(rows: CascadeRows, rules: CascadeRules): string {
  if (presetOf(rules) === "candy") return JSON.stringify(rows.map((row) => row.map((tile) => tile ?? 0)));
  return plainRows(rows, rules.empty === 0 ? "0" : ".").trimEnd();
}

export function readPuzzle(input: unknown, rules: CascadeRules): CascadePuzzle {
  const check = (value: unknown): CascadePuzzle => checkPuzzle(value, rules);
  if (typeof input !== "string") return check(input);
  if (presetOf(rules) === "friends4" && !input.startsWith('{"rows"')) return check(parseFriends4(input));
  const fromGrid = (text: string, found: Grid): CascadePuzzle => {
    const [grid, k] = rules.size === "K" ? withoutK(text, found) : [found];
    checkDoubts(text, grid, rules.empty === 0);
    return checkGrid(text, grid, (rows) => check({ k, rows }));
  };
  const forms = "rows of tiles, or a list of them in brackets";
  return readTiles(withoutAnswer(checkText(input)), { spec: TILES, check, forms, fromGrid });
}

function rulesIn(options: unknown): CascadeRules {
  return checkedFieldsOf(checkOptionNames(options, ["rules"]).rules);
}

/** The reader takes `N K` for a height and a width. */
function withoutK(text: string, grid: Grid): [Grid, number] {
  const { size, rows } = grid;
  if (!size?.width || !matchAt(N_AND_K, text, size.start))
    throw errorAt(
      "syntax",
      text,
      (size ?? rows[0]).start,
      "expected N and K alone on a line above the rows, as in 6 3",
    );
  if (size.height === rows.length) return [{ ...grid, size: { ...size, width: rows[0].cells.length } }, size.width];
  throw errorAt("bad-shape", text, size.start, `N is ${size.height}, so expected as many rows, found ${rows.length}`);
}

/** An example is often pasted with its output, which may be a board too. A second example is still seen, and refused. */
function withoutAnswer(text: string): string {
  let afterInput = 0;
  for (const { index } of text.matchAll(INPUT_LABEL)) afterInput = index;
  const board = matchAt(/\d|\.\./g, text, afterInput);
  return text.slice(0, (board && matchAt(OUTPUT_LABEL, text, board.index))?.index);
}
