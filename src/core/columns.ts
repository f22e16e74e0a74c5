// Tiles under gravity, plainly: what the reference rules of every game are written in. Nothing here changes a board.

import type { Cell, Rows } from "./types.js";

export interface Board<Tile> {
  /** Each from the bottom up, with no gap. */
  readonly columns: readonly (readonly Tile[])[];
  /** Tiles above these wait to fall in. */
  readonly visibleRows: number;
  /** How many rows the puzzle has above the visible ones. */
  readonly waitingRows: number;
}

/** Tiles above an empty cell fall before anything else happens. */
export function boardOf<Tile>(rows: Rows<Tile>, visibleRows: number): Board<Tile> {
  const columns = rows[0].map((_, col) => {
    const tiles: Tile[] = [];
    for (let row = rows.length - 1; row >= 0; row--) {
      const tile = rows[row][col];
      if (tile !== null) tiles.push(tile);
    }
    return tiles;
  });
  return { columns, visibleRows, waitingRows: rows.length - visibleRows };
}

/** The bottom `height` rows, top first. */
export function rowsOf<Tile>({ columns }: Board<Tile>, height: number): (Tile | null)[][] {
  return Array.from({ length: height }, (_, row) => columns.map((tiles) => tiles[height - 1 - row] ?? null));
}

export function toPuzzle<Tile>(board: Board<Tile>): { visibleRows: number; rows: (Tile | null)[][] } {
  return { visibleRows: board.visibleRows, rows: rowsOf(board, board.visibleRows + board.waitingRows) };
}

/** Waiting ones too. */
export function countTiles({ columns }: Board<unknown>): number {
  return columns.reduce((sum, tiles) => sum + tiles.length, 0);
}

/** Undefined for a cell that is empty, or outside the visible board. */
export function tileAt<Tile>({ columns, visibleRows }: Board<Tile>, row: number, col: number): Tile | undefined {
  const isInside = row >= 0 && row < visibleRows && col >= 0 && col < columns.length;
  return isInside ? columns[col][visibleRows - 1 - row] : undefined;
}

/** The cells vanish, and the tiles above them fall. */
export function withoutCells<Tile>(board: Board<Tile>, cells: readonly Cell[]): Board<Tile> {
  const { columns, visibleRows, waitingRows } = board;
  const removedRows = columns.map((): number[] => []);
  for (const { row, col } of cells) removedRows[col].push(row);
  const fall = (tiles: readonly Tile[], rows: number[]): Tile[] => {
    const kept = tiles.slice(0, visibleRows).filter((_, tier) => !rows.includes(visibleRows - 1 - tier));
    return tiles.toSpliced(0, visibleRows, ...kept);
  };
  return {
    columns: columns.map((tiles, col) => (removedRows[col].length === 0 ? tiles : fall(tiles, removedRows[col]))),
    visibleRows,
    waitingRows,
  };
}

/** The board keeps its width: the empty columns go to the right. */
export function closeColumns<Tile>(board: Board<Tile>): Board<Tile> {
  const filled = board.columns.filter(({ length }) => length > 0);
  return { ...board, columns: board.columns.map((_, col) => filled[col] ?? []) };
}

/** The visible tiles of one colour that edges join to a cell, in reading order. None if it has no tile. */
export function groupAt<Tile>(board: Board<Tile>, cell: Cell): Cell[] {
  return flood(
    board,
    cell,
    board.columns.map(() => []),
  );
}

/** Every group, in reading order. A single tile is a group. */
export function groupsOf<Tile>(board: Board<Tile>): Cell[][] {
  const isFound = board.columns.map((): boolean[] => []);
  const groups: Cell[][] = [];
  for (let row = 0; row < board.visibleRows; row++) {
    for (let col = 0; col < board.columns.length; col++) {
      if (!isFound[col][row] && tileAt(board, row, col) !== undefined) groups.push(flood(board, { row, col }, isFound));
    }
  }
  return groups;
}

/** Marks the group's cells in `isFound`, by column and row. */
function flood<Tile>(board: Board<Tile>, start: Cell, isFound: boolean[][]): Cell[] {
  const color = tileAt(board, start.row, start.col);
  const group: Cell[] = [];
  const reach = (row: number, col: number): void => {
    if (color === undefined || tileAt(board, row, col) !== color || isFound[col][row]) return;
    isFound[col][row] = true;
    group.push({ row, col });
  };
  reach(start.row, start.col);
  for (const { row, col } of group) {
    reach(row - 1, col);
    reach(row, col - 1);
    reach(row, col + 1);
    reach(row + 1, col);
  }
  return group.sort((a, b) => a.row - b.row || a.col - b.col);
}

/** The first and last row and column of some cells. */
export interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export function boundingBox(cells: readonly Cell[]): Box {
  const box = { top: cells[0].row, bottom: cells[0].row, left: cells[0].col, right: cells[0].col };
  for (const { row, col } of cells) {
    box.top = Math.min(box.top, row);
    box.bottom = Math.max(box.bottom, row);
    box.left = Math.min(box.left, col);
    box.right = Math.max(box.right, col);
  }
  return box;
}
