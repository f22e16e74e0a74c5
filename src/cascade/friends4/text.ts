import { checkCapitals } from "../../text/capitals.js";
import { checkGrid, findGrid, holdsGrid } from "../../text/grid.js";
import { readCleanJson } from "../../text/json.js";
import { checkText } from "../../text/text.js";
import { unwrap } from "../../text/unwrap.js";
import { checkBoard, type Friends4Input, type JoinedRows, LETTERS } from "./board.js";
import { sizeBefore } from "./read-size.js";

/** Without a size, not one such as "Ccbde", whose capital may be a keyboard's. */
const FIRST_ROW = /^((\d+) (\d+)\r?\n|(?!\.*[A-Z]\.*[a-z][a-z.]*\r?\n))([A-Za-z.]+)(?:(\r?\n)|$)/;

/** Reads a row a line, or the one bracketed list of rows. The result has `.` for every empty cell. */
export function parseFriends4(input: string): string[] {
  const text = checkText(input);
  return readCleanText(text) ?? readCleanJson(text, checkBoard) ?? readWrapped(text);
}

/** A line `m n`, and then the rows. */
export function formatFriends4(input: Friends4Input): string {
  const board = typeof input === "string" ? parseFriends4(input) : checkBoard(input);
  return `${board.length} ${board[0].length}\n${board.join("\n")}\n`;
}

/** Where the rows lie, if each is a line like the first. Text with "-" is left out, as "----" may part two boards. */
export function measureText(input: string): JoinedRows | undefined {
  const [, sizeLine = "", m, n, { length: width } = "", lineEnd = "\n"] = FIRST_ROW.exec(input) ?? [];
  const text = input.slice(sizeLine.length, input.endsWith(lineEnd) ? -lineEnd.length : undefined);
  const height = (text.length + lineEnd.length) / (width + lineEnd.length);
  const hasSize = sizeLine ? Number(m) === height && Number(n) === width : width > 0 && Number.isInteger(height);
  if (!hasSize || height > LETTERS.maxRows || width > LETTERS.maxWidth || text.includes("-")) return undefined;
  return { text, height, width, lineEnd };
}

export function readWrapped(input: string): string[] {
  const source = unwrap(input, (layer, isOpened) => holdsGrid(layer, isOpened, LETTERS));
  const { rows, size, list } = findGrid(source, LETTERS, "rows of letters, or a list of them in brackets");
  if (!list && !size) checkCapitals(source.text, rows);
  return checkGrid(
    source.text,
    { rows, size: size ?? (list && sizeBefore(source.code, list.start, rows)) },
    checkBoard,
  );
}

function readCleanText(input: string): string[] | undefined {
  const { text = "", width = 0, lineEnd = "" } = measureText(input) ?? {};
  const rows: string[] = [];
  for (let at = 0; at < text.length; at += width + lineEnd.length) rows.push(text.slice(at, at + width));
  const isParted = rows.every((_, row) => !row || text.startsWith(lineEnd, row * width + (row - 1) * lineEnd.length));
  return text && isParted && !rows.some((row) => LETTERS.stray.test(row)) ? rows : undefined;
}
