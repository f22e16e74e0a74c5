import { badArgument, isRecord } from "../../src/core/arguments.js";
import { messageOf, TilefallError } from "../../src/core/errors.js";
import { withCommas } from "../../src/core/wording.js";
import { MAX_BRACKETS } from "../../src/text/limits.js";
import { TOO_LONG } from "../../src/text/text.js";
import { type FileLine, OVERLONG } from "./lines.js";

/** `JSON.parse` builds all of a line before any limit applies, and millions of tiny values would fill the heap. */
const MAX_VALUES = 2_000_000;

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
export function checkKeys(entry: object): void {
  const misplaced = Object.keys(entry).find((key) =>
    /^(option|opts|turns|time(LimitMs)?|maxPositions|startFrom|rank(Moves)?|decide|rules|engine|verify|trace|player|games|shuffle)$/.test(
      key,
    ),
  );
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
