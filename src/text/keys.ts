// A puzzle's object in a text, and the keys that it must not have. A key such as `name` is passed over, but to pass
// over an option or a rule would change the answer in silence.

import { errorIn, type TilefallError } from "../core/errors.js";
import { matchAt, placed } from "./text.js";

/** Every option and rule of every game, in any case, once "_", "-" and spaces are taken out. */
const SETTING =
  /^(turns?|rules?|preset|visible(rows?)?|mingroup|columns|goal|points|clearbonus|leftpenalty|time(limit(ms)?)?|maxpositions|onprogress|startfrom|rank(moves)?|engine|verify|trace|input|options?)$/i;
const PUZZLE_KEY = /\b(?:visibleRows["']?\s*:|rows["']?\s*:\s*[[(])/g;
/** A key and the quote before it. `"columns": 4` is a width, not the rule of that name. */
const KEY = /[{,]\s{0,99}(["']?)(?!columns\W+\d)([\w -]{4,20})\1 ?:/gi;
/** The brace is looked for this far before the key. */
const OBJECT_REACH = 65_536;

export function checkKeys(puzzle: Record<string, unknown>, known: readonly string[]): void {
  for (const key in puzzle) {
    if (!known.includes(key) && puzzle[key] !== undefined && isSetting(key)) throw strayKey(key);
  }
}

/** For the text around a puzzle. A bare key may belong to other code, unless the puzzle is itself a key's value. */
export function checkKeysAround(text: string, code: string, start: number): void {
  const isValue = /:\s*$/.test(code.slice(Math.max(0, start - 99), start));
  for (const { 0: whole, 1: quote, 2: key, index } of code.matchAll(KEY)) {
    if ((quote || isValue) && isSetting(key)) throw placed(strayKey(key), text, index + whole.indexOf(quote + key));
  }
}

/** The offset of the brace around the first key of a puzzle. */
export function findObject(code: string): number | undefined {
  const key = matchAt(PUZZLE_KEY, code, 0)?.index ?? 0;
  for (let at = key - 1, depth = 0; at >= Math.max(0, key - OBJECT_REACH); at--) {
    if (code[at] === "}") depth++;
    if (code[at] === "{" && depth-- === 0) return at;
  }
  return undefined;
}

function isSetting(key: string): boolean {
  return SETTING.test(key.replace(/[-_ ]/g, ""));
}

function strayKey(key: string): TilefallError {
  const advice = "check its spelling, give it as an option or, for a line of a batch, use --batch";
  return errorIn("bad-argument", [key], `a puzzle cannot hold this setting here; ${advice}`);
}
