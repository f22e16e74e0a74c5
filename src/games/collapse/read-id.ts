// A game ID from Simon Tatham's Same Game, such as `4x3c3s2:1,1,2,…`: width, height, and the tiles from the top left.

import { count } from "../../core/wording.js";
import type { Row } from "../../text/rows.js";
import { checkLimit, errorAt, matchAt, unexpected } from "../../text/text.js";
import type { Unwrapped } from "../../text/unwrap.js";
import { MAX_COLLAPSE_SIDE } from "./limits.js";

/** Without its number of colours it needs tiles straight after it, unlike a title such as `4x3:`. */
export const ID_START: RegExp = /\b(\d{1,9})x(\d{1,9})(?:c\d{1,9}(?:s\d)?r?(:|%3A|#)|(?:s\d)?r?:(?=\d{1,9},))/gi;

/** A long ID may be wrapped at its commas. */
const TILE = /\s*([^\s,;|"'`<)\]}]*)(\s*,(?=\s*\w)|)/y;

/** The rows of the ID at an offset, and the offset after it. */
export function readId({ text, code }: Unwrapped, start: number): [Row[], number] {
  const [head, columns, lines, mark] = matchAt(ID_START, code, start) as RegExpExecArray;
  const [width, height] = [Number(columns), Number(lines)];
  if (mark === "#") throw errorAt("syntax", text, start, 'a random seed has no tiles; copy the ID under "Specific"');
  checkLimit(width, MAX_COLLAPSE_SIDE, "tiles in a row", text, start);
  checkLimit(height, MAX_COLLAPSE_SIDE, "visible rows", text, start);
  const expected = `the ID is ${width} wide and ${height} high, so expected ${count(width * height, "tile")}`;
  const rows: Row[] = [];
  let cells: string[] = [];
  let [at, tiles] = [start + head.length, 0];
  for (let goesOn = true; goesOn; tiles++) {
    const [whole, tile, comma] = matchAt(TILE, code, at) as RegExpExecArray;
    const tileStart = at + whole.length - comma.length - tile.length;
    // That game has no colour 0. A full stop may end a sentence.
    if (!/^[1-9]\d*\.?$/.test(tile)) throw unexpected("bad-tile", text, tileStart, "a colour from 1 up");
    if (tiles === width * height) throw errorAt("bad-shape", text, tileStart, `${expected}, found more`);
    if (tiles % width === 0) {
      cells = [];
      rows.push({ cells, start: tileStart });
    }
    cells.push(tile.replace(".", ""));
    at += whole.length;
    goesOn = comma !== "";
  }
  if (tiles < width * height) throw errorAt("bad-shape", text, at, `${expected}, found ${tiles}`);
  return [rows, at];
}
