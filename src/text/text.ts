// Places in a text, and errors that name one.

import { badArgument } from "../core/arguments.js";
import { checkRuntime, type ErrorCode, type ErrorDetails, type Place, TilefallError } from "../core/errors.js";
import { describe, withCommas } from "../core/wording.js";
import { MAX_INPUT_BYTES } from "./limits.js";

export const TOO_LONG: string = `the input is over the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB`;

const LINE_END = /[\n\r\u0085\u2028\u2029]/g;
const NOT_BLANK = /[^\s"'`,;|]/g;

export function checkText(text: unknown): string {
  checkRuntime();
  if (typeof text !== "string") throw badArgument("text", "a string", text);
  if (text.length > MAX_INPUT_BYTES) throw new TilefallError("limit", TOO_LONG);
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
}

/** The match of a sticky pattern at an offset, or the next match of a global one. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function lineEnd(text: string, from: number): number {
  return matchAt(LINE_END, text, from)?.index ?? text.length;
}

/** Skips white space, quotes and separators, and so whole empty rows. */
export function skipBlanks(text: string, from: number): number {
  return matchAt(NOT_BLANK, text, from)?.index ?? text.length;
}

/** The text is an unwrapped one, whose lines end in a line feed, a carriage return or both. */
export function placeOf(text: string, offset: number): Place {
  let line = 1;
  let start = 0;
  for (let at = 0; at < offset; at++) {
    if (text[at] !== "\n" && text[at] !== "\r") continue;
    if (text[at] === "\n" || text[at + 1] !== "\n") line++;
    start = at + 1;
  }
  return { line, column: offset - start + 1 };
}

/** The reverse of `placeOf`, in a text as it was given. */
export function offsetOf(text: string, { line, column }: Place): number {
  let start = text.charCodeAt(0) === 0xfeff ? 1 : 0;
  for (let passed = 1; passed < line; passed++) {
    const end = lineEnd(text, start);
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
  }
  return start + column - 1;
}

export function errorAt(
  code: ErrorCode,
  text: string,
  at: number,
  problem: string,
  more?: ErrorDetails,
): TilefallError {
  const place = placeOf(text, at);
  return new TilefallError(code, `line ${place.line}, column ${place.column}: ${problem}`, {
    ...place,
    problem,
    ...more,
  });
}

/** An error about a value, at the place in the text that the value came from. */
export function placed(error: TilefallError, text: string, at: number, message: string = error.message): TilefallError {
  const { code, path, found, problem } = error;
  const details = { path, problem, ...(found && text.startsWith(found, at) && { found }) };
  // Text is not an argument: a value of the wrong type is a fault of syntax.
  return errorAt(code === "bad-argument" ? "syntax" : code, text, at, message, details);
}

export function secondPuzzle(text: string, at: number, hint = ""): TilefallError {
  return errorAt("extra-input", text, at, `expected one board, found a second or a row apart from it${hint}`);
}

export function checkLimit(found: number, limit: number, what: string, text: string, offset: number): void {
  if (found > limit) throw errorAt("limit", text, offset, `more than the limit of ${withCommas(limit)} ${what}`);
}

/** The rest of a line, for a message. */
export function describeFrom(text: string, offset: number): string {
  return offset >= text.length ? "the end of the input" : describe(text.slice(offset, lineEnd(text, offset)));
}

export function unexpected(code: ErrorCode, text: string, offset: number, expected: string): TilefallError {
  return errorAt(code, text, offset, `expected ${expected}, found ${describeFrom(text, offset)}`);
}

/** For a text in which a reader found nothing of its own. */
export function nothingFound(text: string, expected: string): TilefallError {
  const first = skipBlanks(text, 0);
  if (first < text.length) return unexpected("syntax", text, first, expected);
  return errorAt("empty-input", text, 0, `expected ${expected}, but the input is empty`);
}
