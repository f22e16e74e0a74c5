// JSON, and the looser literals of source code. Both give a plain value, for the check that a library argument gets.

import { isRecord } from "../core/arguments.js";
import { type Path, TilefallError } from "../core/errors.js";
import { MAX_NESTING, MAX_TOKENS } from "./limits.js";
import type { Check } from "./rows.js";
import { checkLimit, placed, unexpected } from "./text.js";
import { CLOSING, type Token, tokenAt } from "./tokens.js";
import type { Unwrapped } from "./unwrap.js";

/** `JSON.parse` builds all of a text before any limit can refuse it, so a longer one takes the slower way. */
const LONGEST_CLEAN = 2 ** 22;

/** The puzzle, if the whole text is JSON that passes the check. If not, a slower reader must find the place at fault. */
export function readCleanJson<Puzzle>(text: string, check: Check<Puzzle>): Puzzle | undefined {
  if (text.length > LONGEST_CLEAN || (text[0] !== "[" && text[0] !== "{")) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    // A key that is given twice would be lost in silence.
    return isRecord(value) && text.split(":").length !== Object.keys(value).length + 1 ? undefined : check(value);
  } catch {
    return undefined;
  }
}

/**
 * The puzzle and the offset after it. Takes bare keys, any quotes and trailing commas too. Reading stops where the
 * syntax breaks, but what came before is still checked, so that a bad tile in it is reported. `root` is the path
 * that the check gives to the whole value.
 */
export function readLiteral<Puzzle>(
  { text, code }: Unwrapped,
  from: number,
  check: Check<Puzzle>,
  root: Path = [],
): [Puzzle, number] {
  // Keyed by a path, with "/" before each of its steps.
  const starts = new Map<string, number>();
  let token = tokenAt(code, from);
  let [end, tokens] = [from, 0];
  let fault: TilefallError | undefined;
  const isAt = (mark: string): boolean => token.kind === "mark" && token.value === mark;
  const take = (isExpected = true, expected = ""): Token => {
    const taken = token;
    checkLimit(++tokens, MAX_TOKENS, "words and marks in brackets", text, taken.start);
    if (!isExpected) fault ??= unexpected("syntax", text, taken.start, expected);
    [end, token] = [taken.end, tokenAt(code, taken.end)];
    return taken;
  };

  function readValue(path: string, depth: number): unknown {
    const close = token.kind === "mark" && CLOSING[token.value];
    if (!close) return plainValue(take(token.kind !== "mark" && token.start < code.length, "a value"));
    checkLimit(depth, MAX_NESTING, "nested brackets", text, take().start);
    const parts = new Map<string, unknown>();
    while (!fault && !isAt(close)) {
      const key = close === "}" ? token.value : `${parts.size}`;
      starts.set(`${path}/${key}`, token.start);
      if (close === "}") take(token.kind !== "mark" && !parts.has(key), "a key that is not given twice");
      if (close === "}") take(isAt(":"), '":"');
      if (fault) break;
      parts.set(key, readValue(`${path}/${key}`, depth + 1));
      if (!isAt(close)) take(isAt(","), `"," or "${close}"`);
    }
    if (!fault) take();
    return close === "}" ? Object.fromEntries(parts) : [...parts.values()];
  }

  const keyOf = (path: Path): string => ["", ...path].join("/");
  const value = readValue(keyOf(root), 1);
  try {
    const puzzle = check(value);
    if (!fault) return [puzzle, end];
  } catch (error) {
    if (!(error instanceof TilefallError)) throw error;
    const { code: cause, path = [], found = "" } = error;
    const start = starts.get(keyOf(path));
    if (cause !== "bad-tile") throw fault ?? placed(error, text, start ?? from);
    // A tile in a word has no token of its own.
    const at = start ?? Math.max(from, text.indexOf(found, starts.get(keyOf(path.slice(0, -1)))));
    const written =
      start === undefined ? found : tokenAt(code, at).kind === "mark" ? "" : text.slice(at, tokenAt(code, at).end);
    throw placed(Object.assign(error, { found: written }), text, at);
  }
  throw fault;
}

/** A word that is not a number or `null` is a string. */
function plainValue({ kind, value }: Token): unknown {
  if (kind === "quoted") return value;
  return value === "null" ? null : /^-?\d+(\.0)?$/.test(value) ? Number(value) : value;
}
