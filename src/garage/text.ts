import { readCleanJson } from "../text/json.js";
import { checkText } from "../text/text.js";
import { checkPuzzle, type GarageInput, type GaragePuzzle } from "./puzzle.js";
import { checkJson, readWrapped } from "./read.js";
import { readCleanText } from "./read-clean.js";

/** Reads the judge's text or JSON, as people paste and save them. */
export function parseGarage(input: string): GaragePuzzle {
  const text = checkText(input);
  return readCleanText(text) ?? readCleanJson(text, checkJson) ?? readWrapped(text);
}

/** The judge's text where the puzzle has the judge's shape and no turns of its own, and else one line of JSON. */
export function formatGarage(input: GarageInput): string {
  const puzzle = readPuzzle(input);
  const { visibleRows, rows, turns } = puzzle;
  const fitsJudge =
    turns === undefined &&
    rows.length === 3 * visibleRows &&
    rows.every((row) => row.length === visibleRows && !row.includes(null));
  return `${fitsJudge ? [visibleRows, ...rows.map((row) => row.join(" "))].join("\n") : JSON.stringify(puzzle)}\n`;
}

export function readPuzzle(input: unknown): GaragePuzzle {
  return typeof input === "string" ? parseGarage(input) : checkPuzzle(input);
}
