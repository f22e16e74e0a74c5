import { Group } from "./group";
import { GroupList } from "./group-list";

/**
 * What a game may ask of a board. Its code is generic over this, so `asc` compiles it once for `SmallBoard` and once for
 * `LargeBoard`, with no indirect call. The members that are not described here are in board.ts.
 */
export interface AnyBoard {
  undoTop: usize;
  readonly undoStack: usize;
  readonly position: usize;
  readonly positionBytes: usize;
  readonly upEdges: usize;
  readonly rightEdges: usize;
  readonly side: usize;
  tiles(col: i32): usize;
  cursor(col: i32): usize;
  cursorOffset(col: i32): usize;
  filledRows(tiles: usize): u64;
  joinedRows(col: i32): u64;
  rowsOfColor(tiles: usize, color: i32): u64;
  colorAt(cell: i32): i32;
  setCursor(col: i32, cursor: usize): void;
  findEdges(left: i32, right: i32): void;
  reset(): void;
  countEdges(): i32;
  firstTile(): i32;
  firstCellOf(group: Group): i32;
  hashColumns(left: i32, right: i32): u64;
  singles(col: i32, skipped: usize): u64;
  listSingles(list: GroupList, col: i32, rows: u64): void;
  addCells(set: usize, group: Group): void;
  rowsIn(set: usize, col: i32): u64;
  setRows(set: usize, col: i32, rows: u64): void;
  removeRows(set: usize, col: i32, rows: u64): void;
  holds(set: usize, cell: i32): bool;
  copySet(to: usize, from: usize): void;
  clearSet(set: usize): void;

  /**
   * Lists the groups of two or more tiles that have a cell in these columns and outside the set `skipped`, and takes
   * all their cells out of that set.
   */
  listGroups(list: GroupList, left: i32, right: i32, skipped: usize): void;
  /** The group that holds a cell, good until the next flood. */
  groupAt(cell: i32): Group;

  /** Writes to `out` what gravity would make of a column without the `removed` rows. */
  storeFallen(col: i32, removed: u64, out: usize): void;
  play(move: Group): void;
  /** `move` is the last one played. */
  undo(move: Group): void;
  /** Like `play`, but only the edges are sure to change, which is all that a last move depends on. */
  preview(move: Group): void;
  endPreview(move: Group): void;
  /** The edges from before the last change, in the columns around it. */
  readonly oldRightEdges: usize;
  /** Takes back a change of edges alone. */
  restoreEdges(): void;

  seedAllEdges(): void;
  /** Seeds only the edges that the last change made. */
  seedNewEdges(): void;
  /** Adds to the seeds. */
  seedGroup(group: Group): void;
  /** Fills a set with the cells of the seeded groups. */
  floodSeeds(set: usize): void;
}
