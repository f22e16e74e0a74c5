// The tokens of JSON and of lists in source code.

import { matchAt } from "./text.js";

export interface Token {
  /** A word is any run without a space, quote or mark in it, so it may be a number. At the end it is empty. */
  kind: "quoted" | "mark" | "word";
  /** Without its quotes. */
  value: string;
  start: number;
  end: number;
}

export const CLOSING: Record<string, string> = { "[": "]", "(": ")", "{": "}" };

/**
 * A word quoted a second time, in CSV or in a string; a JSON string; other quotes; a mark; or a word. A conversion
 * after quotes, such as `.toCharArray()`, is part of their token.
 */
const TOKEN =
  /(\s*)(?:(?:(""|\\")([\w.-]+)\2|"((?:[^"\\\n\r]|\\.){0,8192})"|["'`]([^"'`\n\r]*)["'`])(?:\s*\.\w+\((?:""|'')?\))?|([[\]{}(),:])|(\S?[^\s"'`[\]{}(),:]*))/y;

/** Python writes any letter beyond ASCII so in JSON. */
const ESCAPE = /\\u[\da-f]{4}/gi;

export function tokenAt(code: string, from: number): Token {
  const match = matchAt(TOKEN, code, from) as RegExpExecArray;
  const quoted = match[3] ?? match[4]?.replace(ESCAPE, (escaped) => JSON.parse(`"${escaped}"`)) ?? match[5];
  const kind = quoted !== undefined ? "quoted" : match[6] ? "mark" : "word";
  return { kind, value: quoted ?? match[6] ?? match[7], start: from + match[1].length, end: TOKEN.lastIndex };
}
