// The judge's text exactly as a judge writes it, which is most of what is read.

import { writeText } from "../text/encoding.js";
import { type GaragePuzzle, MAX_GARAGE_SIDE } from "./puzzle.js";

const ZERO = 0x30;
const SPACE = 0x20;
const CARRIAGE_RETURN = 0x0d;
const LINE_FEED = 0x0a;

/** Bytes are read several times as fast as a string is. */
let reused: Uint8Array | undefined;

/** Undefined for any other text, sound or not. */
export function readCleanText(text: string): GaragePuzzle | undefined {
  const sizeLine = /^[1-9]\d?\r?\n/.exec(text)?.[0];
  const size = Number(sizeLine);
  reused ??= new Uint8Array(2 ** 18);
  const codes = reused;
  if (!sizeLine || size > MAX_GARAGE_SIDE || text.length >= codes.length) return undefined;
  // The zero stops the scan, as does the first byte that is not ASCII.
  codes[writeText(text, codes)] = 0;
  const rows: number[][] = [];
  let at = sizeLine.length;
  while (rows.length < 3 * size) {
    const row: number[] = [];
    while (row.length < size) {
      const start = at;
      let color = 0;
      let code = codes[at];
      for (; code >= ZERO && code <= ZERO + 9; code = codes[++at]) color = color * 10 + (code - ZERO);
      if (at === start || color > Number.MAX_SAFE_INTEGER) return undefined;
      row.push(color);
      if (code === SPACE) at++;
    }
    if (codes[at] === CARRIAGE_RETURN) at++;
    if (codes[at] === LINE_FEED) at++;
    else if (at < text.length) return undefined;
    rows.push(row);
  }
  return at === text.length ? { visibleRows: size, rows } : undefined;
}
