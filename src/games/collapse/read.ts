// What the grid reader must know of collapse: its tiles, its doubtful texts, and its own two forms.

import { checkInPlace } from "../../text/cells.js";
import { readGrid } from "../../text/grid.js";
import { readLiteral } from "../../text/json.js";
import { findObject } from "../../text/keys.js";
import { errorAt, matchAt } from "../../text/text.js";
import type { Unwrapped } from "../../text/unwrap.js";
import { type CollapsePuzzle, checkCollapsePuzzle, TILES } from "./puzzle.js";
import { checkDoubts } from "./read-doubts.js";
import { ID_START, readId } from "./read-id.js";

const VISIBLE_ROWS = /\bvisible.?rows\b/gi;

export function readWrapped(text: string): CollapsePuzzle {
  return readGrid(text, {
    ...TILES,
    check: checkCollapsePuzzle,
    checkDoubts,
    forms: "rows of tiles, a list of them in brackets, JSON or a Same Game ID",
    ownForm: {
      find: (code) => matchAt(ID_START, code, 0)?.index ?? findObject(code) ?? matchAt(VISIBLE_ROWS, code, 0)?.index,
      read: readOwnForm,
    },
  });
}

function readOwnForm(source: Unwrapped, start: number): [CollapsePuzzle, number] {
  const { text, code } = source;
  if (code[start] === "{") return readLiteral(source, start, checkCollapsePuzzle);
  if (/\D/.test(code[start]))
    throw errorAt("syntax", text, start, 'expected this inside {"visibleRows": …, "rows": …}');
  const [rows, end] = readId(source, start);
  return [checkInPlace(text, rows, checkCollapsePuzzle), end];
}
