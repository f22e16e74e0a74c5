// What a collapse tile is, and the check of a puzzle.

import { badArgument, checkInteger, isRecord } from "../../core/arguments.js";
import type { TileSpec } from "../../text/cells.js";
import { DIGITS } from "../../text/digits.js";
import { checkKeys } from "../../text/keys.js";
import { checkRows, checkVisibleRows, overLimit } from "../../text/rows.js";
import { MAX_COLLAPSE_COLORS, MAX_COLLAPSE_ROWS, MAX_COLLAPSE_SIDE } from "./limits.js";
import { type CollapseRules, checkRules, type PresetName } from "./rules.js";

export interface CollapsePuzzle {
  /** How many of the bottom rows are in play. Those above wait to fall in. */
  visibleRows: number;
  /** Top row first. A tile is a whole number or a name, and `null` is an empty cell. */
  rows: (number | string | null)[][];
  /** The puzzle's own rules and turns. An option of the same name overrides each. */
  rules?: PresetName | CollapseRules;
  turns?: number;
}

type Tile = CollapsePuzzle["rows"][number][number];

/** A row is a word, with a tile for each character, or a list of tiles. */
type InputRows = readonly (string | readonly Tile[])[];

/** Without `visibleRows`, the whole board is visible. */
export type CollapseInput =
  string | InputRows | (Readonly<Partial<Omit<CollapsePuzzle, "rows">>> & { readonly rows: InputRows });

const KEYS: readonly string[] = ["visibleRows", "rows", "rules", "turns"];
/** One character as it is seen: a flag, or a code point with the accents, tones and other emoji that are joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|[\u1160-\u11ff\u{e0020}-\u{e007f}]|\u200d.){0,12}/gsu;
/** Code units that hold more characters than a row may, however long each is. */
const LONGEST_WORD = 4096;
/** A letter, a word such as "light blue", an emoji or a keycap. */
const NAME =
  /^(?:\p{L}(?:[\p{L}\p{M}\d_ -]{0,38}[\p{L}\p{M}\d])?|[\p{ExtPict}\p{RI}]\P{ASCII}{0,38}|\d\ufe0f?\u20e3)$/u;
/** These more likely stand for an empty cell or a fault than for a colour. */
const NOT_A_NAME = /^(?:null|none|nil|nan|na|undefined|empty|blank|true|false)$/i;
/** Data tools write a whole number as 1.0. */
const NUMBER = /^(?:\d+|-1)(?:\.0)?$/;

export const TILES: TileSpec = {
  split,
  isCell: (field) => NUMBER.test(field) || (tileOf(field) !== undefined && split(field).length === 1),
  findStray: (cells) => [...cells].findIndex((cell) => tileOf(cell) === undefined),
  stray: /[^\p{L}\p{M}\d.\p{ExtPict}\p{RI}\p{EMod}\u{e0020}-\u{e007f}-](?<!\u200d)/u,
  digits: DIGITS,
  expected: 'a whole number below 2^53, a letter, an emoji, or "." for an empty cell',
  maxRows: MAX_COLLAPSE_ROWS,
  maxWidth: MAX_COLLAPSE_SIDE,
};

/** A fresh copy, with numbers for digits, `null` for every empty cell, and one spelling for each name. */
export function checkCollapsePuzzle(input: unknown): CollapsePuzzle {
  if (Array.isArray(input)) return checkCollapsePuzzle({ rows: input });
  if (!isRecord(input)) throw badArgument("puzzle", "text, an array of rows or { visibleRows, rows }", input);
  checkKeys(input, KEYS);
  const rows = checkTiles(input.rows);
  if (input.visibleRows === undefined && rows.length > MAX_COLLAPSE_SIDE) {
    const advice = 'give one board at a time or, to let its upper rows wait, {"visibleRows": …, "rows": …}';
    throw overLimit(["rows", MAX_COLLAPSE_SIDE], MAX_COLLAPSE_SIDE, `visible rows; ${advice}`);
  }
  const { visibleRows = rows.length, rules, turns = Number.POSITIVE_INFINITY } = input;
  const puzzle: CollapsePuzzle = { visibleRows: checkVisibleRows(visibleRows, rows.length, MAX_COLLAPSE_SIDE), rows };
  if (rules !== undefined) puzzle.rules = checkRules(rules);
  if (turns !== Number.POSITIVE_INFINITY) puzzle.turns = checkInteger("turns", turns, 0);
  return puzzle;
}

function checkTiles(rows: unknown): Tile[][] {
  const colors = new Map<Tile, Tile>();
  return checkRows(rows, TILES).map((cells, row) =>
    [...cells].map((cell, col) => {
      const tile = tileOf(cell) as Tile;
      if (tile === null) return null;
      // "é" may be one code point or two, and "❤" comes with and without a selector. The first spelling is kept.
      const color = typeof tile === "string" ? tile.normalize("NFKC").replace(/\p{VS}/gu, "") : tile;
      if (!colors.has(color) && colors.set(color, tile).size > MAX_COLLAPSE_COLORS)
        throw overLimit(["rows", row, col], MAX_COLLAPSE_COLORS, "colours");
      return colors.get(color) as Tile;
    }),
  );
}

/** Stops at one cell more than a row may hold. */
function split(word: string): string[] {
  return (word.slice(0, LONGEST_WORD).match(CHARACTER) ?? []).slice(0, MAX_COLLAPSE_SIDE + 1);
}

/** Undefined for what is neither a tile nor an empty cell. */
function tileOf(cell: unknown): Tile | undefined {
  if (cell === null || cell === -1 || cell === "." || cell === "-") return null;
  // The absolute value of -0 is 0.
  if (typeof cell === "number") return Number.isSafeInteger(cell) && cell >= 0 ? Math.abs(cell) : undefined;
  if (typeof cell !== "string") return undefined;
  if (NUMBER.test(cell)) return tileOf(Number(cell));
  return NAME.test(cell) && !NOT_A_NAME.test(cell) ? cell : undefined;
}
