import { describe } from "./wording.js";

/** Codes are stable; messages may improve. docs/formats.md explains each one. */
export type ErrorCode =
  | "empty-input"
  | "syntax"
  | "bad-tile"
  | "bad-shape"
  | "extra-input"
  | "limit"
  | "bad-argument"
  | "illegal-move"
  | "old-runtime"
  | "wasm-unavailable"
  | "engine-failure"
  | "disagreement"
  | "worker-failure"
  | "pool-closed"
  | "usage"
  | "io"
  | "solution";

/** A place in a text, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

/** The keys that lead to a part of a value, such as `["rows", 2, 0]`. */
export type Path = readonly (string | number)[];

/** What an error knows of its cause, as data, so that no caller has to read it out of the message. */
export interface ErrorDetails extends Partial<Place> {
  path?: Path;
  found?: string;
  problem?: string;
}

export class TilefallError extends Error {
  override readonly name: string = "TilefallError";
  readonly code: ErrorCode;
  /** Set where text is at fault. */
  declare readonly line?: number;
  declare readonly column?: number;
  /** Set where a value is at fault. */
  declare readonly path?: Path;
  /** The text at `line` and `column` that stands where a tile should. */
  declare readonly found?: string;
  /** The message without the place or the path that it starts with, if it has one. */
  declare readonly problem?: string;

  constructor(code: ErrorCode, message: string, details?: ErrorDetails) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
}

/** An error about a part of a value. Its message starts with the path, as in `rows[2][0]: …`. */
export function errorIn(code: ErrorCode, path: Path, problem: string): TilefallError {
  const step = (key: string | number, index: number): string =>
    typeof key === "string" && /^[\w -]{1,40}$/.test(key) ? (index ? `.${key}` : key) : `[${describe(key)}]`;
  return new TilefallError(code, `${path.map(step).join("")}: ${problem}`, { path, problem });
}

/** An error as plain data, for a message between threads or a line of JSON. */
export interface ErrorData extends ErrorDetails {
  code: ErrorCode;
  message: string;
}

export function errorToData(error: unknown): ErrorData {
  if (!(error instanceof TilefallError)) return { code: "engine-failure", message: messageOf(error) };
  const { name, code, message, ...details } = error;
  return { code, message, ...details };
}

export function errorFromData({ code, message, ...details }: ErrorData): TilefallError {
  return new TilefallError(code, message, details);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Without this, a missing method would be blamed on the engine or the input that happened to need it. */
export function checkRuntime(hasWhatItNeeds = "toSpliced" in Array.prototype): void {
  if (hasWhatItNeeds) return;
  const needs = "Node 20.19 or 22.12 or later, or a browser from 2023 on";
  throw new TilefallError("old-runtime", `this JavaScript runtime is too old: tilefall needs ${needs}`);
}
