// What the grid reader must know of collapse: its tiles, its doubtful texts, and its own two forms.

import { checkInPlace } from "../../text/cells.js";
import { CAPITALS, type Doubt, HEADER, ROWS_AS_TILES, ZEROS_ON_TOP } from "../../text/doubts.js";
import { readGrid } from "../../text/grid.js";
import { readLiteral } from "../../text/json.js";
import { findObject } from "../../text/keys.js";
import { errorAt, matchAt } from "../../text/text.js";
import type { Unwrapped } from "../../text/unwrap.js";
import { type CollapsePuzzle, checkCollapsePuzzle, TILES } from "./puzzle.js";
import { ID_START, readId } from "./read-id.js";

const VISIBLE_ROWS = /\bvisible.?rows\b/gi;

const FORMER_IN_ONE_ROW: Doubt = {
  code: "bad-shape",
  problem: 'these 63 tiles may be 9 rows of 7, as in Former, or one row; write a row a line, or give {"rows": …}',
  find: (rows, { isSized }) => !isSized && rows.length === 1 && rows[0].cells.length === 63 && rows[0],
};

const BULLETS: Doubt = {
  code: "bad-tile",
  problem: 'this dash may be a bullet or a cell; take it off, or write "." for an empty cell',
  find: (rows) => rows.every(({ cells }) => /^- \d{3,}$/.test([...cells].join(" "))) && rows[0],
};

export function readWrapped(text: string): CollapsePuzzle {
  return readGrid(text, {
    ...TILES,
    check: checkCollapsePuzzle,
    doubts: [HEADER, ROWS_AS_TILES, FORMER_IN_ONE_ROW, ZEROS_ON_TOP, CAPITALS, BULLETS],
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
