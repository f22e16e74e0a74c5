// What a collapse tile is.

import type { Color } from "../../core/types.js";
import type { TileSpec } from "../../text/cells.js";
import { DIGITS } from "../../text/digits.js";
import { MAX_COLLAPSE_ROWS, MAX_COLLAPSE_SIDE } from "./limits.js";

export type Tile = Color | null;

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

/** Stops at one cell more than a row may hold. */
function split(word: string): string[] {
  return (word.slice(0, LONGEST_WORD).match(CHARACTER) ?? []).slice(0, MAX_COLLAPSE_SIDE + 1);
}

/** Undefined for what is neither a tile nor an empty cell. */
export function tileOf(cell: unknown): Tile | undefined {
  if (cell === null || cell === -1 || cell === "." || cell === "-") return null;
  // The absolute value of -0 is 0.
  if (typeof cell === "number") return Number.isSafeInteger(cell) && cell >= 0 ? Math.abs(cell) : undefined;
  if (typeof cell !== "string") return undefined;
  if (NUMBER.test(cell)) return tileOf(Number(cell));
  return NAME.test(cell) && !NOT_A_NAME.test(cell) ? cell : undefined;
}

/** The same for each way to write a colour: "é" may be one code point or two, and "❤" comes with and without a selector. */
export function keyOf(color: Color): Color {
  return typeof color === "string" ? color.normalize("NFKC").replace(/\p{VS}/gu, "") : color;
}
