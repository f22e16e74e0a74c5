// Collapse's own form is a game ID from Simon Tatham's Same Game, such as `4x3c3s2:1,1,2,…`.

import { makeGrid } from "../core/random.js";
import { count } from "../core/wording.js";
import { checkTileDoubts } from "../text/doubts.js";
import { checkAlone, orPlaced, readText } from "../text/read.js";
import { checkLimit, checkText, errorAt, matchAt, type Source, secondBoard, unexpected } from "../text/source.js";
import { plainOrJson, plainRows } from "../text/write.js";
import { COLLAPSE_SETTINGS, type CollapseGameOptions } from "./options.js";
import { type CollapseInput, type CollapsePuzzle, checkCollapsePuzzle, MAX_COLLAPSE_SIDE, TILES } from "./puzzle.js";
import { DEFAULT_PRESET, USUAL_BOARDS } from "./rules.js";

/** The width, any height, and the tiles. A long ID may be wrapped at its commas, and an address bar writes them as "%2C". */
const ID =
  /\b(\d{1,9})(?:x(\d{1,9}))?(?:c\d{1,9}(?:s\d)?r?(:|%3A|#|%23)|(?<=x\d+)(?:s\d)?r?(?::|%3A)(?=\d+(?:,|%2C)))((?:\s?\w*\s?(?:,|%2C)(?=\s*\w)\s*){0,4096}\w*)/gi;

/** Reads a row a line, a bracketed list of rows, JSON or a Same Game ID, as people paste and save them. */
export function parseCollapse(input: string): CollapsePuzzle {
  return readCollapsePuzzle(checkText(input));
}

/** A row a line where that can be read in only one way, under any preset, and else one line of JSON. */
export function formatCollapse(input: CollapseInput): string {
  const puzzle = readCollapsePuzzle(input);
  const plain = puzzle.visibleRows < puzzle.rows.length ? "" : plainRows(puzzle.rows, ".");
  return plainOrJson(plain, puzzle, (text) => readCollapsePuzzle(text, { rules: "former" }));
}

export function readCollapsePuzzle(
  input: unknown,
  { rules = DEFAULT_PRESET, turns }: CollapseGameOptions = {},
): CollapsePuzzle {
  const check = (value: unknown): CollapsePuzzle => checkCollapsePuzzle(value, turns);
  if (typeof input !== "string") return check(input);
  const usualCells = typeof rules === "string" ? USUAL_BOARDS[rules].size[0] * USUAL_BOARDS[rules].size[1] : undefined;
  return readText(input, {
    tiles: TILES,
    settings: COLLAPSE_SETTINGS,
    forms: "rows of tiles, a list of them in brackets, JSON or a Same Game ID",
    check,
    checkDoubts: (grid) => checkTileDoubts(grid, ["0", "⬛", "⬜"], usualCells),
    readOwn: readId,
  });
}

function readId(source: Source): CollapsePuzzle | undefined {
  const { text, code } = source;
  const {
    0: whole,
    1: columns,
    2: lines = columns,
    3: mark,
    4: list,
    index: start = -1,
  } = matchAt(ID, code, 0) ?? ([] as unknown as RegExpExecArray);
  if (start < 0) return undefined;
  const [width, height, end] = [Number(columns), Number(lines), start + whole.length];
  if (mark === "#" || mark === "%23")
    throw errorAt("syntax", text, start, 'a random seed has no tiles; copy the ID under "Specific"');
  checkLimit(Math.max(width, height), "tiles on a side", text, start, MAX_COLLAPSE_SIDE);
  const tiles = list.split(/,|%2C/i).map((tile) => tile.trim());
  const odd = tiles.find((tile) => !/^\d+$/.test(tile));
  if (odd !== undefined)
    throw unexpected("bad-tile", text, end - list.length + list.lastIndexOf(odd), "a colour, or 0 for an empty cell");
  const expected = `the ID is ${width} wide and ${height} high, so expected ${count(width * height, "tile")}`;
  if (tiles.length !== width * height) throw errorAt("bad-shape", text, end, `${expected}, found ${tiles.length}`);
  const second = matchAt(ID, code, end);
  if (second) throw secondBoard(text, second.index);
  checkAlone(source, { start, end }, TILES, []);
  const rows = makeGrid(height, width, (row, col) => Number(tiles[row * width + col]) || null);
  return orPlaced(
    text,
    () => checkCollapsePuzzle(rows),
    () => start,
  );
}
