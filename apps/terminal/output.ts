// Results go to standard output, and all else to standard error. Writes block, so a slow reader slows the work down.

import { fstatSync, writeSync } from "node:fs";
import { messageOf, TilefallError } from "../../src/core/errors.js";
import type { Screen } from "./draw.js";

export const STDOUT = 1;
export const STDERR = 2;
const USUAL_WIDTH = 80;

const ERASE_LINE = "\r\x1b[K";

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

/** One line of progress that rewrites itself. It shows only on a terminal. */
export class StatusLine {
  readonly isVisible: boolean = isTerminal(STDERR) && process.env.TERM !== "dumb";
  private isShown = false;

  show(text: string): void {
    if (!this.isVisible) return;
    writeToStderr(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    this.isShown = true;
  }

  clear(): void {
    if (this.isShown) writeToStderr(ERASE_LINE);
    this.isShown = false;
  }
}

export function describeTimeLeft(ms: number | null): string {
  const seconds = Math.ceil((ms ?? Number.POSITIVE_INFINITY) / 1000);
  if (seconds > 100 * 3600) return "time left unknown";
  if (seconds > 2 * 3600) return `about ${Math.round(seconds / 3600)} h left`;
  return seconds > 120 ? `about ${Math.round(seconds / 60)} min left` : `about ${seconds} s left`;
}

/** `node:tty` is slow to load, so it is asked last. */
export function isTerminal(descriptor: number): boolean {
  try {
    return fstatSync(descriptor).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(descriptor);
  } catch {
    return false;
  }
}

export function errnoOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Repeats a read or write on a descriptor that another process has made non-blocking. */
export function whenReady(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      if (errnoOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}
