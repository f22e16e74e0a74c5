// A preset reads and writes its judge's form. Each takes any other form of board too, but for Mooyo Mooyo's K.

import { checkOptionNames } from "../core/arguments.js";
import { errorIn } from "../core/errors.js";
import { badTile } from "../core/rows.js";
import { checkTileDoubts, type Grid } from "../text/doubts.js";
import { readText } from "../text/read.js";
import { checkText } from "../text/source.js";
import { plainOrJson, plainRows } from "../text/write.js";
import { DIALECT as FRIENDS4 } from "./friends4/text.js";
import {
  type CascadeInput,
  type CascadePuzzle,
  type CascadeRows,
  checkPuzzle,
  type MooyoPuzzle,
  TILES,
  tilesOf,
} from "./puzzle.js";
import { CASCADE_SETTINGS, type CascadeRules, type CascadeRulesOption, checkedFieldsOf, presetOf } from "./rules.js";

/** The rows, with `null` for an empty cell. */
export function parseCascade(text: string, options: { rules: "mooyo" }): MooyoPuzzle;
export function parseCascade(text: string, options?: CascadeRulesOption): CascadeRows;
export function parseCascade(text: string, options?: CascadeRulesOption): CascadePuzzle {
  return readPuzzle(checkText(text), checkedFieldsOf(checkOptionNames(options, ["rules"]).rules));
}

export function formatCascade(input: CascadeInput, options?: CascadeRulesOption): string {
  const rules = checkedFieldsOf(checkOptionNames(options, ["rules"]).rules);
  const puzzle = readPuzzle(input, rules);
  const size = Array.isArray(puzzle) ? "" : `${puzzle.rows.length} ${puzzle.k}\n`;
  return plainOrJson(`${size}${writeBoard(tilesOf(puzzle), rules)}\n`, puzzle, (text) => readPuzzle(text, rules));
}

export function writeBoard(rows: CascadeRows, rules: CascadeRules): string {
  if (presetOf(rules) === "candy") return JSON.stringify(rows.map((row) => row.map((tile) => tile ?? 0)));
  return plainRows(rows, rules.empty === 0 ? "0" : ".").trimEnd();
}

export function readPuzzle(input: unknown, rules: CascadeRules): CascadePuzzle {
  const preset = presetOf(rules);
  const takesK = rules.size === "K";
  const check = (value: unknown, grid?: Grid): CascadePuzzle =>
    grid
      ? checkLetters(checkPuzzle({ rows: value, k: takesK ? kOf(grid) : undefined }, rules), rules)
      : checkPuzzle(value, rules);
  if (typeof input !== "string") return check(input);
  if (preset === "friends4") return readText(input, { ...FRIENDS4, settings: CASCADE_SETTINGS, check });
  return readText(input, {
    tiles: TILES,
    settings: CASCADE_SETTINGS,
    forms: "rows of tiles, or a list of them in brackets",
    check,
    fits: takesK ? (size, height) => size.length === 2 && size[0] === height : undefined,
    checkDoubts: (grid) =>
      checkTileDoubts(grid, rules.empty === 0 ? ["⬛", "⬜"] : ["0", "⬛", "⬜"], preset === "puyo" ? 72 : undefined),
  });
}

function kOf({ size, rows }: Grid): number {
  if (size.length !== 2 || size[1] === 0)
    throw errorIn("syntax", ["size"], "expected N and K, each 1 or more, alone on a line above the rows, as in 6 3");
  if (size[0] === rows.length) return size[1];
  throw errorIn("bad-shape", ["size"], `N is ${size[0]}, so expected as many rows, found ${rows.length}`);
}

/** Another letter most likely stands for something that does not match, such as garbage, so it must not pass for a colour. */
function checkLetters(puzzle: CascadePuzzle, { letters }: CascadeRules): CascadePuzzle {
  const rows = tilesOf(puzzle);
  if (!letters || rows.every((tiles) => tiles.every((tile) => typeof tile !== "string"))) return puzzle;
  for (const [row, tiles] of rows.entries()) {
    const col = tiles.findIndex(
      (tile) => tile !== null && !(String(tile).length === 1 && letters.includes(String(tile))),
    );
    const hint = "; garbage is not modelled, and for other tiles the game is cascade --rules";
    if (col >= 0)
      throw badTile(
        ["rows", row, col],
        String(tiles[col]),
        `a letter of ${letters} or ".", or else numbers alone`,
        hint,
      );
  }
  return puzzle;
}
