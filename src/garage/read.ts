// Finds the one Garage puzzle among the labels around it.

import { isRecord } from "../core/arguments.js";
import { errorIn, TilefallError } from "../core/errors.js";
import { readLiteral } from "../text/json.js";
import { checkRest, findObject } from "../text/keys.js";
import { fieldsOf, findBlock, linesOf, type TextLine } from "../text/lines.js";
import { matchAt, nothingFound, secondPuzzle, unexpected } from "../text/text.js";
import { type Unwrapped, unwrap } from "../text/unwrap.js";
import { checkColors, checkPuzzle, type GaragePuzzle, OTHER_SHAPES } from "./puzzle.js";
import { readJudgeText } from "./read-text.js";

/** A list of lists or objects, at the start of a line or in code such as `rows = [[`, unlike a title in brackets. */
const LIST_START = /\[(?=\s{0,99}[[{])(?<=(?:^|[=(])\s{0,99}.)/gm;
const WORD = /[\p{L}\ufffd]{2}/u;
const NUMERIC = /^[-+.]?\d[\d.]*(e[-+]?\d+)?$/i;
/** Two words in a list, or two lines of capitals. */
const LETTER_ROWS =
  /[[({]\s*["']?[A-Z.]+["']?[\s,]+["']?[A-Z.]|[[({]\s*["'][a-z.]+["']\s*,|^[A-Z][A-Z. ,]+[\r\n]+[A-Z][A-Z. ,]+$/m;

export function readWrapped(input: string): GaragePuzzle {
  const source = unwrap(
    input,
    (layer) => findJson(layer.code) !== undefined || findBlock(layer, isNumbers).rows.length > 0,
  );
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
  const start = findJson(code);
  const block = findBlock({ text: text.slice(0, start), code }, isNumbers);
  if (start === undefined) checkRest(source);
  if (block.rows.length > 0) {
    const puzzle = readJudgeText(text, block);
    if (start !== undefined) throw secondPuzzle(text, start);
    checkFooter(text, block.below);
    return puzzle;
  }
  if (start === undefined) throw nothingFound(text, "N and then 3N rows of N colours, or JSON");
  const [puzzle, end] = readLiteral(source, start, checkJson, code[start] === "[" ? ["rows"] : []);
  checkRest(source, { start, end }, findJson);
  checkFooter(text, linesOf(source, end));
  return puzzle;
}

/** A puzzle's object or, in text only, the rows alone in the judge's shape. */
export function checkJson(value: unknown): GaragePuzzle {
  if (isRecord(value)) return checkPuzzle(value);
  const rows = checkColors(value);
  const size = rows[0].length;
  if (rows.length === 3 * size) return { visibleRows: size, rows };
  throw errorIn("bad-shape", ["rows"], `expected ${3 * size} rows of ${size}, found ${rows.length}; ${OTHER_SHAPES}`);
}

function findJson(code: string): number | undefined {
  return findObject(code) ?? matchAt(LIST_START, code, 0)?.index;
}

/** A line that starts with a number is part of the puzzle, if a faulty one, unless it goes on like a title. */
function isNumbers({ content }: TextLine): boolean {
  const fields = fieldsOf(content, 9).map((field) => field.slice(0, 99));
  const words = fields.filter((field) => WORD.test(field));
  const isTitle = fields.length === 2 ? words.length > 0 : words.length > 1 && fields.indexOf(words[0]) < 4;
  return NUMERIC.test(fields[0]) && !isTitle;
}

/** Below the puzzle there may be labels, and under one of them a lone number: the answer. */
function checkFooter(text: string, lines: Iterable<TextLine>): void {
  let hasLabel = false;
  let hasAnswer = false;
  for (const line of lines) {
    if (line.isComment || !isNumbers(line)) hasLabel = true;
    else if (hasLabel && !hasAnswer && fieldsOf(line.content, 2).length === 1) hasAnswer = true;
    else throw unexpected("extra-input", text, line.first, "one puzzle and nothing after it");
  }
}
