import { TilefallError } from "../../core/errors.js";
import { readCleanJson } from "../../text/json.js";
import { checkText } from "../../text/text.js";
import { type CollapseInput, type CollapsePuzzle, checkCollapsePuzzle } from "./puzzle.js";
import { readWrapped } from "./read.js";

/** Reads a row a line, a bracketed list of rows, JSON or a Same Game ID, as people paste and save them. */
export function parseCollapse(input: string): CollapsePuzzle {
  const text = checkText(input);
  // Only an object says exactly what it means. A bare list may be in doubt, as any other text may.
  return (text[0] === "{" && readCleanJson(text, checkCollapsePuzzle)) || readWrapped(text);
}

/** A row a line where that can be read in only one way, and else one line of JSON. */
export function formatCollapse(input: CollapseInput): string {
  const puzzle = readCollapsePuzzle(input);
  const json = `${JSON.stringify(puzzle)}\n`;
  if (puzzle.visibleRows < puzzle.rows.length) return json;
  const separator = puzzle.rows.flat().some((tile) => typeof tile === "number" && tile > 9) ? " " : "";
  const plain = puzzle.rows.map((row) => `${row.map((tile) => tile ?? ".").join(separator)}\n`).join("");
  return readsAs(plain, puzzle) ? plain : json;
}

export function readCollapsePuzzle(input: unknown): CollapsePuzzle {
  return typeof input === "string" ? parseCollapse(input) : checkCollapsePuzzle(input);
}

/** Only the reader knows every way in which a row can pass for a size, a title or a word. */
function readsAs(text: string, puzzle: CollapsePuzzle): boolean {
  try {
    return JSON.stringify(parseCollapse(text)) === JSON.stringify(puzzle);
  } catch (error) {
    if (error instanceof TilefallError) return false;
    throw error;
  }
}
