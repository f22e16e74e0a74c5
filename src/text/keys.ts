// A puzzle's object in a text, and the keys that it must not have. A key such as `name` is passed over, but to pass
// over an option or a rule would change the answer in silence.

import { errorIn, type TilefallError } from "../core/errors.js";
import { matchAt, placed, secondPuzzle } from "./text.js";
import { codeAround, type Span, type Unwrapped } from "./unwrap.js";

/** Words that mean a setting in any game. The rest are each game's own options and rules. */
const COMMON_SETTINGS =
  "turn turns rule rules preset visible visibleRows time timeLimit rank input option options opts";
const PUZZLE_KEY = /\b(?:visibleRows["']?\s*:|rows["']?\s*:\s*[[(])/g;
/** A key and the quote before it. `"columns": 4` is a width, not the rule of that name. */
const KEY = /[{,]\s{0,99}(["']?)(?!columns\W+\d)([\w -]{4,20})\1 ?:/gi;
/** A line such as `turns: 3` or `minGroup = 3`, unlike a sentence that starts with "Rules:". */
const SETTING_LINE = /^(?:turns|rules|min.?group)(?= ?[:=] ?["']?\w{1,20}["',;]{0,2} ?$)/im;
/** The brace is looked for this far before the key. */
const OBJECT_REACH = 65_536;
const NOWHERE: Span = { start: 0, end: 0 };

export function checkKeys(
  puzzle: Record<string, unknown>,
  known: readonly string[],
  settings: readonly string[],
): void {
  for (const key in puzzle) {
    if (!known.includes(key) && puzzle[key] !== undefined && isSetting(key, settings)) throw strayKey(key);
  }
}

/** The text around a puzzle may hold no setting, nor a second puzzle, which `find` gives the offset of. */
export function checkRest(
  source: Unwrapped,
  puzzle: Span = NOWHERE,
  find?: (code: string) => number | undefined,
): void {
  const code = codeAround(source, puzzle);
  const second = find?.(code);
  if (second !== undefined) throw secondPuzzle(source.text, second);
  // A bare key may belong to other code, unless the puzzle is itself a key's value.
  const isValue = /:\s*$/.test(code.slice(0, puzzle.start).slice(-99));
  for (const { 0: whole, 1: quote, 2: key, index } of code.matchAll(KEY)) {
    if ((quote || isValue) && isSetting(key))
      throw placed(strayKey(key), source.text, index + whole.indexOf(quote + key));
  }
  const line = SETTING_LINE.exec(code);
  if (line) throw placed(strayKey(line[0]), source.text, line.index);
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

/** In any case, and with "_", "-" or spaces anywhere. */
export function isSetting(key: string, settings: readonly string[] = []): boolean {
  const word = key.replace(/[-_ ]/g, "").toLowerCase();
  return [...COMMON_SETTINGS.split(" "), ...settings].some((name) => name.toLowerCase() === word);
}

function strayKey(key: string): TilefallError {
  const advice = "check its spelling, give it as an option or, for a line of a batch, use --batch";
  return errorIn("bad-argument", [key], `a puzzle cannot hold this setting here; ${advice}`);
}
