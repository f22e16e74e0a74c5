// Friends 4 Block's own form is the call in its statement, with the height and width before the list of rows.

import { isRecord } from "../../core/arguments.js";
import { type Cells, checkKeys } from "../../core/rows.js";
import { checkShape } from "../../text/doubts.js";
import { type Dialect, readText } from "../../text/read.js";
import { checkBoard, FRIENDS4_OPTION_NAMES, type Friends4Input, type JoinedRows, LETTERS } from "./board.js";

const FIRST_ROW = /^((\d+) (\d+)\r?\n|)([A-Za-z.]+)(?:(\r?\n)|$)/;

export const DIALECT = {
  tiles: LETTERS,
  settings: FRIENDS4_OPTION_NAMES,
  forms: "rows of letters, or a list of them in brackets",
  check(value: unknown): string[] {
    if (isRecord(value)) checkKeys(value, ["rows"], FRIENDS4_OPTION_NAMES);
    return checkBoard(isRecord(value) ? value.rows : value);
  },
  checkDoubts: checkShape,
  sizeBefore,
} satisfies Dialect<string[]>;

/** Reads a row a line, or the one bracketed list of rows. The result has `.` for every empty cell. */
export function parseFriends4(input: string): string[] {
  return readText(input, DIALECT);
}

/** A line `m n`, and then the rows. */
export function formatFriends4(input: Friends4Input): string {
  const board = typeof input === "string" ? parseFriends4(input) : checkBoard(input);
  return `${board.length} ${board[0].length}\n${board.join("\n")}\n`;
}

/** Where the rows lie, if each is a line like the first, so that the kernel can read the text as it is. */
export function measureText(input: string): JoinedRows | undefined {
  const [, sizeLine = "", m, n, { length: width } = "", lineEnd = "\n"] = FIRST_ROW.exec(input) ?? [];
  const text = input.slice(sizeLine.length, input.endsWith(lineEnd) ? -lineEnd.length : undefined);
  const height = (text.length + lineEnd.length) / (width + lineEnd.length);
  // With no size, small letters at an edge may raise a doubt. Dashes may part two boards.
  const hasSize = sizeLine
    ? Number(m) === height && Number(n) === width
    : width > 0 && Number.isInteger(height) && !hasTwoCases(text, width);
  if (!hasSize || height > LETTERS.maxRows || width > LETTERS.maxWidth || text.includes("-")) return undefined;
  return { text, height, width, lineEnd };
}

/** Whether the edges have both cases of letter, and the second row has not. */
function hasTwoCases(text: string, width: number): boolean {
  const hasBoth = (letters: string): boolean => /[a-z]/.test(letters) && /[A-Z]/.test(letters);
  return (
    hasBoth(text.slice(0, 2 * width + 2) + text.slice(-width)) &&
    !hasBoth(text.slice(width + 3, -width).slice(0, width - 2))
  );
}

/** The last two numbers before the list, unless some have names and the size is among them. */
function sizeBefore(code: string, rows: Cells[]): { size: number[]; first: number } | undefined {
  const near = code.slice(-65_536);
  // A number that is not part of a name or a fraction.
  const number = /(?<![\p{L}\p{N}_]|\d\.)\d+(?![\p{L}\p{N}_]|\.\d)/gu;
  const matches = [...near.matchAll(number)];
  const [numbers, size] = [matches.map(([digits]) => Number(digits)), [rows.length, rows[0].length]];
  if (numbers.length < 2) return undefined;
  const isNamed = /[a-z]["']? ?[:=] ?\d/i.test(near) && size.every((side) => numbers.includes(side));
  return {
    size: isNamed ? size : numbers.slice(-2),
    first: code.length - near.length + matches[numbers.length - 2].index,
  };
}
