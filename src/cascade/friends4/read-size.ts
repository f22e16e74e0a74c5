// The height and width that a statement or code gives before its list of rows. No tile is a number, so any will do.

import type { Size, TextRow } from "../../text/cells.js";
import { hasSize } from "../../text/size.js";

/** A number that is not part of a name or a fraction, and any name that it is given. */
const NUMBER = /(?:\b([a-z_]{1,20})["']?(?: ?: ?\w+)?\s*[:=]\s*)?(?<![\p{L}\p{N}_]|\d\.)(\d+)(?![\p{L}\p{N}_]|\.\d)/giu;
const HEIGHT_NAME = /^[mhr]$|height|row/i;
const WIDTH_NAME = /^[nwc]$|width|col(?!ou?r)/i;
/** The size is looked for this far before the list. */
const SIZE_REACH = 65_536;

/** The last two numbers before the list or, if they do not fit the rows, the two that are named as its size. */
export function sizeBefore(code: string, start: number, rows: readonly TextRow[]): Size | undefined {
  const from = Math.max(0, start - SIZE_REACH);
  const numbers = [...code.slice(from, start).matchAll(NUMBER)].reverse();
  const [height, width] = [HEIGHT_NAME, WIDTH_NAME].map((name) => numbers.find((number) => name.test(number[1] ?? "")));
  const sizeOf = (m?: RegExpExecArray, n?: RegExpExecArray): Size | undefined =>
    m && n && { height: Number(m[2]), width: Number(n[2]), start: from + m.index + m[0].length - m[2].length };
  const [last, named] = [sizeOf(numbers[1], numbers[0]), sizeOf(height, width)];
  // Many people write `n` rows of `m`.
  const otherWay =
    height && width && width.index < height.index && /^n$/i.test(width[1]) ? sizeOf(width, height) : undefined;
  return [last, named, otherWay].find((size) => hasSize(rows, size)) ?? named ?? last;
}
