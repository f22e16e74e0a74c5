// For a game in which digits are tiles as well as letters. There a title, a size or an answer may be a sound row.

import type { DigitRules, Size, TextRow, TileSpec } from "./cells.js";
import { isRule, isTiles, wordOf } from "./labels.js";
import { fieldsOf, linesOf, type TextLine } from "./lines.js";
import { usualWidth } from "./rows.js";
import { hasSize, isSides } from "./size.js";
import { errorAt } from "./text.js";
import type { Unwrapped } from "./unwrap.js";

/** A capitalised word, a word in a script with no case, or a date. */
const TITLE = /^\p{Lu}\p{Ll}{2,}(?:\p{Lu}\p{Ll}+)?[-\d]*$|\p{Lo}|^(?:19|20)\d\d-\d\d-\d\d$/u;
const HEADING = /^(?:input|output|board|grid|level|puzzle|answer|result|score|end|eof)[-\d]*$/i;
/** A heading is of the first kind that it has: letters with no case, small letters, capitals, or a date. */
const HEADING_KINDS = [/\p{Lo}/u, /\p{Ll}/u, /\p{Lu}/u, /-\d\d/];
const ANSWER_LABEL =
  /^\P{L}*(?:\p{L}+ )?(?:answer|output|score|result|expected|best|moves|출력(?:예제)?|정답|점수)\P{L}*$/iu;
/** A date, a size such as "(4x3)", or columns named as in "c1 c2". */
const NUMBERED_LABEL =
  /^(?:\d{4}([-/])\d\d\1\d\d|\d\d?\/\d\d?\/\d{4}|\W+\d+ ?[x×] ?\d+\W*|(?:[a-z]+_?\d+\b\W*){2,})$|^[입출]력/i;

export const DIGITS: DigitRules = {
  isHeading,
  isLabel: (label) => NUMBERED_LABEL.test(label) || (/\P{L}/u.test(label) && ANSWER_LABEL.test(label)),
  rowTest,
  withoutAnswers,
  isSize,
  withNumbersWhole,
};

function isHeading(line: TextLine): boolean {
  return fieldsOf(line.content, 2).length === 1 && [TITLE, HEADING].some((heading) => heading.test(wordOf(line)));
}

/** A word spelt like a heading is one only if the other rows have nothing of its kind. */
function rowTest(source: Unwrapped, spec: TileSpec): (line: TextLine) => boolean {
  const tiles = [...linesOf(source)].filter((line) => isTiles(line, spec) && !isHeading(line) && !isRule(line));
  // The first of them may be a size, which says nothing of the tiles.
  const words = tiles.filter((line, index) => index > 0 || !isSides(line)).map(wordOf);
  const lacking = HEADING_KINDS.filter((kind) => words.length > 0 && !words.some((word) => kind.test(word)));
  const isTitle = (word: string): boolean =>
    lacking.some((kind) => kind === HEADING_KINDS.find((one) => one.test(word)));
  return (line) => isTiles(line, spec) && !(isHeading(line) && isTitle(wordOf(line)));
}

/** The lines without any lone number that stands under a label such as "Output". */
function withoutAnswers(lines: readonly TextLine[]): TextLine[] {
  let isLabelled = false;
  return lines.filter(({ content }) => {
    const sample = content.slice(0, 200);
    const isAnswer = isLabelled && /^\W*\d+\W*$/.test(sample);
    if (!/^\s*```/.test(sample)) isLabelled = ANSWER_LABEL.test(sample);
    return !isAnswer;
  });
}

/** Numbers that fit as a size and as a row are refused. Those that fit as neither are whichever they are nearer to. */
function isSize(text: string, first: TextRow, size: Size, below: TextRow[]): boolean {
  const [{ length }, width] = [first.cells, usualWidth(below.map(({ cells }) => cells))];
  const isAlike = first.isWord === below[0].isWord || length === 1;
  if (!hasSize(below, size)) return !first.isWord && length > 1 && !(isAlike && length >= width - 1);
  if (!isAlike || length !== width) return true;
  const problem = 'this line may be the size or the first row; give the rows alone as {"rows": …}';
  throw errorAt("bad-shape", text, first.start, problem);
}

/** Among pairs or longer numbers, "12" is more likely a short row than two tiles. Such numbers need not line up. */
function withNumbersWhole(rows: TextRow[]): TextRow[] {
  const spaced = rows.filter(({ isWord, cells }) => !isWord && cells.length > 1);
  const hasLongCells = spaced.some(({ cells }) => [...cells].some(({ length }) => length > 1));
  if (!hasLongCells && spaced[0]?.cells.length !== 2) return rows;
  return rows.map(({ cells, start, isWord, untrimmed }) => ({
    cells: isWord ? [[...cells].join("")] : cells,
    start,
    untrimmed: hasLongCells ? undefined : untrimmed,
  }));
}
