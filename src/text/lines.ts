// Tells the lines of a puzzle from the labels around them: titles, headings, fences, comments and an answer.

import { MAX_LABEL_LINES, MAX_LINES } from "./limits.js";
import { checkLimit, lineEnd, placeOf, skipBlanks } from "./text.js";
import type { Unwrapped } from "./unwrap.js";

export interface TextLine {
  /** Untrimmed, and with any comment that it has. */
  content: string;
  start: number;
  /** The offset of its first field. */
  first: number;
  isComment: boolean;
  /** How many lines on it is from the line before: 2 after one blank line. */
  gap: number;
}

/** The first run of rows, and all the other lines. A reader must account for those too. */
export type Block = Record<"above" | "rows" | "below", TextLine[]>;

/** The lines that start in a range, but for blank ones and the rule under a Markdown table's heading. */
export function* linesOf({ text, code }: Unwrapped, from = 0, to: number = text.length): Generator<TextLine> {
  for (let first = skipBlanks(text, from), end = from, lines = 1; first < to; lines++) {
    checkLimit(lines, MAX_LINES, "lines", text, first);
    let start = first;
    while (start > from && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
    const gap = placeOf(text.slice(end, start), start - end).line - 1;
    end = lineEnd(text, first);
    const content = text.slice(start, end);
    if (!isTableRule(content)) yield { content, start, first, gap, isComment: !/\S/.test(code.slice(start, end)) };
    first = skipBlanks(text, end);
  }
}

export function findBlock(source: Unwrapped, isRow: (line: TextLine, hasBegun: boolean) => boolean): Block {
  const [above, rows, below]: TextLine[][] = [[], [], []];
  let labels = 0;
  for (const line of linesOf(source)) {
    const isLabel = line.isComment || !isRow(line, rows.length > 0);
    if (isLabel) checkLimit(++labels, MAX_LABEL_LINES, "lines that are not part of a puzzle", source.text, line.first);
    if (isLabel || below.length > 0) (rows.length === 0 ? above : below).push(line);
    else rows.push(line);
  }
  return { above, rows, below };
}

/** What stands between white space, quotes and separators: no more than `most` fields, as a line may be huge. */
export function fieldsOf(content: string, most: number): string[] {
  const fields = content.slice(skipBlanks(content, 0)).split(/[\s"'`,;|]+/, most);
  if (fields.at(-1) === "") fields.pop();
  return fields;
}

/** A rule such as `|---|:-:|` has a longer dash, a colon or no space, unlike the empty cells of `| - | - |`. */
function isTableRule(line: string): boolean {
  return line.includes("|") && !/[^-:|\s]/.test(line) && /--|:-|-:|\|-\||^-\|/.test(line);
}
