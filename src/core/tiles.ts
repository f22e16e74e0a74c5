// Tiles that may be any whole number or name.

import { badArgument } from "./arguments.js";
import { errorIn, type Path } from "./errors.js";
import { type Cells, checkRows, overLimit, type RowSpec } from "./rows.js";
import type { Color } from "./types.js";
import { describe } from "./wording.js";

export type Tile = Color | null;

/** In code units. */
const LONGEST_CHARACTER = 64;
/** These more likely stand for an empty cell or a fault than for a colour. */
const NOT_A_NAME = /^(?:null|none|nil|nan|na|inf|infinity|undefined|empty|blank|true|false)$/i;
/** Data tools write a whole number as 12.0, or as 1.2e+01. */
const NUMBER = /^(?:\d+|-1)(?:\.0)?$|^-?\d(?:\.(\d+))?e\+?(\d+)$/i;

export function tilesUpTo(maxRows: number, maxWidth: number): RowSpec {
  return {
    // A word far over the limit is cut short.
    split(word) {
      const start = word.slice(0, maxWidth * LONGEST_CHARACTER);
      // One character as it is seen: a flag, or a code point with the accents, tones and other emoji that are joined to it.
      const character = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|[\u1160-\u11ff\u{e0020}-\u{e007f}]|\u200d.){0,12}/gsu;
      return /\P{ASCII}/u.test(start) ? (start.match(character) ?? []) : start;
    },
    findStray,
    expected: 'a whole number below 2^53, a letter, an emoji, or "." for an empty cell',
    maxRows,
    maxWidth,
  };
}

/** A fresh copy, with numbers for digits, `null` for every empty cell, and one spelling for each name. */
export function checkTiles(rows: unknown, spec: RowSpec, maxColors: number, empty: Tile = null): Tile[][] {
  const colors = new Map<Color, Color>();
  const meet = (cell: unknown, row: number, col: number): Tile => {
    const tile = tileOf(cell) as Tile;
    if (tile === null || tile === empty) return null;
    // The first spelling of a colour is kept.
    const color = keyOf(tile);
    if (!colors.has(color) && colors.set(color, tile).size > maxColors)
      throw overLimit(["rows", row, col], maxColors, "colours");
    return colors.get(color) as Color;
  };
  // Most cells are a small number or one ASCII character, and each of those is met only once.
  const met: (Tile | undefined)[] = Array(256);
  return checkRows(rows, spec).map((cells, row) => {
    const tiles: Tile[] = [];
    for (let col = 0; col < cells.length; col++) {
      const cell = cells[col];
      const code = typeof cell === "string" && cell.length === 1 ? 128 + cell.charCodeAt(0) : 256;
      const slot = typeof cell === "number" && cell >= 0 && cell < 128 ? cell : code;
      if (slot < 256 && met[slot] === undefined) met[slot] = meet(cell, row, col);
      tiles.push(slot < 256 ? (met[slot] as Tile) : meet(cell, row, col));
    }
    return tiles;
  });
}

function findStray(cells: Cells): number {
  for (let col = 0; col < cells.length; col++) if (tileOf(cells[col]) === undefined) return col;
  return -1;
}

/** Undefined if the text is no number, or is one such as 1E+09 that a spreadsheet may have rounded. */
export function numberOf(text: string): number | undefined {
  const [whole, decimals = "", exponent = 0] = NUMBER.exec(text) ?? [];
  return whole && decimals.length >= Number(exponent) ? Number(text) : undefined;
}

/** Undefined for what is neither a tile nor an empty cell. */
export function tileOf(cell: unknown): Tile | undefined {
  if (cell === null || cell === -1 || cell === "." || cell === "-") return null;
  // The absolute value of -0 is 0.
  if (typeof cell === "number") return Number.isSafeInteger(cell) && cell >= 0 ? Math.abs(cell) : undefined;
  if (typeof cell !== "string") return undefined;
  // Most tiles are one digit or letter, and need no pattern.
  if (cell.length === 1 && cell >= "0" && cell <= "9") return Number(cell);
  if (cell.length === 1 && ((cell >= "A" && cell <= "Z") || (cell >= "a" && cell <= "z"))) return cell;
  if (NUMBER.test(cell)) return tileOf(numberOf(cell));
  // A letter, a word such as "light blue", an emoji or a keycap.
  const name =
    /^(?:\p{L}(?:[\p{L}\p{M}\d_ -]{0,38}[\p{L}\p{M}\d])?|[\p{ExtPict}\p{RI}]\P{ASCII}{0,38}|\d\ufe0f?\u20e3)$/u;
  return name.test(cell) && !NOT_A_NAME.test(cell) ? cell : undefined;
}

/** The same for each way to write a colour: "é" may be one code point or two, and "❤" comes with and without a selector. */
export function keyOf(color: Color): Color {
  return typeof color === "string" && /\P{ASCII}/u.test(color)
    ? color.normalize("NFKC").replace(/\p{VS}/gu, "")
    : color;
}

/** A colour as a rule or an option names it. */
export function checkColor(name: Path, value: unknown): Color {
  const color = tileOf(value);
  if (color === null || color === undefined) throw badArgument(name, "a colour: a whole number or a name", value);
  return color;
}

/** A colour that a rule names, as the board spells it. It may be absent, but one that the board has only in another case is a slip. */
export function spellingOf(name: Color, path: Path, tiles: Iterable<Tile>): Color {
  const colors = [...tiles].filter((tile) => tile !== null);
  const same = colors.find((color) => String(keyOf(color)) === String(keyOf(name)));
  const twin = colors.find((color) => String(color).toLowerCase() === String(name).toLowerCase());
  if (same !== undefined || twin === undefined) return same ?? name;
  throw errorIn("bad-argument", path, `the board has ${describe(twin)} but no ${describe(name)}, and case matters`);
}
