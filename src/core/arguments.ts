// Checks of what callers pass. Types do not bind a JavaScript caller, so each takes `unknown`.

import { checkRuntime, errorIn, type Path, type TilefallError } from "./errors.js";
import type { Choice, Engine } from "./types.js";
import { describe, withCommas } from "./wording.js";

/** An argument or an option, or the path to a part of one. */
type Name = string | Path;

export function badArgument(name: Name, expected: string, found: unknown): TilefallError {
  return errorIn("bad-argument", [name].flat(), `expected ${expected}, found ${describe(found)}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An unknown option is refused, since a mistyped limit or `turns` would otherwise change the answer in silence. */
export function checkOptionNames(options: unknown, names: readonly string[]): Record<string, unknown> {
  checkRuntime();
  if (options === undefined) return {};
  if (!isRecord(options)) throw badArgument("options", "an object", options);
  for (const name in options) {
    if (options[name] !== undefined && !names.includes(name))
      throw errorIn("bad-argument", [name], `not an option; expected one of ${names.join(", ")}`);
  }
  return options;
}

/** Below `least` is a bad argument; above `limit` is past a limit. */
export function checkInteger(
  name: Name,
  value: unknown,
  least: number,
  limit: number = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < least) {
    throw badArgument(name, `a whole number from ${least} up`, value);
  }
  if (value > limit)
    throw errorIn("limit", [name].flat(), `the limit is ${withCommas(limit)}, found ${withCommas(value)}`);
  return value;
}

export function checkFlag(name: Name, value: unknown): boolean {
  if (value !== undefined && typeof value !== "boolean") throw badArgument(name, "true or false", value);
  return value === true;
}

export function checkEngine(value: unknown): Engine | undefined {
  if (value === undefined || value === "wasm" || value === "reference") return value;
  throw badArgument("engine", '"wasm" or "reference"', value);
}

/** A copy of what names a move, though a caller may pass a whole one. */
export function checkCell(name: Name, cell: unknown): Choice {
  if (!isRecord(cell) || !Number.isInteger(cell.row) || !Number.isInteger(cell.col))
    throw badArgument(name, "{ row, col } with whole numbers", cell);
  const { row, col, to } = cell as unknown as Choice;
  return to ? { row, col, to: checkCell([name, "to"].flat(), { ...to, to: undefined }) } : { row, col };
}

export function checkChoice<Word extends string>(
  name: Path,
  value: unknown,
  choices: readonly Word[],
  more = "",
): Word {
  const found = choices.find((choice) => choice === value);
  if (found) return found;
  throw badArgument(name, choices.map((choice) => `"${choice}"`).join(more ? ", " : " or ") + more, value);
}
