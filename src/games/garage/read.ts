// Finds the one Garage puzzle among the labels around it.

import { checkInteger, isRecord } from "../../core/arguments.js";
import { TilefallError } from "../../core/errors.js";
import { describe } from "../../core/wording.js";
import { readLiteral } from "../../text/json.js";
import { fieldsOf, findBlock, linesOf, type TextLine } from "../../text/lines.js";
import { nothingFound, unexpected } from "../../text/text.js";
import { type Unwrapped, unwrap } from "../../text/unwrap.js";
import { MAX_GARAGE_SIDE } from "./limits.js";
import { checkHeight, checkRows, OTHER_SHAPES } from "./puzzle.js";
import { readJudgeText } from "./read-text.js";
import type { GaragePuzzle } from "./types.js";

/** At the start of a line or in code, such as `const puzzle = {`, and unlike a title in square brackets. */
const JSON_START = /(?:^|[=(]\s*)(?=\{|\[\s*[[{])/;
/** Enough of a line, and of those below it, to see JSON start. */
const SAMPLE_LENGTH = 400;
/** Skipping one of these would change the answer. */
const MISPLACED_KEYS: Record<string, string> = {
  turns: "give turns as an option, not in the puzzle",
  input: "this looks like a line for --batch",
  options: "this looks like a line for --batch",
};
const WORD = /[\p{L}\ufffd]{2}/u;
const NUMERIC = /^[-+.]?\d[\d.]*(e[-+]?\d+)?$/i;
/** Two words in a list, or two lines of capitals. */
const LETTER_ROWS =
  /[[({]\s*["']?[A-Z.]+["']?[\s,]+["']?[A-Z.]|[[({]\s*["'][a-z.]+["']\s*,|^[A-Z][A-Z. ,]+[\r\n]+[A-Z][A-Z. ,]+$/m;

export function readWrapped(input: string): GaragePuzzle {
  const source = unwrap(input, (layer) => firstLine(layer) !== undefined);
  try {
    return readSource(source);
  } catch (error) {
    if (error instanceof TilefallError && LETTER_ROWS.test(source.text.slice(0, 2000))) {
      error.message += "; rows of letters are a board for friends4";
    }
    throw error;
  }
}

function readSource(source: Unwrapped): GaragePuzzle {
  const { text, code } = source;
  const first = firstLine(source);
  if (!first) throw nothingFound(text, "N and then 3N rows of N colours, or JSON");
  const start = jsonStart(code, first);
  if (start === undefined) {
    const block = findBlock(source, isNumbers);
    const puzzle = readJudgeText(text, block);
    checkFooter(source, block.below, false);
    return puzzle;
  }
  const [puzzle, end] = readLiteral(source, start, checkJson);
  checkFooter(source, linesOf(source, end), code[start] === "[");
  return puzzle;
}

/** `{"visibleRows": 6, "rows": [[1, 2], ...]}`, with its keys checked in their order, or rows in the judge's shape. */
export function checkJson(value: unknown): GaragePuzzle {
  if (!isRecord(value)) return checkJudgeShape(checkRows(value));
  let { visibleRows, rows }: Partial<GaragePuzzle> = {};
  for (const [key, part] of Object.entries(value)) {
    if (Object.hasOwn(MISPLACED_KEYS, key)) throw new TilefallError("syntax", `${key}: ${MISPLACED_KEYS[key]}`);
    if (key === "rows") rows = checkRows(part);
    if (key !== "visibleRows") continue;
    if (Number.isSafeInteger(part) && Number(part) > 0) visibleRows = checkInteger(key, part, 1, MAX_GARAGE_SIDE);
    else throw new TilefallError("bad-shape", `${key}: expected a whole number from 1 up, found ${describe(part)}`);
  }
  if (visibleRows && rows) return checkHeight(visibleRows, rows);
  throw new TilefallError("syntax", `expected a key "${rows ? "visibleRows" : "rows"}" in this object, found none`);
}

function checkJudgeShape(rows: GaragePuzzle["rows"]): GaragePuzzle {
  const size = rows[0]?.length ?? 1;
  if (rows.length === 3 * size) return { visibleRows: size, rows };
  throw new TilefallError("bad-shape", `expected ${3 * size} rows of ${size}, found ${rows.length}; ${OTHER_SHAPES}`);
}

/** The offset at which JSON starts in a line, if it does. */
function jsonStart(code: string, { content, start, first }: TextLine): number | undefined {
  const match = JSON_START.exec(code.slice(first, first + SAMPLE_LENGTH));
  return match && first + match.index < start + content.length ? first + match.index + match[0].length : undefined;
}

function firstLine(source: Unwrapped): TextLine | undefined {
  return findBlock(source, (line) => isNumbers(line) || jsonStart(source.code, line) !== undefined, 1).rows[0];
}

/** A line that starts with a number is part of the puzzle, if a faulty one, unless it goes on like a title. */
function isNumbers({ content }: TextLine): boolean {
  const fields = fieldsOf(content, 9).map((field) => field.slice(0, 99));
  const words = fields.filter((field) => WORD.test(field));
  const isTitle = fields.length === 2 ? words.length > 0 : words.length > 1 && fields.indexOf(words[0]) < 4;
  return NUMERIC.test(fields[0]) && !isTitle;
}

/** Below the puzzle there may be labels, and under one of them a lone number: the answer. */
function checkFooter({ text, code }: Unwrapped, lines: Iterable<TextLine>, isBare: boolean): void {
  let hasLabel = false;
  let hasAnswer = false;
  for (const line of lines) {
    const start = line.isComment ? undefined : jsonStart(code, line);
    // Code may go on to other objects and lists, so only one like a puzzle counts.
    const isSecond =
      start !== undefined &&
      (start === line.first || /\bvisibleRows["']?\s*:/.test(line.content) || (isBare && code[start] === "["));
    if (!isSecond && (line.isComment || !isNumbers(line))) hasLabel = true;
    else if (!isSecond && hasLabel && !hasAnswer && fieldsOf(line.content, 2).length === 1) hasAnswer = true;
    else throw unexpected("extra-input", text, line.first, "one puzzle and nothing after it");
  }
}
