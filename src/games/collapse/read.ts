// Finds the one collapse puzzle in a text: JSON, a Same Game ID, or a grid.

import { checkAlone, checkGrid, findGrid, holdsGrid } from "../../text/grid.js";
import { readLiteral } from "../../text/json.js";
import { checkRest, findObject } from "../../text/keys.js";
import { errorAt, matchAt } from "../../text/text.js";
import { type Unwrapped, unwrap } from "../../text/unwrap.js";
import { type CollapsePuzzle, checkCollapsePuzzle } from "./puzzle.js";
import { checkDoubts } from "./read-doubts.js";
import { ID_START, readId } from "./read-id.js";
import { TILES } from "./tiles.js";

const VISIBLE_ROWS = /\bvisible.?rows\b/gi;

export function readWrapped(input: string): CollapsePuzzle {
  const source = unwrap(
    input,
    (layer, isOpened) => findOwnForm(layer.code) !== undefined || holdsGrid(layer, isOpened, TILES),
  );
  const { text, code } = source;
  const start = findOwnForm(code);
  if (start !== undefined) return readOwnForm(source, start);
  const grid = findGrid(source, TILES, "rows of tiles, a list of them in brackets, JSON or a Same Game ID");
  checkDoubts(text, grid);
  return checkGrid(text, grid, checkCollapsePuzzle);
}

function findOwnForm(code: string): number | undefined {
  return matchAt(ID_START, code, 0)?.index ?? findObject(code) ?? matchAt(VISIBLE_ROWS, code, 0)?.index;
}

function readOwnForm(source: Unwrapped, start: number): CollapsePuzzle {
  const { text, code } = source;
  if (/v/i.test(code[start]))
    throw errorAt("syntax", text, start, 'expected this inside {"visibleRows": …, "rows": …}');
  const [puzzle, end] = code[start] === "{" ? readLiteral(source, start, checkCollapsePuzzle) : readId(source, start);
  checkRest(source, { start, end }, findOwnForm);
  checkAlone(source, { start, end }, TILES);
  return puzzle;
}
