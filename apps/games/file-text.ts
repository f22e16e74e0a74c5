// What the command and the playground both need of a user's file.

import type { Place } from "../../src/core/errors.js";

/** UTF-16 shows itself by a byte-order mark, or by the zero half of an ASCII character. */
export function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

export function lineEnd(text: string, from: number): number {
  const length = text.slice(from).search(/[\n\r\u0085\u2028\u2029]/);
  return length < 0 ? text.length : from + length;
}

/** The offset of an error's place, in the text as it was given. */
export function offsetOf(text: string, { line, column }: Place): number {
  let start = text.charCodeAt(0) === 0xfeff ? 1 : 0;
  for (let passed = 1; passed < line; passed++) {
    const end = lineEnd(text, start);
    start = end + (text.startsWith("\r\n", end) ? 2 : 1);
  }
  return start + column - 1;
}
