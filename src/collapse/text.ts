import { checkDoubts } from "../text/doubts.js";
import { checkGrid } from "../text/grid.js";
import { hasSize } from "../text/size.js";
import { checkText, errorAt, matchAt } from "../text/text.js";
import { plainOrJson, plainRows, readTiles, type TileReader } from "../text/tile-reader.js";
import { type CollapseInput, type CollapsePuzzle, checkCollapsePuzzle, TILES } from "./puzzle.js";
import { ID_START, readId } from "./read-id.js";

const VISIBLE_ROWS = /\bvisible.?rows\b/gi;
const FORMER = 'these 63 tiles may be 9 rows of 7, as in Former, or one row; write a row a line, or give {"rows": …}';

const READER: TileReader<CollapsePuzzle> = {
  spec: TILES,
  check: checkCollapsePuzzle,
  forms: "rows of tiles, a list of them in brackets, JSON or a Same Game ID",
  fromGrid(text, grid) {
    checkDoubts(text, grid);
    const { rows, size } = grid;
    if (rows.length === 1 && rows[0].cells.length === 63 && !hasSize(rows, size))
      throw errorAt("bad-shape", text, rows[0].start, FORMER);
    return checkGrid(text, grid, checkCollapsePuzzle);
  },
  own: {
    find: (code, object) => matchAt(ID_START, code, 0)?.index ?? object ?? matchAt(VISIBLE_ROWS, code, 0)?.index,
    read(source, start) {
      if (!/v/i.test(source.code[start])) return readId(source, start);
      throw errorAt("syntax", source.text, start, 'expected this inside {"visibleRows": …, "rows": …}');
    },
  },
};

/** Reads a row a line, a bracketed list of rows, JSON or a Same Game ID, as people paste and save them. */
export function parseCollapse(input: string): CollapsePuzzle {
  return readTiles(checkText(input), READER);
}

/** A row a line where that can be read in only one way, and else one line of JSON. */
export function formatCollapse(input: CollapseInput): string {
  const puzzle = readCollapsePuzzle(input);
  return plainOrJson(puzzle.visibleRows < puzzle.rows.length ? "" : plainRows(puzzle.rows, "."), puzzle, parseCollapse);
}

export function readCollapsePuzzle(input: unknown): CollapsePuzzle {
  return typeof input === "string" ? parseCollapse(input) : checkCollapsePuzzle(input);
}
