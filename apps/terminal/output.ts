// Results go to standard output, and all else to standard error. Writes block, so a slow reader slows the work down.

import { writeSync } from "node:fs";
import { messageOf, TilefallError } from "../../src/core/errors.js";
import { errnoOf, isTerminal, whenReady } from "./descriptors.js";
import type { Screen } from "./draw.js";

export const STDOUT = 1;
export const STDERR = 2;
const USUAL_WIDTH = 80;

/** Thrown when the reader of standard output has gone, as `head` does. The command then ends quietly. */
export class OutputClosed extends Error {}

export function print(text: string): void {
  try {
    write(STDOUT, `${text}\n`);
  } catch (error) {
    if (errnoOf(error) === "EPIPE" || errnoOf(error) === "ECONNRESET") throw new OutputClosed();
    throw new TilefallError("io", `cannot write the output: ${messageOf(error)}`);
  }
}

/** With an empty line between them. */
export function printParagraphs(paragraphs: Iterable<string>): void {
  let gap = "";
  for (const paragraph of paragraphs) {
    print(gap + paragraph);
    gap = "\n";
  }
}

export function warn(text: string): void {
  writeToStderr(`tilefall: ${text}\n`);
}

export function writeToStderr(text: string): void {
  try {
    write(STDERR, text);
  } catch {
    // There is nowhere left to say so.
  }
}

export function outputScreen(): Screen {
  if (!isTerminal(STDOUT)) return { inColor: false, width: USUAL_WIDTH };
  return {
    inColor: !process.env.NO_COLOR && process.env.TERM !== "dumb",
    width: process.stdout.columns || USUAL_WIDTH,
  };
}

function write(descriptor: number, text: string): void {
  // A Windows console takes text, not UTF-8 bytes.
  if (process.platform === "win32" && isTerminal(descriptor)) {
    (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
    return;
  }
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
}
