// Tells rows from labels: titles, footers, comments and code. A label may be made of the same characters as tiles, so
// it is judged beside the board.

import type { TextRow, TileSpec } from "./cells.js";
import { fieldsOf, type TextLine } from "./lines.js";

/** Enough of a line to judge it, as a line may be huge. */
const SAMPLE_LENGTH = 2000;
const KEYWORD = /^(?:[mn]|input|output|board|ans(?:wer)?|result|end|eof|done):?$/i;
/** A spreadsheet's first line, the judge's names for the size, and the tags around a board on a web page. */
const NEVER_A_ROW = /^sep=|^\W+m n$|^(?:<\/?(?:pre|code|p|div)>)+$/;
const EMPTY_WORD = /^(?:null|none|nil|nan|na)$/i;
/** Digits, small letters, capitals, and letters with no case, such as Hangul. */
const KINDS: RegExp[] = [/\d/, /\p{Ll}/u, /\p{Lu}/u, /\p{Lo}/u];

/** A line without its separators. */
export function wordOf({ content, start, first }: TextLine): string {
  return fieldsOf(content.slice(first - start, first - start + SAMPLE_LENGTH), SAMPLE_LENGTH).join("");
}

/** One word of tiles, or single tiles between separators. */
export function isTiles({ content, isComment }: TextLine, spec: TileSpec): boolean {
  const fields = isComment || /^\s*```/.test(content) ? [] : fieldsOf(content, spec.maxWidth + 1);
  return fields.length > 1
    ? fields.every(spec.isCell)
    : fields.length > 0 && !spec.stray.test(fields[0].slice(0, 65_536));
}

/** The lines that are laid out like rows, sound or not, rather than like headings, prose or code. */
export function rowLike(lines: readonly TextLine[], spec: TileSpec): TextLine[] {
  return (spec.digits?.withoutAnswers(lines) ?? lines).filter((line) => {
    const word = wordOf(line);
    if (line.isComment || KEYWORD.test(word) || spec.digits?.isHeading(line) || !hasTile(word, spec)) return false;
    const sample = line.content.slice(0, SAMPLE_LENGTH);
    return isTiles(line, spec) || !/[[\](){}:=<+]|```|\p{Ll}{2}|\p{Lo}|\p{Lu}{2} /u.test(sample);
  });
}

/** A line such as "----" or "= = =". */
export function isRule(line: TextLine): boolean {
  return !line.isComment && !/^\s*\w\W?[^\W_]/.test(line.content) && /^([-=_~+─━—])\1+$/.test(wordOf(line));
}

export function colorsOf(rows: readonly TextRow[]): Set<string> {
  const colors = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) if (cell !== "." && cell !== "-") colors.add(cell);
  return colors;
}

/** A test for labels that may be damaged rows of this board. To skip one of those would change the score. */
export function resemblesRow(text: string, rows: readonly TextRow[], spec: TileSpec): (label: TextLine) => boolean {
  const width = rows[0].cells.length;
  const isSpaced = width > 1 && !rows[0].isWord;
  const hasBlockComment = text.includes("/*");
  const colors = colorsOf(rows);
  const otherKinds = KINDS.filter((kind) => !kind.test([...colors].join()));
  const fitsKinds = (part: string): boolean => !otherKinds.some((kind) => kind.test(part));
  const isColor = (cell: string): boolean => colors.has(cell);
  const isTile = (field: string): boolean => spec.isCell(field) && fitsKinds(field);

  /** A row's worth of tiles among other words, as in `Input: 1122` or `1 1 2 2 // top`. */
  function holdsRow(label: string): boolean {
    const words = label.split(spec.stray);
    if (isSpaced) return words.filter(isTile).length >= width;
    return words.some((word) => spec.split(word).length === width && fitsKinds(word) && [...word].some(isColor));
  }

  return ({ content, isComment }) => {
    const sample = content.trim().slice(0, SAMPLE_LENGTH + 8 * width);
    // A ";" that starts a comment is not a separator, and may stand for a cell, as in ";;AB".
    const label = sample.normalize("NFKC").replace(/^;+/, (marks) => "_".repeat(marks.length));
    // A label with no tile is at most a row of empty cells.
    if (!hasTile(label, spec) || NEVER_A_ROW.test(label) || spec.digits?.isLabel(label)) return false;
    // A line with no mark of its own is inside a block comment, which may hold rows that are no longer wanted.
    if (isComment && /^[^#%*>/<_-]|^-[^-]/.test(label)) return false;
    // A size that has run into the first row, as in "3 4AABC".
    if (/^\d\d? \d+[^\d\s]/.test(label)) return true;
    const fields = fieldsOf(label, label.length);
    const cells = isSpaced && fields.length > 1 ? fields : [...spec.split(fields.join(""))];
    // A colon that makes a line just as wide as the rows may be a slip, as in "AB:".
    const mayBeSlip = label.length === width && fitsKinds(label) && !KEYWORD.test(label);
    const isCaption = /^```|:[\s,;]*$/.test(label) && !mayBeSlip;
    const isAsWide = cells.length === width && !isCaption;
    // Laid out as the rows are, as "__cc" is above "BBAA", and "#DIV/0! 1 2 2" above "1 3 4 2".
    if (isAsWide && (isSpaced ? cells.filter(isTile).length > width / 2 : fields.length === 1)) return true;
    const mayBeWords = (fields.length > 1 || isCaption) && !(isAsWide && cells.every(isTile));
    const isProse = (label.match(/\p{L}{2,}/gu) ?? []).some((word) => {
      // One letter of another kind is a slip, as in "ABéB", unless it is the capital of a word.
      const foreign = [...word].filter((letter) => !isTile(letter)).length;
      const isForeign = foreign > (/^\p{Lu}\p{Ll}{2}/u.test(word) ? 0 : 1);
      const hasNewColor = [...word].some((letter) => isTile(letter) && !isColor(letter));
      return !EMPTY_WORD.test(word) && (isForeign || (mayBeWords && hasNewColor));
    });
    // A prompt or a bullet may stand before a real row. Any other comment mark is suspect only in place of a cell.
    const isBullet = label[0] === ">" || (label[0] === "*" && !hasBlockComment);
    // Beside a single row, though, a comment may be half of the board.
    if (isComment && !isBullet && rows.length > 1) return isAsWide && !isProse;
    if (isProse) return holdsRow(label) && !(isCaption && fields.length > 1);
    // Separators may be damaged too, as in "A B#C", so count the tiles in each word.
    const tiles = [...spec.split(label.split(spec.stray).join(""))].filter(isTile);
    const isNear = Math.abs(cells.length - width) <= 1 && cells.some(isColor);
    return isAsWide || isNear || tiles.length >= width - (isCaption && !isSpaced ? 0 : 1);
  };
}

function hasTile(part: string, spec: TileSpec): boolean {
  return [...part].some((character) => character !== "." && character !== "-" && spec.isCell(character));
}
