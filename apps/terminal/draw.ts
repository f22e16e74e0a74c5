// Draws a board as text. Marks carry all the meaning, and colour only helps the eye.

import type { Box } from "../../src/core/columns.js";
import type { Cell, Rows } from "../../src/core/types.js";

const INKS: readonly number[] = [31, 32, 33, 34, 35, 36, 91, 92, 93, 94, 95, 96];
const WAITING = " waiting above";

/** East Asian characters and emoji take two columns of a terminal. */
const WIDE = /[\u1100-\u115f\u2e80-\ud7a3\uff01-\uff60]|\p{Emoji_Presentation}|\ufe0f/u;

export interface Screen {
  inColor: boolean;
  /** In characters. */
  width: number;
}

export interface Drawing {
  /** Top row first; `null` is an empty cell. */
  tiles: Rows;
  /** How many of the top rows wait above the board. */
  waitingRows?: number;
  /** Shown as `[tile]`. */
  vanishing?: readonly Cell[];
  /** Its other cells are shown as `(tile)`. */
  box?: Box;
}

type Mark = "[]" | "()" | "  ";

/** How the cells of a row are set out, and numbered. */
interface Layout {
  header(cols: number[]): string[];
  row(cells: { text: string; mark: Mark; paint(text: string): string }[]): string;
  widthOf(cols: number): number;
}

/** `[A][A] B ` */
const roomy = (size: number): Layout => ({
  header: (cols) => [cols.map((col) => ` ${String(col).padStart(size)} `).join("")],
  row: (cells) => cells.map(({ text, mark, paint }) => paint(mark[0] + padded(text, size) + mark[1])).join(""),
  widthOf: (cols) => cols * (size + 2),
});

/** `[A A]B`: one pair of marks goes round a run, and a column's number is written downwards if it is wider than a tile. */
const tight = (size: number): Layout => ({
  header(cols) {
    const digits = String(cols.at(-1)).length;
    if (digits <= size) return [cols.map((col) => ` ${String(col).padStart(size)}`).join("")];
    return Array.from({ length: digits }, (_, place) =>
      cols.map((col) => ` ${String(col).padStart(digits)[place].padStart(size)}`).join(""),
    );
  },
  row: (cells) =>
    cells.map(({ text, mark, paint }, at) => between(cells[at - 1]?.mark, mark) + paint(padded(text, size))).join("") +
    between(cells.at(-1)?.mark),
  widthOf: (cols) => cols * (size + 1) + 1,
});

function padded(text: string, size: number): string {
  return " ".repeat(size - widthOf(text)) + text;
}

function between(left: Mark = "  ", right: Mark = "  "): string {
  if (left === right) return " ";
  return left === "[]" || right === "  " ? left[1] : right[0];
}

/** A board that is too wide even when set tight is cut into bands of columns, one below another. */
export function drawBoard({ tiles, waitingRows = 0, vanishing = [], box }: Drawing, screen: Screen): string {
  const width = tiles[0].length;
  const marked = new Set(vanishing.map(({ row, col }) => row * width + col));
  const texts = tiles.map((cells) => cells.map((tile) => String(tile ?? ".")));
  const size = texts.reduce((widest, row) => Math.max(widest, ...row.map(widthOf)), 1);
  const margin = " ".repeat(String(tiles.length - waitingRows - 1).length + 3);
  const room = screen.width - margin.length;
  const wide = roomy(Math.max(size, String(width - 1).length));
  const layout = wide.widthOf(width) <= room ? wide : tight(size);

  const markAt = (row: number, col: number): Mark => {
    if (row >= 0 && marked.has(row * width + col)) return "[]";
    return box && row >= box.top && row <= box.bottom && col >= box.left && col <= box.right ? "()" : "  ";
  };
  const drawRow = (index: number, cols: number[]): string => {
    const row = index - waitingRows;
    const cells = cols.map((col) => {
      const [tile, mark] = [tiles[index][col], markAt(row, col)];
      const effect = mark === "[]" ? ";1;7" : row < 0 ? ";2" : "";
      const paint = (text: string): string =>
        screen.inColor && tile !== null ? `\x1b[${inkOf(tile)}${effect}m${text}\x1b[0m` : text;
      return { text: texts[index][col], mark, paint };
    });
    return (row < 0 ? "" : `${row} `).padStart(margin.length) + layout.row(cells);
  };
  const drawBand = (cols: number[]): string => {
    const lines = tiles.map((_, index) => drawRow(index, cols));
    const rule = "-".repeat(Math.max(1, Math.min(layout.widthOf(cols.length), room - WAITING.length)));
    if (waitingRows > 0) lines.splice(waitingRows, 0, margin + rule + WAITING);
    return [...layout.header(cols).map((line) => margin + line), ...lines].map((line) => line.trimEnd()).join("\n");
  };
  return bandsOf(width, layout, room).map(drawBand).join("\n\n");
}

function bandsOf(width: number, layout: Layout, room: number): number[][] {
  const bands: number[][] = [];
  for (let col = 0; col < width; col++) {
    const last = bands.at(-1);
    if (last && layout.widthOf(last.length + 1) <= room) last.push(col);
    else bands.push([col]);
  }
  return bands;
}

function inkOf(tile: string | number): number {
  return INKS[
    (typeof tile === "number"
      ? tile + INKS.length - 1
      : [...tile].reduce((sum, character) => sum + (character.codePointAt(0) ?? 0), -5)) % INKS.length
  ];
}

/** How many columns of a terminal a text takes. */
export function widthOf(text: string): number {
  if (/^\p{ASCII}*$/u.test(text)) return text.length;
  return [...new Intl.Segmenter().segment(text)].reduce((sum, { segment }) => sum + (WIDE.test(segment) ? 2 : 1), 0);
}
