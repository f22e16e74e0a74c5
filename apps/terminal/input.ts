import { closeSync, openSync, readSync } from "node:fs";
import { messageOf, TilefallError } from "../../src/core/errors.js";
import { MAX_INPUT_BYTES, TOO_LONG } from "../../src/text/source.js";
import { encodingOf } from "../games/file-text.js";
import { errnoOf, isTerminal, whenReady } from "./output.js";

export const STANDARD_INPUT = "-";
const CHUNK_BYTES = 65_536;

const REASONS: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "no permission to read it",
};

/** The files that were named, or else standard input, unless that would only wait at a terminal. */
export function inputPaths(files: string[]): string[] {
  if (files.length > 0) return files;
  if (isTerminal(0))
    throw new TilefallError("usage", 'no input: name a file, pipe a puzzle in, or give "-" to type one');
  return [STANDARD_INPUT];
}

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? "standard input" : path;
}

export function readInput(path: string): string {
  let descriptor = 0;
  try {
    if (path !== STANDARD_INPUT) descriptor = openSync(path, "r");
    const bytes = readAll(descriptor);
    checkNotArchive(bytes);
    const encoding = encodingOf(bytes);
    return encoding === "utf-8" ? bytes.toString() : new TextDecoder(encoding).decode(bytes);
  } catch (error) {
    throw readFailure(error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

export function readFailure(error: unknown): TilefallError {
  return error instanceof TilefallError
    ? error
    : new TilefallError("io", REASONS[errnoOf(error) ?? ""] ?? messageOf(error));
}

function readAll(descriptor: number): Buffer {
  const chunks: Buffer[] = [];
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let total = 0; total <= MAX_INPUT_BYTES; ) {
    const length = whenReady(() => readSync(descriptor, chunk));
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    total += length;
  }
  throw new TilefallError("limit", TOO_LONG);
}

function checkNotArchive(bytes: Buffer): void {
  if (bytes.toString("latin1", 0, 4) !== "PK\x03\x04") return;
  throw new TilefallError("syntax", "expected text, found a zip file such as .xlsx; save the sheet as CSV");
}
