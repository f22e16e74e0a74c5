// A Friends 4 Block board: its check, its generator, and what solving it gives.

import { badArgument, checkInteger, checkOptionNames } from "../../core/arguments.js";
import { checkSeed, checkSides, type GenerateOptions } from "../../core/random.js";
import { checkRows, type RowSpec } from "../../core/rows.js";
import type { Cell, EngineOptions, Result } from "../../core/types.js";
import { ALPHABET } from "../rules.js";

export const FRIENDS4_OPTION_NAMES: readonly string[] = ["trace", "engine", "verify"];

export const STRAY: RegExp = /[^A-Za-z.-]/u;

export const MAX_FRIENDS4_SIDE = 4096;

const DEFAULT_COLORS = 4;

/** Text, or rows from the top: each a word, or a list of letters with `null` for an empty cell. It is only read. */
export type Friends4Input = string | readonly (string | readonly (string | null)[])[];

export interface Friends4Options extends EngineOptions {
  /** Add `steps` and `board` to the result. */
  trace?: boolean;
}

export interface Friends4Result extends Result {
  /** How many tiles vanished. */
  score: number;
  rounds: number;
  /** With `trace`: the cells that vanish in each round, in reading order. */
  steps?: Cell[][];
  /** With `trace`: the final board, with `.` for an empty cell. */
  board?: string[];
}

/** Rows as one string, whose cells and line ends have yet to be checked. */
export interface JoinedRows {
  text: string;
  height: number;
  width: number;
  /** What parts each row from the next: nothing, LF, or CR and LF. */
  lineEnd: string;
}

/** What an engine finds for Friends 4 Block. */
export type Friends4Cascade = Omit<Friends4Result, "engine" | "checked">;

export const LETTERS: RowSpec = {
  split: (word) => word,
  findStray: (cells) => (typeof cells === "string" ? cells.search(STRAY) : cells.findIndex((cell) => !isCell(cell))),
  expected: 'a letter, or "." for an empty cell',
  maxRows: MAX_FRIENDS4_SIDE,
  maxWidth: MAX_FRIENDS4_SIDE,
};

/** The rows as words, with `.` for every empty cell. */
export function checkBoard(rows: unknown): string[] {
  if (!Array.isArray(rows) || rows.length === 0) throw badArgument("board", "text or an array of rows", rows);
  return checkRows(rows, LETTERS).map((cells) =>
    (typeof cells === "string" ? cells : cells.map((cell) => cell ?? ".").join("")).replaceAll("-", "."),
  );
}

export function lettersOf(words: readonly string[]): (string | null)[][] {
  return words.map((word) => word.split("").map((tile) => (tile === "." ? null : tile)));
}

/** The rows end to end, if they are words of one length within the limits. Their letters are not checked. */
export function joinWords(rows: unknown): JoinedRows | undefined {
  if (!Array.isArray(rows) || typeof rows[0] !== "string" || rows.length > MAX_FRIENDS4_SIDE) return undefined;
  const width = rows[0].length;
  if (width === 0 || width > MAX_FRIENDS4_SIDE) return undefined;
  let text = "";
  for (let index = 0; index < rows.length; index++) {
    const row: unknown = rows[index];
    if (typeof row !== "string" || row.length !== width) return undefined;
    text += row;
  }
  return { text, height: rows.length, width, lineEnd: "" };
}

function isCell(cell: unknown): boolean {
  return cell === null || (typeof cell === "string" && cell.length === 1 && !STRAY.test(cell));
}

/** A board of tiles drawn evenly from the first `colors` letters. */
export function generateFriends4(options?: GenerateOptions): string[] {
  const { size = 30, colors = DEFAULT_COLORS, seed } = checkOptionNames(options, ["size", "colors", "seed"]);
  const [height, width] = checkSides(size, MAX_FRIENDS4_SIDE);
  const colorCount = checkInteger("colors", colors, 1, ALPHABET.length);
  const random = checkSeed(seed);
  return Array.from({ length: height }, () =>
    Array.from({ length: width }, () => ALPHABET[random(colorCount)]).join(""),
  );
}
