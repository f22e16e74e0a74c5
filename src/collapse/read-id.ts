// A game ID from Simon Tatham's Same Game, such as `4x3c3s2:1,1,2,…`: width, height, and the tiles from the top left.

import { makeGrid } from "../core/random.js";
import { count } from "../core/wording.js";
import { badCell } from "../text/cells.js";
import { checkGrid } from "../text/grid.js";
import { checkLimit, errorAt, matchAt } from "../text/text.js";
import type { Unwrapped } from "../text/unwrap.js";
import { type CollapsePuzzle, checkCollapsePuzzle, MAX_COLLAPSE_SIDE } from "./puzzle.js";

/** One side alone is a square's. Without its number of colours an ID needs tiles after it, unlike the title `4x3:`. */
export const ID_START: RegExp =
  /\b(\d{1,9})(?:x(\d{1,9}))?(?:c\d{1,9}(?:s\d)?r?(:|%3A|#|%23)|(?<=x\d+)(?:s\d)?r?(?::|%3A)(?=\d{1,9}(?:,|%2C)))/gi;

/** A long ID may be wrapped at its commas, and an address bar writes them as "%2C". */
const TILE = /\s*([^\s,;|"'`<)\]}%]*)(\s*(?:,|%2C)(?=\s*\w)|)/iy;

/** The puzzle of the ID at an offset, and the offset after it. */
export function readId({ text, code }: Unwrapped, start: number): [CollapsePuzzle, number] {
  const [head, columns, lines = columns, mark] = matchAt(ID_START, code, start) as RegExpExecArray;
  const [width, height] = [Number(columns), Number(lines)];
  if (mark === "#" || mark === "%23")
    throw errorAt("syntax", text, start, 'a random seed has no tiles; copy the ID under "Specific"');
  checkLimit(width, MAX_COLLAPSE_SIDE, "tiles in a row", text, start);
  checkLimit(height, MAX_COLLAPSE_SIDE, "visible rows", text, start);
  const expected = `the ID is ${width} wide and ${height} high, so expected ${count(width * height, "tile")}`;
  const tiles: string[] = [];
  let at = start + head.length;
  for (let goesOn = true; goesOn; ) {
    const [whole, tile, comma] = matchAt(TILE, code, at) as RegExpExecArray;
    const tileStart = at + whole.length - comma.length - tile.length;
    // A full stop may end a sentence.
    if (!/^\d+\.?$/.test(tile)) throw badCell(text, tileStart, tile, { expected: "a colour, or 0 for an empty cell" });
    if (tiles.length === width * height) throw errorAt("bad-shape", text, tileStart, `${expected}, found more`);
    tiles.push(Number(tile) === 0 ? "." : tile.replace(".", ""));
    [at, goesOn] = [at + whole.length, comma !== ""];
  }
  if (tiles.length < width * height) throw errorAt("bad-shape", text, at, `${expected}, found ${tiles.length}`);
  const rows = makeGrid(height, width, (row, col) => tiles[row * width + col]).map((cells) => ({ cells, start }));
  return [checkGrid(text, { rows }, checkCollapsePuzzle), at];
}
