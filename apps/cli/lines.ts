import { createReadStream } from "node:fs";
import { encodingOf } from "../../src/text/encoding.js";
import { MAX_INPUT_BYTES } from "../../src/text/limits.js";
import { readFailure, STANDARD_INPUT } from "../terminal/input.js";

/** Stands for a line over the limit, which is not kept. */
export const OVERLONG: unique symbol = Symbol("overlong");

export type FileLine = string | typeof OVERLONG;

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
