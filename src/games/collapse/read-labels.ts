// Tells rows from titles and footers. Letters and digits are both tiles, so a label is judged beside the board.

import { fieldsOf, type TextLine } from "../../text/lines.js";
import type { Row, Size } from "../../text/rows.js";
import { GRID } from "./puzzle.js";

/** Two numbers with no blank field before either. */
const SIZE =
  /^(?:[^\S\t]|["'`])*(?:\|[ "'`]*)?(\d+)(?:\.0)?(?:[^\S\t]+|[ "'`]*[\t ,;|x×][ "'`]*)(\d+)(?:\.0)?[\s"'`,;|]*$/;
const DATE = /^(?:(?:19|20)\d\d([-/])\d\d\1\d\d|\d\d?\/\d\d?\/\d{4})$/;
/** Made of tiles, but spelt like a title: a capitalised word, a common heading, a date or a rule. */
const HEADING = [
  /^[A-Z][a-z]{2,}(?:[A-Z][a-z]+)?[-\d]*$/,
  /^(?:input|output|board|grid|level|puzzle|samegame|former|answer|result|score|end|eof)[-\d]*$/i,
  DATE,
  /^---+$/,
];
const ANSWER_LABEL =
  /^\P{L}*(?:\p{L}+ )?(?:answer|output|score|result|expected|best|moves|출력(?:예제)?|정답|점수)\P{L}*$/iu;
const SIZE_LABEL = /^\W*\d+ ?[x×] ?\d+\W*$/;
const COLUMN_NAME = /^[a-z]+_?\d+$/i;
const EMPTY_WORD = /^(?:null|none|nil|nan|na)$/i;
const TILE_KINDS = [/\d/, /[a-z]/, /[A-Z]/];
/** Enough of a line to judge it, as a line may be huge. */
const SAMPLE_LENGTH = 2000;

function sampleFields({ content, start, first }: TextLine): string[] {
  return fieldsOf(content.slice(first - start, first - start + SAMPLE_LENGTH), SAMPLE_LENGTH);
}

/** One word of tiles, single tiles between separators, or a size. */
export function isRow(line: TextLine): boolean {
  if (line.isComment || line.content.includes("```")) return false;
  const fields = fieldsOf(line.content, GRID.maxWidth + 1);
  if (fields.length === 1 ? !GRID.stray.test(fields[0]) : fields.every((field) => GRID.cell.test(field))) return true;
  return sizeOf(line) !== undefined;
}

/** Whether a line is laid out like a row, sound or not, rather than like prose or code. */
export function isRowLike(line: TextLine): boolean {
  if (line.isComment || isHeading(line)) return false;
  const cells = sampleFields(line).join(" ");
  return /[a-z\d]/i.test(cells) && (isRow(line) || !/[[\](){}:=<+]|[a-z]{2}|\P{ASCII}|[A-Z]{2} /u.test(cells));
}

export function isHeading(line: TextLine): boolean {
  const word = onlyWord(line);
  return HEADING.some((heading) => heading.test(word));
}

/** The field of a line that has just one, and else nothing. */
export function onlyWord(line: TextLine): string {
  const fields = sampleFields(line);
  return fields.length === 1 ? fields[0] : "";
}

export function sizeOf({ content, first }: TextLine): Size | undefined {
  const match = content.length < SAMPLE_LENGTH ? SIZE.exec(content) : null;
  return match ? { height: Number(match[1]), width: Number(match[2]), start: first } : undefined;
}

/** The lines without any lone number that stands under a label such as "Output". */
export function withoutAnswers(lines: readonly TextLine[]): TextLine[] {
  let isLabelled = false;
  return lines.filter((line) => {
    const isAnswer = isLabelled && /^-?\d+$/.test(onlyWord(line));
    if (!/^\s*```/.test(line.content)) isLabelled = ANSWER_LABEL.test(line.content.slice(0, SAMPLE_LENGTH));
    return !isAnswer;
  });
}

/** A test for labels that may be rows of this board. One with no tile is at most a row of empty cells. */
export function resemblesRow(rows: readonly Row[], hasBlockComment: boolean): (label: TextLine) => boolean {
  const width = rows[0].cells.length;
  const isSpaced = width > 1 && typeof rows[0].cells !== "string";
  const colors = new Set(rows.flatMap(({ cells }) => [...cells]).filter((cell) => /\w/.test(cell)));
  const otherKinds = TILE_KINDS.filter((kind) => ![...colors].some((color) => kind.test(color)));
  const fitsKinds = (part: string): boolean => !otherKinds.some((kind) => kind.test(part));
  const hasColor = (cells: Iterable<string>): boolean => [...cells].some((cell) => colors.has(cell));
  const isTile = (field: string): boolean => GRID.cell.test(field) && fitsKinds(field);

  /** As wide as the rows, with a slip in it or none at all. */
  function hasLayout(fields: readonly string[]): boolean {
    if (isSpaced) return fields.length === width && fields.filter(isTile).length > width / 2;
    const [word] = fields;
    return fields.length === 1 && word.length === width && (hasColor(word) || !GRID.stray.test(word));
  }

  /** A row's worth of tiles among other words, as in `Input: 1122` or `1 1 2 2 // top`. */
  function holdsRow(label: string): boolean {
    const words = label.split(/[^\p{L}\d.-]+/u);
    if (!isSpaced) return words.some((word) => word.length === width && fitsKinds(word) && hasColor(word));
    return words
      .map((word) => (isTile(word) ? "x" : " "))
      .join("")
      .includes("x".repeat(width));
  }

  return ({ content, isComment }) => {
    const sample = content.trim().slice(0, SAMPLE_LENGTH).normalize("NFKC");
    // As a mark it is no separator, and may stand for a cell.
    const label = sample.replace(/^;+/, (marks) => "_".repeat(marks.length));
    if ((DATE.test(label) && label.length !== width) || (SIZE_LABEL.test(label) && !colors.has("x"))) return false;
    // A block comment may hold whole rows that are no longer wanted.
    if (!/[a-z\d]/i.test(label) || (isComment && /^[a-z\d.]|^-[^-]/i.test(label))) return false;
    const fields = fieldsOf(label, SAMPLE_LENGTH);
    if (fields.length > 1 && fields.every((field) => COLUMN_NAME.test(field))) return false;
    const isProse = (label.match(/\p{L}{2,}/gu) ?? []).some((word) => {
      const isForeign = !fitsKinds(word) || /\P{ASCII}/u.test(word);
      return !EMPTY_WORD.test(word) && (isForeign || (fields.length > 1 && ![...word].every((one) => colors.has(one))));
    });
    const cells = isSpaced && fields.length > 1 ? fields : [...fields.join("")];
    // A prompt or a bullet may stand before a real row. Any other mark is suspect only in the place of a cell,
    // alone or as a spreadsheet's error such as #DIV/0!.
    const isBullet = label[0] === ">" || (label[0] === "*" && !hasBlockComment);
    const isCellError = isSpaced && /^#\w/.test(label) && fields.some(isTile);
    if (isComment && !isBullet) return cells.length === width && (!isProse || isCellError);
    if (!isProse) return Math.abs(cells.length - width) <= 1 || cells.filter(isTile).length >= width - 1;
    return !label.endsWith(":") && (hasLayout(fields) || (holdsRow(label) && !ANSWER_LABEL.test(label)));
  };
}
