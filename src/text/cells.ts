// Rows as they stand in a text, for a game whose board is a plain grid.

import type { TilefallError } from "../core/errors.js";
import { describe } from "../core/wording.js";
import { fieldsOf, type TextLine } from "./lines.js";
import type { RowSpec } from "./rows.js";
import { errorAt, skipBlanks } from "./text.js";
import type { Unwrapped } from "./unwrap.js";

/** What a tile is in a text. */
export interface TileSpec extends RowSpec {
  split(word: string): string | string[];
  /** Whether a field between separators is one tile or one empty cell. */
  isCell(field: string): boolean;
  /** Finds a character that cannot be part of a row that is written as a word. */
  stray: RegExp;
  /** `DIGITS`, if digits are tiles. Without it, a line of tiles is always a row, and a number never is. */
  digits?: DigitRules;
}

/** digits.ts explains each. They come by way of the game, so that a game with no use for them need not carry them. */
export interface DigitRules {
  isHeading(line: TextLine): boolean;
  isLabel(label: string): boolean;
  rowTest(source: Unwrapped, spec: TileSpec): (line: TextLine) => boolean;
  withoutAnswers(lines: readonly TextLine[]): TextLine[];
  isSize(text: string, first: TextRow, size: Size, below: TextRow[]): boolean;
  withNumbersWhole(rows: TextRow[]): TextRow[];
}

export interface Size {
  height: number;
  width: number;
  start: number;
}

export interface TextRow {
  cells: string | string[];
  start: number;
  /** It has no separators between its cells. */
  isWord?: boolean;
  /** As it was written, where blanks in it might be cells. */
  untrimmed?: string;
}

/** Two separators with nothing between, or one before the first tile. A Markdown table's edge is neither. */
const BLANK_FIELD = /^(?:[^\S\t]|["'`]){0,99}[\t,;]|[\t,;|](?:[^\S\t]|["'`]){0,99}[\t,;|]/;

/** A line as one word, or as cells between separators. The cells are not checked. */
export function readRow(text: string, { content, start, first }: TextLine, spec: TileSpec): TextRow {
  const fields = fieldsOf(content, spec.maxWidth + 1);
  const cells = fields.length === 1 ? spec.split(fields[0]) : fields;
  const isWord = fields.length === 1 && cells.length > 1;
  const blank = isWord ? null : BLANK_FIELD.exec(content);
  const blankAt = blank ? blank.index + blank[0].length - 1 : content.length;
  if (skipBlanks(content, blankAt) < content.length) throw badCell(text, start + blankAt, "", spec);
  return { cells, start: first, isWord, untrimmed: /[,;|]/.test(content) ? undefined : content };
}

export function badCell(
  text: string,
  at: number,
  found: string,
  { expected }: { expected: string },
  hint = "",
): TilefallError {
  const problem = `expected ${expected}, found ${found ? describe(found) : "a blank field"}`;
  return errorAt("bad-tile", text, at, problem + hint, { found });
}
