// Rule 1 of the grammar in docs/formats.md: tidy the text, and set its comments apart. Every character keeps its line and
// column, so an offset in the tidy text is a place that an error can name.

import { badArgument } from "../core/arguments.js";
import { checkRuntime, type ErrorCode, TilefallError } from "../core/errors.js";
import { describe, withCommas } from "../core/wording.js";

export const MAX_INPUT_BYTES: number = 64 * 1024 * 1024;
/** Of lines, of comments, of brackets, and of the words in one bracket. It keeps the reading of junk short. */
export const MAX_PARTS = 50_000;
export const TOO_LONG: string = `the input is over the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB`;

/** What web pages, word processors and editors leave behind. A joiner stays where it makes two emoji one. */
const ODD: [RegExp, string][] = [
  [/\r\n?|[\u0085\u2028\u2029]/, "\n"],
  [/[^\S\n\t ]|[\cZ\u200b\u200c\u200e\u200f\u2060]|\u200d(?![\u2190-\u2bff\ud83c-\ud83e])/, " "],
  [/[\u2018\u2019]/, "'"],
  [/[\u201c\u201d]|(?<!`)`(?!`)/, '"'],
  [/\uff0c/, ","],
];
/** A string hides the marks and brackets in it. The first form is quoted twice, as in CSV or inside another string. */
export const STRING: RegExp = /""[\w.-]+""|\\"[\w.-]+\\"|"(?:[^"\\\n]|\\.){0,9999}"|\B'[^'\n]{0,999}'/;
/** What starts a comment: anywhere; between words, unlike "https://" and "#1"; first in a line; after an item of code. */
const MARKS: RegExp[] = [
  /\/\*+|<!--/,
  /(?<![^\s,;)\]}])(?:\/\/+!?|#+(?!\d))|(?<=[[({"'])(?:\/\/|#(?=\s))/,
  /(?=[#%>*;-])(?<=^[ \t]{0,99})(?:#+|%+|(?!>>> )>+|\*+(?!["'])|--+(?= +[^\s|])|;{1,9}(?!;|.*(?<![)\]}]);))/,
  /(?:--|%)(?<=[,;)\]}] {1,9}(?:--|%)) /,
];

export interface Source {
  text: string;
  /** The text with spaces in place of its comments. */
  code: string;
  /** The text with spaces in place of its comment marks, if it has any. */
  opened?: string;
}

export function checkText(text: unknown): string {
  checkRuntime();
  if (typeof text !== "string") throw badArgument("text", "a string", text);
  if (text.length > MAX_INPUT_BYTES) throw new TilefallError("limit", TOO_LONG);
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
}

export function tidy(input: string): Source {
  const tidyPiece = (piece: string): string => ODD.reduce((text, [odd, usual]) => text.split(odd).join(usual), piece);
  // A piece at a time, since millions of matches at once would fill the heap.
  return splitComments(/[^\n\t -_a-~]/.test(input) ? input.replace(/.{1,65536}\n?/gs, tidyPiece) : input);
}

export function splitComments(text: string): Source {
  const pattern = new RegExp(`${STRING.source}|(${MARKS.map(({ source }) => source).join("|")})`, "gm");
  let [code, opened, comments] = ["", "", 0];
  for (let match = /[/#%>*;]|--/.test(text) && pattern.exec(text); match; match = pattern.exec(text)) {
    const { 1: mark, index: start } = match;
    if (!mark) continue;
    checkLimit(++comments, "comments", text, start);
    const closing = mark.startsWith("/*") ? "*/" : mark === "<!--" ? "-->" : "";
    const closedAt = text.indexOf(closing || "\n", start + Math.min(2, mark.length));
    const body = text.slice(start + mark.length, closedAt < 0 ? undefined : closedAt);
    const before = text.slice(code.length, start) + " ".repeat(mark.length);
    pattern.lastIndex = closedAt < 0 ? text.length : closedAt + closing.length;
    // A list that is commented on its first line alone is left open by that line, and goes on in the next.
    const isOpen = !closing && body.split(/[[({]/, 99).length > body.split(/[\])}]/, 99).length;
    const goesOn = isOpen && matchAt(/(?<=[,[({] *)\s*["'[{(\w]/y, text, pattern.lastIndex);
    code = (code + before + (goesOn ? body : "")).padEnd(pattern.lastIndex);
    opened = (opened + before + body.split(/(?<=^ +)\*/m, MAX_PARTS).join(" ")).padEnd(pattern.lastIndex);
  }
  return { text, code: code + text.slice(code.length), opened: opened && opened + text.slice(code.length) };
}

/** The match of a sticky pattern at an offset, or the next match of a global one. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function errorAt(code: ErrorCode, text: string, at: number, problem: string): TilefallError {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", end + 1)) line++;
  const column = at - text.slice(0, at).lastIndexOf("\n");
  return new TilefallError(code, `line ${line}, column ${column}: ${problem}`, { line, column, problem });
}

/** An error about a value, at the place that it came from. In a text, a value of the wrong type is bad syntax. */
export function placed({ code, message, path = [], found, problem }: TilefallError, text: string, at: number): Error {
  const said = code !== "bad-argument" && /^(size|rows)$/.test(String(path[0])) ? problem : message;
  const error = errorAt(code === "bad-argument" ? "syntax" : code, text, at, said ?? message);
  return Object.assign(error, { path, problem }, found && text.startsWith(found, at) && { found });
}

export function unexpected(code: ErrorCode, text: string, at: number, expected: string): TilefallError {
  return errorAt(code, text, at, `expected ${expected}, found ${describe(text.slice(at, at + 99).split("\n")[0])}`);
}

export function secondBoard(text: string, at: number): TilefallError {
  const advice = "if it is all one board, put nothing between its rows";
  return errorAt("extra-input", text, at, `expected one board, found a second or a row apart from it; ${advice}`);
}

export function checkLimit(found: number, what: string, text: string, at: number, limit = MAX_PARTS): void {
  if (found > limit) throw errorAt("limit", text, at, `more than the limit of ${withCommas(limit)} ${what}`);
}
