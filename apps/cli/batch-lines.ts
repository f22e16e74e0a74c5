// Reads a batch's lines, and checks each.

import { createReadStream } from "node:fs";
import { badArgument, isRecord } from "../../src/core/arguments.js";
import { messageOf, TilefallError } from "../../src/core/errors.js";
import { isSetting } from "../../src/core/rows.js";
import { withCommas } from "../../src/core/wording.js";
import { MAX_INPUT_BYTES, TOO_LONG } from "../../src/text/source.js";
import { encodingOf } from "../games/file-text.js";
import { readFailure, STANDARD_INPUT } from "../terminal/input.js";

/** The lines of a file as they arrive, a few at a time. `readline` would hold a line of any length, and only in UTF-8. */
export async function* readLines(path: string): AsyncGenerator<FileLine[]> {
  let partial: FileLine = "";
  let endedInReturn = false;
  for await (const text of readText(path)) {
    const pieces = text.slice(Number(endedInReturn && text.startsWith("\n"))).split(/\r\n|\r|\n/);
    if (text !== "") endedInReturn = text.endsWith("\r");
    const isOverlong: boolean = partial === OVERLONG || partial.length + pieces[0].length > MAX_INPUT_BYTES;
    const lines: FileLine[] = [isOverlong ? OVERLONG : String(partial) + pieces[0], ...pieces.slice(1)];
    partial = lines.pop() ?? "";
    yield lines;
  }
  yield [partial];
}

async function* readText(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start = Buffer.alloc(0);
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      const bytes = decoder ? chunk : Buffer.concat([start, chunk]);
      // It takes two bytes to tell the encoding, and a pipe may give them apart.
      if (bytes.length >= 2) decoder ??= new TextDecoder(encodingOf(bytes));
      if (decoder) yield decoder.decode(bytes, { stream: true });
      else start = bytes;
    }
  } catch (error) {
    throw readFailure(error);
  }
  yield decoder?.decode() ?? start.toString();
}

/** Stands for a line over the limit, which is not kept. */
export const OVERLONG: unique symbol = Symbol("overlong");

/** `JSON.parse` builds all of a line before any limit applies, and millions of tiny values would fill the heap. */
const MAX_VALUES = 2_000_000;
const MAX_BRACKETS = 20_000;

export type FileLine = string | typeof OVERLONG;

export function parseBatchLine(line: FileLine): Record<string, unknown> {
  if (line === OVERLONG) throw new TilefallError("limit", TOO_LONG);
  if (line.length > MAX_BRACKETS) checkComplexity(line);
  let entry: unknown;
  try {
    entry = JSON.parse(line);
  } catch (error) {
    throw new TilefallError("syntax", `expected a line of JSON: ${messageOf(error)}`);
  }
  if (!isRecord(entry)) throw badArgument("a batch line", 'an object with "input"', entry);
  return entry;
}

/** Other keys, such as an expected score, are passed over, but an option that is would change the answer in silence. */
export function checkKeys(entry: object, settings: readonly string[]): void {
  const misplaced = Object.keys(entry).find((key) => key !== "input" && key !== "options" && isSetting(key, settings));
  if (misplaced) throw badArgument("a batch line", 'its options inside "options"', misplaced);
}

function checkComplexity(line: string): void {
  let brackets = 0;
  let values = 0;
  let isInString = false;
  for (let at = 0; at < line.length && brackets <= MAX_BRACKETS && values <= MAX_VALUES; at++) {
    const character = line[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === "\\");
    else if (character === ",") values++;
    else if (character === "[" || character === "{") brackets++;
  }
  if (brackets <= MAX_BRACKETS && values <= MAX_VALUES) return;
  const limits = `${withCommas(MAX_BRACKETS)} brackets or ${withCommas(MAX_VALUES)} values`;
  throw new TilefallError("limit", `more than the limit of ${limits} in a line; give a large board as text`);
}
